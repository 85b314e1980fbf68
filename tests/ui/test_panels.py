"""What the rule panel and the count panel say."""

from sandtui import Rules
from sandtui.playback.playhead import Position
from sandtui.ui import panels
from tests.playback.states import framed


def rules_at(position, *scan, **options):
    playback = framed(*scan, **options).playback
    playback.hold_at(position)
    playback.explain(True)
    return panels.rule_panel(playback).plain.splitlines()


def test_the_candidates_stand_in_columns_whatever_their_digits():
    assert rules_at(Position(0, 1), "99,2 -> 100,2", rules=Rules(source=(99, 0))) == [
        "Grain 1",
        "at 99,1 after 1 move",
        "↓ down        99,2 rock",
        "↙ down-left   98,2 free ←",
        "↘ down-right 100,2 untried",
        "It moves down-left, to the first tile that is free.",
    ]


def test_a_lost_grain_is_told_the_row_of_the_lowest_rock():
    outcome = rules_at(Position(24, 10))[-1]
    assert outcome == "It is lost: it has passed the lowest rock, at y=9."


def test_asking_for_the_rules_pauses_a_pour_that_is_too_fast_for_them():
    state = framed(speed=50)
    state.advance(0.1)
    state.toggle_rules()
    assert state.playback.is_stepping
    assert panels.rule_panel(state.playback).plain.startswith("Grain ")


def test_the_count_of_the_part_that_is_shown_stands_out():
    state = framed()
    for part in 1, 2:
        state.set_part(part)
        state.seek(1)
    text = panels.result_panel(state)
    green = [text.plain[span.start : span.end] for span in text.spans if "success" in str(span)]
    assert green == ["Part 2: 93 grains"]


def test_the_count_panel_offers_only_the_part_that_is_unfinished():
    state = framed()
    state.seek(1)
    offers = panels.result_panel(state).plain.splitlines()[-2:]
    assert offers == ["2 Pour part 2", ". Step the lost grain"]
