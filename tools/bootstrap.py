"""Bring the virtual environment and Qt's system libraries up to date, for the Makefile.

This script uses only the standard library, because it runs before anything is installed. It
prints nothing when there is nothing to do.
"""

import argparse
import importlib.util
import json
import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
STATE_FILE = "funfair-setup.json"
LINK_TREES = "build/__editable__.funfair-*"
NO_VENV_MODULE = (
    "This Python can't make virtual environments: its venv or ensurepip module is missing.\n"
    "On Debian and Ubuntu: sudo apt-get install python{}.{}-venv"
).format(*sys.version_info)


class SetupError(Exception):
    """A step failed; the message says what to do about it."""


def read_project(root: Path) -> dict[str, Any]:
    """Return the contents of pyproject.toml."""
    try:
        return tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise SetupError(f"pyproject.toml: {error}") from error


def source_files(root: Path) -> list[str]:
    """List the files of the installed folders, leaving out caches and editors' leftovers."""
    folders = read_project(root)["tool"]["setuptools"]["package-dir"].values()
    files = []
    for folder in folders:
        for file in (root / folder).rglob("*"):
            path = file.relative_to(root)
            is_leftover = any(part == "__pycache__" or part.startswith(".") for part in path.parts)
            if file.is_file() and not is_leftover:
                files.append(path.as_posix())
    return sorted(files)


def requirements(project: dict[str, Any], extras: Sequence[str]) -> list[str]:
    """List what to install: the build backend, the dependencies and those of `extras`."""
    wanted = [*project["build-system"]["requires"], *project["project"]["dependencies"]]
    offered = project["project"]["optional-dependencies"]
    for extra in extras:
        if extra not in offered:
            raise SetupError(f"There is no extra {extra!r}; there are: {', '.join(offered)}.")
        wanted += offered[extra]
    return wanted


def links_are_live(root: Path, files: Sequence[str]) -> bool:
    """Tell whether the editable install still links to the files of this checkout.

    The links break when build/ is deleted. Where setuptools had to use hard links, a link also
    breaks when an editor saves a file by replacing it.
    """
    trees = list(root.glob(LINK_TREES))
    if len(trees) != 1:
        return False
    for file in files:
        link = trees[0] / "funfair" / file
        source = root / file
        if link.exists():
            if not link.samefile(source):
                return False
        elif source.suffix == ".py":
            # A file that isn't packaged has no link, but every module must have one.
            return False
    return True


def venv_python(venv: Path) -> Path:
    """Return the interpreter of a virtual environment."""
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def create_venv(venv: Path) -> None:
    """Make an empty virtual environment, in place of any that is there."""
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        raise SetupError(NO_VENV_MODULE)
    if venv.exists() and any(venv.iterdir()) and not (venv / "pyvenv.cfg").exists():
        raise SetupError(f"{venv} is in the way, and is not a virtual environment.")
    _run(f"Creating {venv}", [sys.executable, "-m", "venv", "--clear", str(venv)])


def pip_install(venv: Path, doing: str, arguments: Sequence[str]) -> None:
    """Run `pip install` in a virtual environment. `doing` describes the step to the user."""
    pip = [str(venv_python(venv)), "-m", "pip", "--disable-pip-version-check"]
    _run(doing, [*pip, "install", "--quiet", *arguments])


def update_venv(root: Path, venv: Path, extras: Sequence[str]) -> None:
    """Redo whichever of the environment, the dependencies and the links is out of date."""
    project = read_project(root)
    files = source_files(root)
    wanted = requirements(project, extras)
    # An environment is full of absolute paths: a moved or copied one would run the old checkout.
    place = [str(root), str(venv), sys.version]
    layout = [files, project["project"], project["tool"]["setuptools"]]
    state = _read_state(venv)

    if state.get("place") != place or not venv_python(venv).exists():
        create_venv(venv)
        state = _write_state(venv, place=place)
    if state.get("requirements") != wanted:
        pip_install(venv, "Installing dependencies (Qt is a large download)", wanted)
        state = _write_state(venv, place=place, requirements=wanted)
    if state.get("layout") != layout or not links_are_live(root, files):
        _link(root, venv)
        _write_state(venv, place=place, requirements=wanted, layout=layout)


def provide_system_libraries(root: Path) -> None:
    """Install Qt's missing libraries when run as root, and otherwise print the install command."""
    system = runpy.run_path(str(root / "app" / "system_libraries.py"))

    def find_missing() -> list[str]:
        return [*system["missing_libraries"](), *system["missing_fonts"]()]

    missing = find_missing()
    if missing and system["is_root"]():
        print(f"Installing what Qt needs: {', '.join(missing)}", flush=True)
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for command in system["install_commands"](missing):
            if shutil.which(command[0]):
                subprocess.run(command, env=unattended, check=False)
        missing = find_missing()
    # Not fatal: a Wayland desktop and the offscreen tests do without most of these.
    if missing:
        print(f"Qt needs {', '.join(missing)}. To install:", file=sys.stderr)
        print(f"\n    {system['install_line'](missing)}\n", file=sys.stderr)


def _link(root: Path, venv: Path) -> None:
    for tree in root.glob(LINK_TREES):
        shutil.rmtree(tree)
    # Without isolation or dependencies, this takes seconds and needs no network.
    offline = ["--no-deps", "--no-build-isolation"]
    editable = ["--editable", str(root), "--config-settings", "editable_mode=strict"]
    pip_install(venv, "Linking the source into the environment", [*offline, *editable])


def _run(doing: str, command: Sequence[str]) -> None:
    print(f"{doing} ...", flush=True)
    if subprocess.run(command, check=False).returncode != 0:
        raise SetupError(f"{doing} failed, for the reason above. It is safe to try again.")


def _read_state(venv: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((venv / STATE_FILE).read_text(encoding="utf-8")))
    except (OSError, ValueError):
        return {}


def _write_state(venv: Path, **state: object) -> dict[str, Any]:
    (venv / STATE_FILE).write_text(json.dumps(state, indent=1), encoding="utf-8")
    return state


def main() -> int:
    """Set the checkout up, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--venv", default=".venv", help="the environment, within the checkout")
    parser.add_argument("--extras", default="", help="extras to install, separated by commas")
    options = parser.parse_args()
    try:
        update_venv(ROOT, ROOT / options.venv, options.extras.replace(",", " ").split())
        provide_system_libraries(ROOT)
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
