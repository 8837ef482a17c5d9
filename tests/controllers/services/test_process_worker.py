import os
import sys
from functools import partial
from operator import methodcaller

import pytest
from endless_provers import for_ever
from PySide6.QtCore import QObject

from funfair.controllers.services.process_worker import ProcessLostError, ProcessWorker

pytestmark = pytest.mark.every_version

PATIENCE = 30_000
FAILS = methodcaller("no_such_method")


@pytest.fixture
def worker(qapp):
    parent = QObject()
    worker = ProcessWorker(parent)
    yield worker
    worker.close()


def outcome_of(qtbot, worker, work, expected=()):
    outcomes = []
    worker.start(work, outcomes.append, expected)
    qtbot.waitUntil(lambda: not worker.busy, timeout=PATIENCE)
    (outcome,) = outcomes
    return outcome


def test_a_new_job_takes_the_place_of_the_last(qtbot, worker):
    with qtbot.waitSignal(worker.progressed, timeout=PATIENCE):
        worker.start(for_ever, pytest.fail)
    assert outcome_of(qtbot, worker, partial(next, iter(["é\n" * 100_000]))) == "é\n" * 100_000


def test_an_expected_error_is_an_outcome_and_any_other_is_raised(qtbot, worker):
    assert isinstance(outcome_of(qtbot, worker, FAILS, (AttributeError,)), AttributeError)
    with qtbot.captureExceptions() as raised:
        assert isinstance(outcome_of(qtbot, worker, FAILS), ProcessLostError)
    assert [kind for kind, *_ in raised] == [AttributeError]


@pytest.mark.skipif(sys.platform == "win32", reason="has no niceness")
@pytest.mark.parametrize(("gives_way", "added"), [(False, 0), (True, 10)])
def test_only_work_that_nobody_waits_for_has_a_low_priority(qtbot, gives_way, added):
    parent = QObject()
    worker = ProcessWorker(parent, gives_way)
    for _ in range(2):
        outcome_of(qtbot, worker, callable)
    niceness = os.getpriority(os.PRIO_PROCESS, worker.process.processId())
    worker.close()
    assert niceness == min(os.nice(0) + added, 19)


def test_a_process_that_cannot_start_is_an_outcome(qtbot, worker, tmp_path):
    worker.process.setProgram(str(tmp_path / "gone"))
    assert isinstance(outcome_of(qtbot, worker, for_ever), ProcessLostError)


def test_the_process_ends_with_its_input_even_in_mid_work(qtbot, worker):
    with qtbot.waitSignal(worker.progressed, timeout=PATIENCE):
        worker.start(for_ever, lambda _: None)
    worker.process.closeWriteChannel()
    assert worker.process.waitForFinished(PATIENCE) and worker.process.exitCode() == 0
