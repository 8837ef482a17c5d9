"""A replay made under one version of Python ends in the same state under another."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import attrs
import pytest
import replay_endings

pytestmark = pytest.mark.slow

OLDEST = (3, 11)
PYENV = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))  # before a test has its own home


def other_pythons():
    """Return one working interpreter for each supported version but the running one."""
    folders = [*sorted(PYENV.glob("versions/*/bin")), *map(Path, os.get_exec_path())]
    found = {}
    for path in (path for folder in folders for path in sorted(folder.glob("python3.*"))):
        match = re.fullmatch(r"python3\.(\d+)", path.name)
        version = match and (3, int(match[1]))
        is_wanted = version and version >= OLDEST and version not in (*found, sys.version_info[:2])
        # A version manager leaves stubs on the path that only print an error.
        if is_wanted and subprocess.run([path, "-V"], capture_output=True).returncode == 0:
            found[version] = path
    return list(found.values())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows names its Pythons otherwise")
def test_replays_end_alike_on_every_other_python():
    pythons = other_pythons()
    if not pythons:
        pytest.skip("there is no other Python 3.11 or newer on PATH or under pyenv")
    here = json.loads(json.dumps(replay_endings.endings()))
    assert {state["kind"] for state in here.values()} == {
        "crab",
        "get-home",
        "gravity",
        "noisettes",
    }
    for python in pythons:
        command = [python, "-I", "-B", replay_endings.__file__, Path(attrs.__file__).parents[1]]
        run = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert run.returncode == 0, run.stderr
        assert json.loads(run.stdout) == here, python
        print(f"{len(here)} replays end alike under {python}")
