"""The contracts use wildcards, which pass when they match nothing: show that they can fail."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from bootstrap import ROOT

LAYERS = ["app", "controllers", "views", "models"]
TABS = ["animation", "get_home", "crab", "gravity", "noisettes"]
LINT = "from importlinter.cli import lint_imports_command as lint; lint()"


def broken_contracts(folder, imports):
    """Count the project's contracts that a package made of just these imports breaks."""
    for importer, imported in imports:
        for module in (importer, imported):
            if module.startswith("funfair."):
                package = folder.joinpath(*module.split("."))
                package.mkdir(parents=True, exist_ok=True)
                (package / "__init__.py").touch()
        with folder.joinpath(*importer.split("."), "__init__.py").open("a") as source:
            source.write(f"import {imported}\n")
    for package in LAYERS:
        (folder / "funfair" / package).mkdir(exist_ok=True)
        (folder / "funfair" / package / "__init__.py").touch()
    shutil.copy(ROOT / "pyproject.toml", folder)

    result = subprocess.run(
        [sys.executable, "-c", LINT, "--no-cache", "--debug"],
        cwd=folder,
        env={**os.environ, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    summary = re.search(r"(\d+) broken", result.stdout)
    assert summary, result.stdout + result.stderr
    return int(summary[1])


def test_a_tab_may_use_its_own_layers_and_gravity_the_animation_engine(tmp_path):
    imports = [(f"funfair.controllers.{tab}", f"funfair.models.{tab}") for tab in TABS]
    imports += [("funfair.app.tabs", f"funfair.controllers.{tab}") for tab in TABS]
    imports += [("funfair.views.gravity", "funfair.models.animation")]
    imports += [("funfair.views.crab", "PySide6.QtGui")]
    assert broken_contracts(tmp_path, imports) == 0


def test_imports_may_not_point_upwards(tmp_path):
    assert broken_contracts(tmp_path, [("funfair.views.stage", "funfair.controllers.play")]) == 1


def test_models_may_not_import_qt(tmp_path):
    assert broken_contracts(tmp_path, [("funfair.models.geometry", "PySide6.QtCore")]) == 1


@pytest.mark.parametrize("used", TABS)
def test_no_tab_may_import_another_even_across_layers(tmp_path, used):
    users = [tab for tab in TABS if tab != used and (tab, used) != ("gravity", "animation")]
    imports = [(f"funfair.views.{tab}", f"funfair.models.{used}") for tab in users]
    assert broken_contracts(tmp_path, imports) == len(users)
