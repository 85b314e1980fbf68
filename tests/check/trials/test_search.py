"""The rules by which a solver is passed, accused, or given no verdict."""

import itertools

import pytest

import sandtui
from sandtui.core.count import ending_of
from sandtui.core.rules import Puzzle
from tests.caves import EXAMPLE
from tests.check.trials.pretend import ABOVE, EXAMPLE_DEPTH, OWN_DEPTH, right


def test_a_right_solver_passes(put_to_test):
    report = put_to_test(right)
    assert report.status == 0
    assert report.text == (
        "The solver is right on input.txt and on 38 other caves, down to y=60, "
        "in part 1 and part 2."
    )


def test_caves_have_the_line_ends_of_file_which_is_handed_over_as_saved(put_to_test):
    file = b"\xef\xbb\xbf497,11 -> 503,11\r\n494,9 -> 494,10"
    caves = put_to_test(right, file=file).caves
    assert file in caves
    for cave in caves:
        assert b"\r\n" in cave
        assert cave.count(b"\n") == cave.count(b"\r\n")
        assert not cave.endswith(b"\n")


def test_caves_have_the_title_of_file(put_to_test):
    def skips_its_title(job):
        _, paths = job.text.split("\n", 1)
        job.answer(sandtui.count(sandtui.parse(paths), 1))

    report = put_to_test(skips_its_title, file=b"Day 14\n497,11 -> 503,11\n")
    assert report.status == 0
    assert all(cave.startswith(b"Day 14\n") for cave in report.caves)


def test_a_title_is_shown_as_mere_text(put_to_test):
    report = put_to_test(wrong_everywhere, file=b"Day \x1b[2J\n497,11 -> 503,11\n")
    assert "\x1b" not in report.printed


def test_a_solver_that_needs_the_folder_above_gets_it(put_to_test):
    def imports_from_above(job):
        if ABOVE not in job.folder:
            raise ImportError("No module named 'shared'")
        right(job)

    assert put_to_test(imports_from_above).status == 0


# Right includes FILE.


def test_a_solver_that_is_slow_to_start_still_meets_file(put_to_test):
    def slow_and_capped(job):
        job.sleep(2)
        job.answer(job.one, min(job.two, 3000))

    report = put_to_test(slow_and_capped)
    assert report.status == 1
    assert "got 3000." in report.text


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [([], 2, "as with --timeout 600"), (["--timeout", 600], 0, "is right on input.txt")],
)
def test_there_is_no_pass_without_time_for_file(put_to_test, options, status, words):
    def slow_on_file(job):
        job.sleep(100 if job.lowest == OWN_DEPTH else 0)
        right(job)

    report = put_to_test(slow_on_file, *options)
    assert report.status == status
    assert words in report.text


def test_the_time_that_it_takes_to_read_its_output_is_not_held_against_it(put_to_test):
    def prints_much(job):
        job.seconds_to_read = 8
        right(job)

    report = put_to_test(prints_much, "--timeout", 20)
    assert report.status == 0
    assert len(report.caves) == 4


def wrong_on_small_caves(job):
    job.answer(job.one, job.two + (job.lowest < 20))


def wrong_everywhere(job):
    job.answer(job.one, job.two + 1)


def wrong_and_crashing_on_file(job):
    assert job.lowest != OWN_DEPTH
    wrong_everywhere(job)


def wrong_and_slow_on_file(job):
    job.sleep(100 if job.lowest == OWN_DEPTH else 0)
    wrong_everywhere(job)


def hangs_on_small_caves(job):
    if job.lowest < OWN_DEPTH:
        job.spin()
    right(job)


def hangs_after_part_one(job):
    job.answer(job.one)
    if job.lowest != EXAMPLE_DEPTH:
        job.spin()
    job.print("Part 2:", job.two)


@pytest.mark.parametrize(
    ("solver", "words"),
    [
        (wrong_on_small_caves, "is right on input.txt. But it is wrong on the example."),
        (wrong_everywhere, "is wrong on input.txt. Part 2: expected"),
        (wrong_and_crashing_on_file, "crashes on input.txt"),
        (wrong_and_slow_on_file, "did not finish input.txt in time"),
        (hangs_after_part_one, "is right on input.txt in part 1, but did not finish that run"),
        (hangs_on_small_caves, "is right on input.txt. But it hangs on the example"),
    ],
)
def test_the_report_of_a_fault_opens_with_file(put_to_test, solver, words):
    report = put_to_test(solver)
    assert report.status == 1
    assert report.text.startswith(f"The solver {words}")


