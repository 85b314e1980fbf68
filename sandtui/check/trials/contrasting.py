"""Finding the nearest cave that a solver gets right, to show what its fault depends on.

1. One thing is changed at a time, in the order of `changes`. The first cave that passes is shown.
2. A changed cave must be fair, unless its rock is that of the cave which failed.
3. The runs are few, and none is begun in the time that is kept for FILE.
"""

from sandtui.check.trials import fair
from sandtui.check.trials.changes import Change, changes_to
from sandtui.check.trials.layout import paths_in
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.trial import Origin, Trial
from sandtui.check.trials.verdicts import Contrast
from sandtui.core.scan import Scan

MOST_RUNS = 24


def contrast_to(solver: Solver, fault: Trial) -> Contrast | None:
    """A cave that differs from the fault's in one way, and that the solver gets right."""
    known = {trial.scan.text: trial for trial in solver.record.trials}
    new: list[Trial] = []
    for changed in changes_to(paths_in(fault.scan.text), solver.layout):
        if not changed.paths:
            continue
        scan = changed.layout.scan_of(changed.paths)
        if scan.cave != fault.scan.cave and not fair.is_fair(changed.paths):
            continue
        if scan.text not in known and solver.may_try_more(new, MOST_RUNS):
            known[scan.text] = solver.try_near(fault, scan)
            new.append(known[scan.text])
        if scan.text in known and solver.record.passes(known[scan.text]):
            return Contrast(scan, changed.change, changed.number)
    return None


def without_its_mark(solver: Solver, fault: Trial) -> Contrast | None:
    """FILE without its byte order mark, if that is all that the solver fails on."""
    if fault.origin is not Origin.OWN or not solver.own_has_a_byte_order_mark:
        return None
    trial = solver.try_near(fault, Scan(fault.scan.cave, fault.scan.text))
    return Contrast(trial.scan, Change.NO_BYTE_ORDER_MARK) if solver.record.passes(trial) else None
