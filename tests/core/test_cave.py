"""A `Cave` as a program sees it."""

import pickle
from copy import deepcopy

import pytest
from hypothesis import given

import sandtui
from tests import plain
from tests.caves import SCANS, scans


@given(scans())
def test_the_rock_is_what_the_segments_draw(scan):
    cave = sandtui.parse(scan)
    assert cave.rock == set(plain.rock_of(scan))
    assert cave.tiles == len(cave.rock)


def test_each_tile_of_rock_is_a_point():
    (tile,) = sandtui.parse("500,3 -> 500,3").rock
    assert tile.x == 500
    assert tile.y == 3


@pytest.mark.parametrize("copied", [deepcopy, lambda cave: pickle.loads(pickle.dumps(cave))])
def test_a_cave_that_has_been_counted_can_be_copied_and_hashed(copied):
    cave = sandtui.load(SCANS / "title-and-answers.txt")
    sandtui.count(cave)
    copy = copied(cave)
    assert {copy} == {cave}
    assert copy.skipped == cave.skipped


@pytest.mark.parametrize("name", ["skipped", "rock", "rows", "box", "anything"])
def test_no_attribute_can_be_set_or_deleted(example, name):
    with pytest.raises(AttributeError, match="immutable"):
        setattr(example, name, ())
    with pytest.raises(AttributeError, match="immutable"):
        delattr(example, name)


def test_no_row_can_be_changed(example):
    with pytest.raises(TypeError):
        example.rows[9] = ()
    assert sandtui.count(example) == 24
