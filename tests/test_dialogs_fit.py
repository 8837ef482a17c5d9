"""The dialogs that change their size, and Qt's own, on a small screen in French."""

import pytest
from inspection import clipped, shown, too_small_for_a_finger
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel
from screens import first_tab_for, go_to

from funfair.controllers.services.preferences import Preferences
from funfair.views.shell import dialogs
from funfair.views.style.theme import COMPACT, LARGE

SCREEN_SIZES = {COMPACT: QSize(960, 560), LARGE: QSize(1024, 560)}
QT_DIALOGS = {
    "open": lambda window, folder: dialogs.choose_file_to_open(window, folder),
    "save": lambda window, folder: dialogs.choose_file_to_save(window, "", folder / "a.txt"),
    "folder": lambda window, folder: dialogs.choose_folder(window, "", folder),
    "colour": lambda window, _: dialogs.choose_color(window, (1, 2, 3)),
}


@pytest.fixture(params=SCREEN_SIZES)
def screen_size(request, monkeypatch):
    preferences = Preferences()
    preferences.control_size = request.param
    preferences.language = "fr"
    preferences.settings.sync()
    size = SCREEN_SIZES[request.param]
    monkeypatch.setattr("PySide6.QtGui.QScreen.availableSize", lambda _: size)
    return size


def faults_of(dialog, size):
    faults = clipped(dialog, size)
    return faults + too_small_for_a_finger(dialog) if size == SCREEN_SIZES[LARGE] else faults


@pytest.mark.parametrize("screen", ["export", "export of scenes"])
def test_the_export_dialog_fits_in_each_format(launch, screen_size, screen):
    dialog = go_to(launch(first_tab_for(screen), screen_size), screen)
    for name, button in dialog.formats.buttons.items():
        button.click()
        assert not faults_of(dialog, screen_size), name


def test_a_question_shows_both_ends_of_a_long_name(launch, screen_size):
    box = go_to(launch("get_home", screen_size), "question")
    words = box.findChild(QLabel, "qt_msgbox_label")
    name = max(words.text().split(), key=len)
    assert name.endswith("W.txt") and words.fontMetrics().horizontalAdvance(name) <= words.width()


def test_the_arrows_and_enter_answer_a_question(app):
    def answer():
        for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
            QTest.keyClick(QApplication.activeModalWidget().focusWidget(), key)

    QTimer.singleShot(0, answer)
    assert dialogs.ask(app.window, "Which?", {"a": "A", "b": "B & C", "c": "Cancel"}) == "b"


def test_the_details_of_a_crash_fit(launch, screen_size):
    box = go_to(launch("get_home", screen_size), "crash")
    before = box.height()
    (details,) = (button for button in box.buttons() if box.buttonRole(button).name == "ActionRole")
    details.click()
    assert not faults_of(box, screen_size) and box.height() > before


@pytest.mark.parametrize("kind", QT_DIALOGS)
def test_qts_own_dialogs_fit(launch, screen_size, tmp_path, kind):
    app = launch("get_home", screen_size)
    faults = ["never shown"]

    def inspect():
        dialog = QApplication.activeModalWidget()
        try:
            shown(dialog)
            faults[:] = faults_of(dialog, screen_size)
        finally:
            dialog.reject()

    QTimer.singleShot(0, inspect)
    QT_DIALOGS[kind](app.window, tmp_path)
    assert not faults, "\n".join(faults)
