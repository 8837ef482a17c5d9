"""Qt's own file dialog, which stands in where the desktop has none."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit
from screens import NETBOOK, open_in

from funfair.views.shell import dialogs


def answer(name):
    """Type a name into the next dialog, or cancel it. Return a list that gets its labels."""
    labels = []

    def fill_in():
        dialog = QApplication.activeModalWidget()
        labels.extend(label.text() for label in dialog.findChildren(QLabel))
        if name:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(name)
            dialog.accept()
        else:
            dialog.reject()

    QTimer.singleShot(0, fill_in)
    return labels


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "inbox").mkdir()
    (tmp_path / "a.txt").touch()
    (tmp_path / "b.txt").touch()
    return tmp_path


def test_each_dialog_returns_what_was_chosen(app, folder):
    answer("a.txt")
    assert dialogs.choose_file_to_open(app.window, folder) == folder / "a.txt"
    answer('"a.txt" "b.txt"')
    both = [folder / "a.txt", folder / "b.txt"]
    assert dialogs.choose_files(app.window, "Add", folder, "*.txt") == both
    answer("inbox")
    assert dialogs.choose_folder(app.window, "Add", folder) == folder / "inbox"
    answer("new")
    assert dialogs.choose_file_to_save(app.window, "Save", folder / "c.txt") == folder / "new.txt"


def test_the_labels_are_translated(launch, folder):
    app = open_in("fr", NETBOOK, launch)
    labels = answer(None)
    assert dialogs.choose_file_to_open(app.window, folder) is None
    assert [label.replace("&", "").strip("\N{NO-BREAK SPACE}:") for label in labels] == [
        "Voir dans",
        "Nom de fichier",
        "Fichiers de type",
    ]
