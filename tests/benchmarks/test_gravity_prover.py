"""The prover beside the one that was first released, which is taken from git's history."""

import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from measuring import report

ROOT = Path(__file__).resolve().parents[2]
FIRST_RELEASE = "3b262eb69ed4ae3b65da8f7b89cd1a7f01b85273"
HELD_OUT = sorted(Path(__file__).with_name("hard_levels").glob("held-out/*.txt"))

PROVE_ONE = """
import json, sys, time
from importlib import import_module
from pathlib import Path
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import recorded

prover, path = import_module(sys.argv[1]), Path(sys.argv[2])
level = GravityLevel.read(path.read_text(encoding="utf-8")).value
began = time.perf_counter()
keys = prover.prove(level, 60)
seconds = time.perf_counter() - began
assert keys is None or recorded(level, keys).result == "won"
print(json.dumps([seconds, keys and len(keys.runs)]))
"""


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    """A folder in which `funfair` is the models and levels of the first release."""
    folder = tmp_path_factory.mktemp("first-release")
    archive = ["git", "archive", "--prefix=funfair/", "-o", folder / "it.tar", FIRST_RELEASE]
    if subprocess.run([*archive, "models", "levels"], cwd=ROOT, check=False).returncode:
        pytest.skip("needs the project's git history")
    with tarfile.open(folder / "it.tar") as files:
        files.extractall(folder, filter="data")
    (folder / "funfair" / "__init__.py").touch()
    return folder


def proved(module, path, folder):
    """Return the seconds and the number of keys, or None for those if there was no win."""
    command = [sys.executable, "-c", PROVE_ONE, module, path]
    return json.loads(subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout)


def race(paths, first_release):
    ours, theirs = [], []
    for path in paths:
        ours.append(proved("funfair.models.gravity.solver.prover", path, ROOT))
        theirs.append(proved("funfair.models.gravity.prover", path, first_release))
        said = (f"{time:.1f} s, {keys or 'no'} keys" for time, keys in (ours[-1], theirs[-1]))
        print(f"\n{path.stem}:", " against ".join(said), end="")
    return ours, theirs


def test_the_first_levels(first_release):
    paths = sorted((first_release / "funfair" / "levels" / "gravity").glob("*.txt"))
    ours, theirs = race(paths, first_release)
    assert len(paths) == 24 and all(keys for _, keys in ours)
    for name, total, target in (("in all", sum, 2.5), ("the slowest of each", max, 5)):
        times = (total(seconds for seconds, _ in side) for side in (ours, theirs))
        report(f"Proving the 24 first levels, {name}", *times, at_least=target)


def test_hard_levels_that_it_was_not_tuned_on(first_release):
    ours, theirs = (sum(bool(keys) for _, keys in side) for side in race(HELD_OUT, first_release))
    print(f"\nHard levels won in a minute each: {ours} against {theirs}, of {len(HELD_OUT)}")
    assert ours == len(HELD_OUT) > 0
