"""How long the window goes unanswered while a large animation is opened and edited."""

import gc
import sys
import time

from measuring import report, seconds
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.app.gui import THREAD_SWITCH_SECONDS
from funfair.controllers.services.gc_policy import gc_guard
from funfair.models.animation.reading.reader import read_animation

ELEMENTS = 10_000


def longest_stall(action, is_busy):
    stalls = [seconds(action)]
    while is_busy():
        stalls.append(seconds(QApplication.processEvents))
        time.sleep(0.002)
    return max(*stalls, seconds(QApplication.processEvents))


def test_a_large_file_never_holds_the_window_for_long(app, tmp_path, request, monkeypatch):
    usual = sys.getswitchinterval()
    request.addfinalizer(lambda: sys.setswitchinterval(usual))
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)  # as in the real app
    block = "Circle\nr: 5\nx: {0}\ny: {1}\ncolor: 9, 90, 40\neffect\nJump\nstart: 9\nx: {1}\n"
    text = "frames: 99\nspeed: 9\n" + "\n".join(
        block.format(n % 997, n % 701) for n in range(ELEMENTS)
    )
    path = tmp_path / "large.txt"
    path.write_text(text)
    reading = seconds(lambda: read_animation(text))
    app.press("Ctrl+E")
    tab, editor = app.tab, app.tab.studio.editor
    # The real app never searches its start-up's objects for garbage, nor has it other tests'.
    gc.collect()
    gc.freeze()
    request.addfinalizer(gc.unfreeze)
    monkeypatch.setattr(gc_guard(), "_full_collection_due", 0)

    def is_busy():
        return app.controller.opener.busy or tab.preview.busy or editor.loading

    stalls = {
        "opening": longest_stall(lambda: app.controller.open_file(path), is_busy),
        "typing": longest_stall(lambda: QTest.keyClicks(editor, "#"), is_busy),
    }
    assert len(tab.preview.state.text.script.animation.elements) == ELEMENTS
    assert len(editor.text()) == len(text) + 1
    for name, stall in stalls.items():
        report(f"Longest stall, {name}, against reading the file", stall, reading, at_most=0.5)
