import importlib.util
import shutil

import bootstrap
import pytest

PROJECT = """
[build-system]
requires = ["setuptools"]
[project]
dependencies = ["attrs"]
optional-dependencies = {dev = ["pytest"], video = ["av"]}
[tool.setuptools.package-dir]
"funfair.models" = "models"
"""
EVERYTHING = ["create", "install", "link"]


class Checkout:
    """A tiny project, with stand-ins for venv and pip that record the steps taken."""

    def __init__(self, root):
        self.root = root
        self.failing = None
        (root / "models").mkdir(parents=True)
        (root / "models/ball.py").write_text("SPEED = 1")
        (root / "pyproject.toml").write_text(PROJECT)

    def update(self, extras=("dev",)):
        self.steps = []
        bootstrap.update_venv(self.root, self.root / ".venv", extras)
        return self.steps

    def create_venv(self, venv):
        self.steps.append("create")
        bootstrap.venv_python(venv).parent.mkdir(parents=True, exist_ok=True)
        bootstrap.venv_python(venv).touch()

    def pip_install(self, venv, doing, arguments):
        step = "link" if "--editable" in arguments else "install"
        if step == self.failing:
            raise bootstrap.SetupError(doing)
        self.steps.append(step)
        if step == "link":
            for file in bootstrap.source_files(self.root):
                link = self.root / "build/__editable__.funfair-1.0/funfair" / file
                link.parent.mkdir(parents=True, exist_ok=True)
                link.hardlink_to(self.root / file)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    checkout = Checkout(tmp_path / "checkout")
    monkeypatch.setattr(bootstrap, "create_venv", checkout.create_venv)
    monkeypatch.setattr(bootstrap, "pip_install", checkout.pip_install)
    assert checkout.update() == EVERYTHING
    return checkout


def test_edits_and_caches_need_no_work(checkout):
    (checkout.root / "models/ball.py").write_text("SPEED = 2")
    (checkout.root / "models/.ball.py.swp").touch()
    (checkout.root / "models/__pycache__").mkdir()
    (checkout.root / "models/__pycache__/ball.pyc").touch()
    assert checkout.update() == []


def test_a_new_or_deleted_file_is_only_linked(checkout):
    level = checkout.root / "models/level.txt"
    level.touch()
    assert checkout.update() == ["link"]
    level.unlink()
    assert checkout.update() == ["link"]
    assert checkout.update() == []


def test_a_hard_link_left_behind_by_an_editor_is_renewed(checkout):
    saved = checkout.root / "saved"
    saved.write_text("SPEED = 2")
    saved.replace(checkout.root / "models/ball.py")
    assert checkout.update() == ["link"]


def test_a_deleted_link_tree_is_made_again(checkout):
    shutil.rmtree(checkout.root / "build")
    assert checkout.update() == ["link"]


def test_a_moved_checkout_gets_a_new_environment(checkout, tmp_path):
    checkout.root = checkout.root.rename(tmp_path / "moved")
    assert checkout.update() == EVERYTHING


def test_a_new_dependency_or_extra_is_installed(checkout):
    (checkout.root / "pyproject.toml").write_text(PROJECT.replace("attrs", "attrs>=24"))
    assert checkout.update() == ["install", "link"]
    assert checkout.update(["dev", "video"]) == ["install", "link"]


def test_a_failed_install_is_taken_up_again(checkout):
    checkout.failing = "install"
    with pytest.raises(bootstrap.SetupError):
        checkout.update(["video"])
    checkout.failing = None
    assert checkout.update(["video"]) == ["install", "link"]


def test_an_unknown_extra_is_refused_with_the_choices(checkout):
    with pytest.raises(bootstrap.SetupError, match=r"'vidoe'.*dev, video"):
        checkout.update(["vidoe"])


def test_a_python_without_ensurepip_is_told_the_package(tmp_path, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name != "ensurepip")
    with pytest.raises(bootstrap.SetupError, match=r"install python3\.\d+-venv"):
        bootstrap.create_venv(tmp_path / ".venv")


def test_a_folder_that_is_no_environment_is_not_emptied(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(bootstrap.SetupError, match="in the way"):
        bootstrap.create_venv(tmp_path)
    assert (tmp_path / "notes.txt").exists()


@pytest.mark.parametrize("root", [True, False])
def test_root_installs_libraries_and_others_get_the_line(tmp_path, capsys, root):
    library = tmp_path / "libexample.so"
    (tmp_path / "app").mkdir()
    (tmp_path / "app/system_libraries.py").write_text(f"""
import os, sys
def missing_libraries(): return [] if os.path.exists({str(library)!r}) else ["libexample.so"]
def missing_fonts(): return []
def is_root(): return {root}
def install_line(libraries): return "get " + libraries[0]
def install_commands(libraries):
    return [[sys.executable, "-c", "import sys; open(sys.argv[1], 'w')", {str(library)!r}]]
""")
    bootstrap.provide_system_libraries(tmp_path)
    assert library.exists() == root
    assert ("get libexample.so" in capsys.readouterr().err) != root