def test_a_fault_that_only_file_shows_is_reported_there(put_to_test):
    def misreads_a_comment(job):
        job.answer(job.one + job.text.count("#"), job.two)

    report = put_to_test(misreads_a_comment, file=b"497,11 -> 503,11\n# A shelf\n")
    assert report.status == 1
    assert "The solver is wrong on input.txt." in report.text


def test_a_solver_with_no_guard_at_the_right_edge_is_caught(put_to_test):
    def unguarded(job):
        assert ending_of(Puzzle.of(job.cave)).escape[-1] <= job.cave.box.right
        right(job)

    assert "crashes on this cave" in put_to_test(unguarded).text


# An accusation must be safe.


def keeps_an_answer(job):
    job.answer(job.one, job.folder.setdefault("part 2", job.two))


def makes_a_folder(job):
    if "frames" in job.folder:
        raise FileExistsError("frames")
    job.folder["frames"] = []
    right(job)


@pytest.mark.parametrize("solver", [keeps_an_answer, makes_a_folder])
def test_what_an_earlier_run_left_blames_no_cave(put_to_test, solver):
    report = put_to_test(solver)
    assert report.status == 2
    assert "keeps a file from run to run" in report.text


def test_an_answer_that_was_kept_from_file_blames_no_cave(put_to_test):
    file = b"497,11 -> 503,11\n"
    kept = {"part 2": sandtui.count(sandtui.parse(file.decode()), 2)}
    report = put_to_test(keeps_an_answer, file=file, folder=kept)
    assert report.status == 2
    assert "remembers your own answers" in report.text


@pytest.mark.parametrize("depths", [[OWN_DEPTH], [EXAMPLE_DEPTH, OWN_DEPTH]])
def test_a_solver_that_checks_its_own_answers_is_not_accused(put_to_test, depths):
    def checks(job):
        if job.lowest not in depths:
            raise ValueError(job.one)
        right(job)

    report = put_to_test(checks)
    assert report.status == 2
    assert report.text.startswith("The solver is right on input.txt.")
    assert "For a made-up cave of 12 rows, whose counts are" in report.text
    assert "failed on every made-up cave" in report.text


def test_a_solver_that_checks_the_example_and_then_its_own_answers_is_not_accused(put_to_test):
    def checks_each_part(job):
        job.print("sand: 24\nsand: 93\nsand:", job.one)
        assert job.lowest == OWN_DEPTH
        job.print("sand:", job.two)

    assert "failed on every made-up cave" in put_to_test(checks_each_part).text


def test_a_unit_test_that_is_quiet_on_file_is_not_accused(put_to_test):
    def unit_test(job):
        if job.lowest == OWN_DEPTH:
            job.print("2 passed")
            return 0
        job.print(f"E assert {job.one} == 692\nE assert {job.two} == 31706\n2 failed")
        return 1

    report = put_to_test(unit_test)
    assert report.status == 2
    assert "| 2 failed" in report.text
    assert "failed on every made-up cave" in report.text


def test_a_solver_that_checks_a_wrong_answer_for_file_is_accused(put_to_test):
    def checks(job):
        job.answer(job.one + 1)
        assert job.lowest == OWN_DEPTH

    report = put_to_test(checks)
    assert report.status == 1
    assert "wrong on input.txt. Part 1: expected" in report.text


def test_an_answer_that_is_printed_only_for_file_is_judged(put_to_test):
    def fits_only_file(job):
        assert job.lowest == OWN_DEPTH
        job.answer(job.one + 1)

    assert "wrong on input.txt. Part 1: expected" in put_to_test(fits_only_file).text


def test_a_failure_that_never_repeats_is_no_verdict(put_to_test):
    seen = []

    def fails_every_other_time(job):
        seen.append(job.text)
        is_wrong = job.lowest == 14 and seen.count(job.text) % 2 == 1
        job.answer(job.one, job.two + is_wrong)

    report = put_to_test(fails_every_other_time)
    assert report.status == 2
    assert "did something else there in a fresh copy" in report.text


