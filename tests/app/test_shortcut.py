import os
import shutil
import subprocess
import sys
from importlib import metadata

import pytest

from funfair.app.cli import main

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="launchers are for Linux")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


def entry(data):
    lines = (data / "applications/funfair.desktop").read_text().splitlines()
    return dict(line.split("=", 1) for line in lines[1:])


@linux_only
def test_install_and_remove(data, capsys):
    assert main(["install-shortcut"]) == main(["install-shortcut"]) == 0
    (icon,) = data.rglob("*.svg")
    assert entry(data)["Icon"] == str(icon)
    assert "<svg" in icon.read_text()
    assert main(["install-shortcut", "--remove"]) == main(["install-shortcut", "--remove"]) == 0
    left = [path for path in data.rglob("*") if path.is_file()]  # the desktop's own indexes
    assert not [it for it in left if "funfair" in it.name or b"funfair" in it.read_bytes()]
    assert capsys.readouterr().out.endswith("your applications.\nNo launcher is installed.\n")


@linux_only
@pytest.mark.parametrize(
    ("python", "written"),
    [
        ("/my venv/bin/python", '"/my venv/bin/python"'),
        ('/a"$`\\/python', r'"/a\\"\\$\\`\\\\/python"'),
        ("/100%/python", 'env "/100%%/python"'),
        ("/a\nb/python", r'"/a\nb/python"'),
    ],
)
def test_the_command_is_quoted(data, monkeypatch, python, written):
    monkeypatch.setattr(sys, "executable", python)
    main(["install-shortcut"])
    assert entry(data)["Exec"] == f"{written} -P -m funfair.app --window %f"


@linux_only
@pytest.mark.parametrize("value", ["", "relative"])
def test_an_unusable_data_home_gives_the_default(tmp_path, monkeypatch, value):
    monkeypatch.setenv("XDG_DATA_HOME", value)
    main(["install-shortcut"])
    assert entry(tmp_path / "user/.local/share")["Name"] == "Funfair"


@linux_only
def test_a_folder_that_cannot_be_made_is_named(data, capsys):
    data.write_text("in the way")
    assert main(["install-shortcut"]) == 1
    assert f"can't write {data}" in capsys.readouterr().err


@linux_only
def test_a_desktop_without_the_indexers_is_told_so(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["install-shortcut"]) == 0
    assert "update-mime-database is missing" in capsys.readouterr().out


@linux_only
@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_the_launcher_is_valid_and_speaks_french(data):
    main(["install-shortcut"])
    subprocess.run(["desktop-file-validate", data / "applications/funfair.desktop"], check=True)
    assert entry(data)["Comment[fr]"].startswith("Des petits jeux")


@pytest.mark.skipif(sys.platform != "win32", reason="needs the registry")
def test_windows_gets_an_entry_and_types_but_another_apps_type_is_left(tmp_path, monkeypatch):
    import winreg

    from funfair.app.desktop import windows

    classes = rf"Software\FunfairTest{os.getpid()}"  # not the tester's own file types
    monkeypatch.setattr(windows, "_CLASSES", classes)
    monkeypatch.setattr(windows, "_gui_program", lambda: sys.executable)
    monkeypatch.setenv("APPDATA", str(tmp_path))

    def value(key):
        return winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"{classes}\{key}")

    winreg.SetValue(winreg.HKEY_CURRENT_USER, rf"{classes}\.replay", winreg.REG_SZ, "Other.game")
    assert main(["install-shortcut"]) == main(["install-shortcut"]) == 0
    assert [path.name for path in tmp_path.rglob("*.lnk")] == ["Funfair.lnk"]
    assert (value(".replay"), value(".pack")) == ("Other.game", "Funfair.pack")
    command = value(r"Funfair.pack\shell\open\command")
    assert "pythonw.exe" in command and command.endswith('funfair.app --window "%1"')
    assert main(["install-shortcut", "--remove"]) == 0
    assert (value(".replay"), value(".pack"), list(tmp_path.rglob("*.lnk"))) == (
        "Other.game",
        "",
        [],
    )
    for extension in (".replay", ".pack", ".results"):
        for key in (rf"\{extension}\OpenWithProgids", rf"\{extension}"):
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, classes + key)
    winreg.DeleteKey(winreg.HKEY_CURRENT_USER, classes)


def test_other_systems_are_told(data, monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert main(["install-shortcut"]) == 1
    assert "put Funfair.app in Applications" in capsys.readouterr().err
    assert not data.exists()


def test_version(capsys, monkeypatch):
    monkeypatch.setattr(metadata, "version", {"funfair": "2.3.4"}.get)
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == "funfair 2.3.4\n"


@pytest.mark.parametrize(
    "argument", ["--version", pytest.param("install-shortcut", marks=linux_only)]
)
def test_no_qt_is_loaded(argument):
    command = [sys.executable, "-X", "importtime", "-P", "-m", "funfair.app", argument]
    imports = subprocess.run(command, capture_output=True, text=True, timeout=60).stderr
    assert "funfair.app.cli" in imports
    assert "PySide6" not in imports
