"""With the whole suite in one run, only the models' own quick tests count towards coverage."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("pytest_cov")
pytest.importorskip("xdist")

SUPPORT = Path(__file__).parent / "support"
FILES = {
    "pytest.ini": "[pytest]\nmarkers =\n  slow\n  traced\n",
    "rules.py": """
def before(): return 1
def by_a_fixture(): return 1
def by_a_window(): return 1
def by_a_slow_test(): return 1
def after(): return 1
""".replace(": ", ":\n    "),
    "tests/app/test_first.py": "import rules\ndef test_before(): assert rules.before()",
    "tests/controllers/test_second.py": """
import pytest, rules
@pytest.fixture
def window(): return rules.by_a_fixture()
def test_window(window): assert window and rules.by_a_window()
""",
    "tests/models/test_third.py": """
import pytest, rules, sys
@pytest.mark.slow
def test_slow(): assert rules.by_a_slow_test() and sys.gettrace() is None
def test_after(): assert rules.after()
""",
}


@pytest.mark.parametrize("workers", ["0", "1"])
def test_every_test_runs_but_only_the_quick_ones_of_models_are_traced(tmp_path, workers):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    options = ["-p", "coverage_scope", "-p", "no:pytest-qt", "--cov=rules", "--cov-report=json"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-n", workers, *options],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(SUPPORT), "PYTEST_ADDOPTS": ""},
        capture_output=True,
        text=True,
    )
    assert "4 passed" in run.stdout, run.stdout + run.stderr
    report = json.loads((tmp_path / "coverage.json").read_text())
    functions = report["files"]["rules.py"]["functions"]
    untested = {name for name, function in functions.items() if function["missing_lines"]}
    assert untested == {"by_a_fixture", "by_a_window", "by_a_slow_test"}
