"""The contracts use wildcards, which pass when they match nothing: show that they can fail."""

import os
import re
import shutil
import subprocess
import sys
from itertools import permutations

import pytest
from bootstrap import ROOT

from funfair.app import tabs

if sys.platform == "win32":
    pytest.importorskip("grimp", reason="its library won't load in Wine 8", exc_type=ImportError)

LAYERS = ["app", "controllers", "views", "models"]
TABS = [tab.name for tab in tabs.TABS]
# The contracts name the tabs and their own imports, so each must be there.
USUAL = [(f"funfair.controllers.{tab}.tab", f"funfair.models.{tab}.level") for tab in TABS]
USUAL += [("funfair.views.gravity.scene", "funfair.models.animation.level")]
USUAL += [("funfair.app.animation", "funfair.models.animation.level")]
LINT = "from importlinter.cli import lint_imports_command as lint; lint()"


def lint(folder, imports):
    """Return the linter's report on a package made of just these imports."""
    for importer, imported in USUAL + imports:
        for module in (importer, imported):
            if module.startswith("funfair."):
                package = folder.joinpath(*module.split("."))
                package.mkdir(parents=True, exist_ok=True)
                for part in (package, package.parent):
                    (part / "__init__.py").touch()
        with folder.joinpath(*importer.split("."), "__init__.py").open("a") as source:
            source.write(f"if TYPE_CHECKING:\n    import {imported}\n")  # even these count
    for package in LAYERS:
        (folder / "funfair" / package).mkdir(exist_ok=True)
        (folder / "funfair" / package / "__init__.py").touch()
    shutil.copy(ROOT / "pyproject.toml", folder)

    result = subprocess.run(
        [sys.executable, "-c", LINT, "--no-cache", "--debug"],
        cwd=folder,
        env={**os.environ, "PYTHONUTF8": "1", "COLUMNS": "200"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    return result.stdout + result.stderr


def broken_contracts(report):
    summary = re.search(r"(\d+) broken", report)
    assert summary, report
    return int(summary[1])


def test_a_tab_may_use_its_own_layers_and_gravity_the_animation_engine(tmp_path):
    imports = [("funfair.app.tabs", f"funfair.controllers.{tab}") for tab in TABS]
    imports += [("funfair.views.crab", "PySide6.QtGui")]
    assert broken_contracts(lint(tmp_path, imports)) == 0


def test_imports_may_not_point_upwards(tmp_path):
    imports = [("funfair.views.stage", "funfair.controllers.play")]
    assert broken_contracts(lint(tmp_path, imports)) == 1


def test_models_may_not_import_qt(tmp_path):
    imports = [("funfair.models.geometry", "PySide6.QtCore")]
    assert broken_contracts(lint(tmp_path, imports)) == 1


@pytest.mark.parametrize(
    "imports",
    [
        [("crab.a", "crab.b"), ("crab.b", "crab.a")],
        [("text.a", "level.a"), ("level.b", "text.b")],
    ],
    ids=["modules", "folders"],
)
def test_there_may_be_no_circle(tmp_path, imports):
    imports = [tuple(f"funfair.models.{name}" for name in pair) for pair in imports]
    assert broken_contracts(lint(tmp_path, imports)) == 1


def test_no_tab_may_import_another_even_across_layers(tmp_path):
    pairs = [pair for pair in permutations(TABS, 2) if pair != ("gravity", "animation")]
    imports = [
        (f"funfair.views.{user}.page", f"funfair.models.{used}.level") for user, used in pairs
    ]
    report = lint(tmp_path, imports)
    assert broken_contracts(report) == 1
    assert set(re.findall(r"(\S+) -> (\S+)", report)) == set(imports)