def test_no_number_is_reported_that_a_second_run_does_not_give(put_to_test):
    noise = itertools.count(1)
    assert put_to_test(lambda job: job.answer(job.one, job.two + next(noise))).status == 2


def test_a_large_cave_shows_no_hang(put_to_test):
    def spins_on_a_large_cave(job):
        if job.lowest == 48:
            job.spin()
        right(job)

    report = put_to_test(spins_on_a_large_cave)
    assert report.status == 0
    assert "Not checked, for lack of time" in report.text


def test_a_solver_that_lingers_over_each_grain_has_not_hung(put_to_test):
    def animates_part_one(job):
        job.sleep(2 * job.one)
        job.answer(job.one)

    report = put_to_test(animates_part_one, "--timeout", 3000)
    assert report.status == 0, report.text


def test_one_run_in_time_is_enough_if_it_is_of_file(put_to_test):
    def slow_but_for_the_example(job):
        job.sleep(0 if job.lowest == EXAMPLE_DEPTH else 100)
        right(job)

    report = put_to_test(slow_but_for_the_example, "--timeout", 3, file=EXAMPLE.read_bytes())
    assert report.status == 0
    assert "on 0 other caves, down to y=9" in report.text


def test_two_runs_are_too_few_to_take_a_bare_number_for_a_wrong_answer(put_to_test):
    def prints_its_size_and_takes_long(job):
        job.sleep(0 if job.lowest == EXAMPLE_DEPTH else 100)
        job.print("steps", 1000, "\n", job.cave.tiles + 7)

    report = put_to_test(prints_its_size_and_takes_long, "--timeout", 3)
    assert report.status == 2


def test_a_long_first_build_is_no_hang(put_to_test):
    def builds_first(job):
        if not job.folder:
            job.folder["objects"] = []
            job.spin()
        right(job)

    assert put_to_test(builds_first).status == 0


def test_what_it_does_after_its_last_answer_is_its_own_affair(put_to_test):
    def waits_for_a_key(job):
        right(job)
        raise EOFError

    assert put_to_test(waits_for_a_key).status == 0


def test_a_menu_that_asks_again_after_part_one_is_not_accused(put_to_test):
    def menu(job):
        job.answer(job.one)
        raise EOFError

    assert put_to_test(menu).status == 2
    assert put_to_test(menu, "--part", 1).status == 0


def test_a_solver_that_writes_to_the_folder_above_gets_it(put_to_test):
    def saves_its_answer(job):
        answer = job.one
        job.folder[ABOVE].append(answer)
        right(job)

    assert put_to_test(saves_its_answer).status == 0


@pytest.mark.parametrize("seconds", [5, 8, 14])
@pytest.mark.parametrize("timeout", [18, 30, 60])
def test_a_command_that_fails_slowly_before_the_cave_is_not_accused(put_to_test, seconds, timeout):
    def cannot_build(job):
        job.sleep(seconds)
        job.warn("error: cannot reach the index")
        return 101

    assert put_to_test(cannot_build, "--timeout", timeout).status == 2


def fails_to_build_after_a_long_first_try(job):
    if not job.folder:
        job.folder["objects"] = []
        job.spin()
    raise SyntaxError


def test_a_build_that_is_stopped_and_then_fails_is_not_accused(put_to_test):
    assert put_to_test(fails_to_build_after_a_long_first_try).status == 2


# The report shows the cause.


@pytest.mark.parametrize(
    ("depth", "words"), [(EXAMPLE_DEPTH, "hangs on the example"), (14, "hangs on this cave")]
)
def test_a_hang_on_a_small_cave_points_to_a_loop(put_to_test, depth, words):
    def loops(job):
        if job.lowest == depth:
            job.spin()
        right(job)

    report = put_to_test(loops)
    assert report.status == 1
    assert words in report.text
    assert "an endless loop" in report.text


def test_a_long_error_keeps_its_start_and_its_end(put_to_test):
    def deep_in_a_stack(job):
        if job.lowest != EXAMPLE_DEPTH:
            return right(job)
        job.warn(f"no such method for {job.one} (NameError)", *["\n\tfrom pour"] * 30)
        job.warn("\tfrom [main]\a")
        return 1

    text = put_to_test(deep_in_a_stack).text
    assert "| no such method for 24 (NameError)" in text
    assert "from [main]\ufffd" in text
    assert text.count("from pour") < 10


