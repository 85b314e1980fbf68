"""Judging all that a solver printed: each part's last picture, and any trace."""

from collections.abc import Sequence
from contextlib import suppress

from sandtui.check.compare_counts import judge_counts, stated_answers
from sandtui.check.compare_trace import compare_trace, judge_traces
from sandtui.check.frames import judge_pictures, read_pictures, unread_last_pictures
from sandtui.check.outputs.pictures import Picture
from sandtui.check.outputs.split import lines_of
from sandtui.check.outputs.traces import Trace, TraceReader
from sandtui.check.truth import Truth, of_part
from sandtui.check.verdicts import (
    Comparison,
    Doubt,
    Finding,
    Unsure,
    Verdict,
)
from sandtui.core.cave import Cave
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Puzzle, Rules


def compare(cave: Cave, rules: Rules, part: int | None, output: str) -> Comparison:
    """Without a part, each trace and picture is held against the part that it seems to be of."""
    truths = _truths(cave, rules, part)
    lines = lines_of(output)
    read = read_pictures(lines, truths)
    pictures = [one for one in read if isinstance(one, Picture)]
    misfits = [one for one in read if isinstance(one, Unsure)]
    unread = unread_last_pictures(misfits, pictures, lines)
    for picture in pictures:
        lines[picture.lines.start - 1 : picture.lines.stop - 1] = [""] * len(picture.lines)
    stated = stated_answers(lines, truths)

    # A picture that is followed by one that cannot be read may be a mere frame.
    may_be_frames = unread and pictures and unread[-1].lines.start > pictures[0].lines.start
    verdicts = [] if may_be_frames else [*judge_pictures(pictures, lines, stated, truths, part)]
    other_pictures = max(len(pictures) - len(verdicts), 0)

    reader = TraceReader(truths[-1])
    traces = reader.read((number, line) for number, line in enumerate(lines, 1) if line)
    if not any(map(reader.starts_rightly, traces)):
        if pictures or unread:  # Beside a picture, such positions are debug text.
            traces = []
        elif misfits:
            traces = [*filter(reader.is_like_a_pour, traces)]
    verdicts += judge_traces(traces, reader, lines, stated, truths, part)
    if findings := [verdict for verdict in verdicts if isinstance(verdict, Finding)]:
        verdicts += judge_counts(stated, findings, [of_part(truths, part)] if part else truths)

    # Any misfit is worth a word if there is nothing else to say.
    if doubts := unread if unread or verdicts else misfits:
        verdicts.append(max(reversed(doubts), key=lambda doubt: len(doubt.lines)))
    verdicts = verdicts or [_judge_nothing(lines, truths, part)]
    return Comparison(
        findings=[verdict for verdict in verdicts if isinstance(verdict, Finding)],
        doubts=[verdict for verdict in verdicts if isinstance(verdict, Unsure)],
        other_pictures=other_pictures,
        other_lines=sum(1 for line in lines if line.strip()) - sum(t.grains for t in traces),
    )


def _truths(cave: Cave, rules: Rules, part: int | None) -> list[Truth]:
    """Both parts, to tell their outputs apart. One that is not asked for may be past a limit."""
    asked = Truth(Puzzle.of(cave, part or 1, rules))
    truths = [asked]
    for other in set(PARTS) - {asked.puzzle.part}:
        with suppress(InputError):
            truths.append(Truth(Puzzle.of(cave, other, rules), asked.rock))
    return sorted(truths, key=lambda truth: truth.puzzle.part)


def _judge_nothing(lines: Sequence[str], truths: Sequence[Truth], part: int | None) -> Verdict:
    first = next((line for line in lines if line.strip()), "")
    truth = of_part(truths, part or 1)
    if not (first or truth.total):  # A pour in which the first grain is lost has an empty trace.
        return compare_trace(Trace((), (), (), is_y_first=False), truth)
    return Unsure(Doubt.NOTHING_TO_READ, range(0), first)
