"""Work away from the GUI thread."""

import gc
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject

from funfair.controllers.services.jobs import Worker

pytestmark = pytest.mark.every_version

PATIENCE_SECONDS = 30

# A program that ends in the middle of some work.
LEAVING_PROGRAM = """
import threading
from PySide6.QtCore import QCoreApplication
from funfair.controllers.services import jobs

def report_for_ever(progress):
    try:
        begun.set()
        while True:
            progress(0.5)
    finally:
        print("tidied")

def hang(_progress):
    begun.set()
    threading.Event().wait()

application = QCoreApplication()
begun = threading.Event()
worker = jobs.Worker(application)
worker.start({work}, print)
begun.wait()
"""


@pytest.fixture
def worker(qapp):
    owner = QObject()
    worker = Worker(owner)
    yield worker
    worker.cancel(wait=True)


def fail(_progress):
    raise ValueError("no good")


def test_work_is_done_elsewhere_and_reported_in_the_gui_thread(worker, qtbot):
    heard = []

    def hear(value):
        heard.append((value, threading.current_thread()))

    def work(progress):
        progress(0.5)
        return threading.current_thread() is threading.main_thread()

    worker.progressed.connect(hear)
    worker.start(work, hear)
    assert worker.busy
    qtbot.waitUntil(lambda: not worker.busy)
    assert heard == [(0.5, threading.main_thread()), (False, threading.main_thread())]


def test_an_expected_error_is_a_result(worker, qtbot):
    results = []
    worker.start(fail, results.append, (ValueError,))
    qtbot.waitUntil(lambda: not worker.busy)
    assert [repr(result) for result in results] == ["ValueError('no good')"]


def test_an_unexpected_error_reaches_the_exception_hook(worker, qtbot):
    results = []
    with qtbot.captureExceptions() as caught:
        worker.start(fail, results.append, (KeyError,))
        qtbot.waitUntil(lambda: not worker.busy)
    assert [kind for kind, _, _ in caught] == [ValueError]
    assert results == []


def test_new_work_replaces_the_old(worker, qtbot):
    results = []
    worker.start(lambda _: "old", results.append)
    worker.start(lambda _: "new", results.append)
    qtbot.waitUntil(lambda: not worker.busy)
    assert results == ["new"]


def test_cancelled_work_stops_at_its_next_report_and_tidies_up(worker, qapp):
    steps, go_on = [], threading.Event()

    def work(progress):
        go_on.wait(PATIENCE_SECONDS)
        try:
            progress(0.5)
            steps.append("carried on")
        finally:
            steps.append("tidied")

    worker.start(work, steps.append)
    worker.cancel()
    go_on.set()
    worker.cancel(wait=True)
    qapp.processEvents()
    assert steps == ["tidied"]
    assert not worker.busy


def test_garbage_is_collected_only_between_events_on_the_gui_thread(qtbot):
    """Anywhere else, destroying a dead Qt object can crash, or wait for a lock that Qt holds."""
    collected_on, results, owner = [], [], QObject()

    def note(_phase, _details):
        collected_on.append(threading.current_thread())

    def litter(_=None):
        for _ in range(20_000):
            cycle = []
            cycle.append(cycle)

    worker = Worker(owner)
    gc.callbacks.append(note)
    try:
        litter()
        assert not collected_on
        worker.start(litter, results.append)
        qtbot.waitUntil(lambda: bool(results and collected_on))
    finally:
        gc.callbacks.remove(note)
    assert set(collected_on) == {threading.main_thread()}


def test_a_worker_may_be_destroyed_just_as_its_work_ends(qapp):
    """A thread that emitted a signal of the worker's own would now and then crash here."""
    outcomes = []
    for _ in range(3000):
        window = QObject()
        worker = Worker(window)
        go = threading.Event()
        worker.start(lambda _, go=go: go.wait(), outcomes.append)
        window.deleteLater()
        go.set()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        worker._thread.join()
        qapp.processEvents()
    assert outcomes == []


def leave_during(work):
    command = [sys.executable, "-c", LEAVING_PROGRAM.format(work=work)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    return run.returncode, run.stdout, run.stderr


def test_work_is_stopped_and_tidies_up_before_the_program_ends():
    assert leave_during("report_for_ever") == (0, "tidied\n", "")


def test_work_that_hangs_does_not_keep_the_program_from_ending():
    assert leave_during("hang") == (0, "", "")
