"""How long a GIF takes, and what its frames hold."""

import pytest

from sandtui.draw.stream import FRAME_MS, ExactStream, TimeLapse
from sandtui.playback import film
from tests.caves import CASCADE, EXAMPLE, timeline_of


def scenes_of(scan, part, last=None):
    timeline = timeline_of(scan, part)
    return list(film.scenes(timeline, timeline.moment(last)))


@pytest.mark.parametrize(("scan", "part"), [(EXAMPLE, 1), (EXAMPLE, 2), (CASCADE, 1), (CASCADE, 2)])
def test_a_whole_pour_takes_about_ten_seconds(scan, part):
    assert len(scenes_of(scan, part)) * FRAME_MS == pytest.approx(10_000, rel=0.15)


def test_a_few_grains_fall_at_the_apps_own_pace():
    assert len(scenes_of(EXAMPLE, 1, last=6)) * FRAME_MS == pytest.approx(3_000, rel=0.15)


@pytest.mark.parametrize(("scan", "kind"), [(EXAMPLE, ExactStream), (CASCADE, TimeLapse)])
def test_only_a_large_pour_becomes_a_time_lapse(scan, kind):
    first, *_, all_but_last, _ = scenes_of(scan, 2)
    assert first.moment == 0
    assert isinstance(first.stream, ExactStream)
    assert isinstance(all_but_last.stream, kind)