def test_a_solver_that_fails_on_file_too_is_spared_the_other_caves(put_to_test):
    report = put_to_test(lambda job: {}[job.one])
    assert report.status == 2
    assert not any(b",32" in cave for cave in report.caves if cave != report.caves[-1])


@pytest.mark.parametrize("error", ["no such file", "no room for grain {}", "EOFError"])
def test_a_crash_on_every_cave_gets_its_error_and_the_examples_counts(put_to_test, error):
    def crashes(job):
        raise ValueError(error.format(job.one))

    report = put_to_test(crashes)
    assert report.status == 2
    assert "whose counts are 24 and 93" in report.text
    assert report.text.endswith(f"| ValueError: {error.format(24)}")


def test_a_crash_repeats_though_its_error_is_another(put_to_test):
    errors = itertools.cycle(["no row", "no column"])

    def crashes_on_the_example(job):
        assert job.lowest != EXAMPLE_DEPTH, next(errors)
        right(job)

    assert put_to_test(crashes_on_the_example).status == 1


def test_an_unknown_command_is_not_given_a_wider_copy(put_to_test):
    assert len(put_to_test(not_installed).caves) == 2  # The example, and FILE.


def test_little_of_a_long_file_is_ever_printed(put_to_test):
    def wrong_on_a_long_scan(job):
        job.answer(job.one + (len(job.text.splitlines()) > 25))

    posts = [f"{x},40 -> {x},41\n" for x in range(470, 530, 2)]
    file = "".join(["497,11 -> 503,11\n", *posts])
    report = put_to_test(wrong_on_a_long_scan, file=file.encode())
    assert report.text.startswith("The solver is wrong on input.txt.")
    assert "->" not in report.text


def test_a_wrong_trace_gets_the_finding_of_compare(put_to_test):
    def traces(job):
        job.print("500,8\n501,8")
        job.answer(job.one + 3)

    assert "the trace first differs at grain 2" in put_to_test(traces).text


def not_installed(job):
    job.warn("sh: 1: solver: not found")
    job.is_unknown_command = True
    return 1


def reads_another_file(job):
    raise FileNotFoundError("day14.txt")


def lacks_a_module(job):
    raise ImportError("No module named 'numpy'")


def has_its_input_built_in(job):
    job.answer(692, 31706)


def prints_only_a_time(job):
    job.print(f"took {job.one / 1000} s")


def prints_only_its_sand(job):
    job.print(*(f"{x},{y}" for x, y in sandtui.pour(job.cave)), sep="\n")


def wants_a_terminal(job):
    job.print(job.lowest)
    raise OSError("Inappropriate ioctl for device")


def takes_the_cave_for_its_reply(job):
    int(job.text.splitlines()[0])


def gives_up_quietly(job):
    job.answer(job.one)
    job.print("out of bounds")
    return 1


def crashes_under_its_title(job):
    job.print("Advent of Code 2022")
    raise KeyError


def never_starts(job):
    job.spin()


@pytest.mark.parametrize(
    ("solver", "cause"),
    [
        (not_installed, "the command cannot be run"),
        (reads_another_file, "another cave in place of input.txt"),
        (lacks_a_module, "No module named 'numpy'"),
        (has_its_input_built_in, "the same numbers for every cave"),
        (lambda job: job.answer(0), "may not be reading input.txt"),
        (prints_only_a_time, "no number in its output"),
        (prints_only_its_sand, "Part 1: N"),
        (wants_a_terminal, "no terminal or keyboard"),
        (gives_up_quietly, "its exit status is not 0"),
        (takes_the_cave_for_its_reply, "pipe in the reply"),
        (crashes_under_its_title, "crashed on every cave"),
        (never_starts, "Look for an endless loop"),
    ],
)
def test_what_cannot_be_judged_exits_2_and_says_what_to_do(put_to_test, solver, cause):
    report = put_to_test(solver)
    assert report.status == 2, report.text
    assert cause in report.text


def test_changed_rules_are_refused(put_to_test):
    report = put_to_test(right, "--floor", 3)
    assert report.status == 2
    assert "--floor cannot be used with --test" in report.text
