"""Tests run side by side, so none may share a home, a display or a socket with another."""

import os
import subprocess
import sys

import pytest
from x11 import needs_x11, x_server

from funfair.controllers.shell import handover

PRINT_FOLDERS = """
from PySide6.QtCore import QStandardPaths
from funfair.controllers.services.folders import data_folder

print(data_folder())
for place in ("Home", "GenericCache", "GenericConfig", "GenericData"):
    print(QStandardPaths.writableLocation(QStandardPaths.StandardLocation[f"{place}Location"]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only there do Qt's folders follow HOME")
def test_a_program_that_a_test_starts_has_only_that_tests_folders(home, user_folder):
    output = subprocess.check_output([sys.executable, "-c", PRINT_FOLDERS], text=True)
    desktop_folders = [user_folder / name for name in ("", ".cache", ".config", ".local/share")]
    assert output.splitlines() == [str(folder) for folder in (home, *desktop_folders)]


@needs_x11
def test_the_only_display_is_one_that_the_test_has_started(desktop):
    assert not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    with x_server() as other_desktop:
        assert other_desktop["DISPLAY"] != desktop["DISPLAY"]


def test_each_home_has_its_own_socket_for_handing_files_over(monkeypatch, tmp_path):
    address = handover._address()
    monkeypatch.setenv("FUNFAIR_HOME", str(tmp_path / "another home"))
    assert handover._address() != address
