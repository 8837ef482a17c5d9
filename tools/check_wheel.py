"""Build the wheel, check what it holds, and use it as installed, outside the checkout."""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from bootstrap import ROOT, SetupError, create_venv, pip_install, source_files, venv_python

PACKAGE = "funfair"
LEVEL_SUFFIXES = (".txt", ".replay")
TWO_FRAMES = "frames: 2\nspeed: 10\n1\n\nCircle\nr: 10\nx: 50\ny: 50\n"
# The timeout is generous: its only job is to turn a window that never closes into a failure.
TIMEOUT_SECONDS = 300
MOST_INSTALLED_MEGABYTES = 400  # on Linux; Qt's size differs elsewhere


class WheelError(Exception):
    """The wheel is not fit to ship."""


def content_faults(names: Sequence[str], sources: Sequence[str]) -> list[str]:
    """Compare the names in a wheel with the checkout's files, and describe each difference."""
    held = {name for name in names if not name.split("/")[0].endswith(".dist-info")}
    wanted = {f"{PACKAGE}/{source}" for source in sources}
    missing = [f"{name} is missing from the wheel" for name in sorted(wanted - held)]
    unwanted = [f"{name} should not be in the wheel" for name in sorted(held - wanted)]
    return missing + unwanted


def run(command: Sequence[str | Path], folder: Path) -> str:
    """Run a command in `folder`, cut off from the checkout and the user's data; return stdout."""
    words = [str(word) for word in command]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment |= {"FUNFAIR_HOME": str(folder / "home"), "QT_QPA_PLATFORM": "offscreen"}
    result = subprocess.run(
        words,
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=TIMEOUT_SECONDS,
        check=False,
    )
    # Qt prints an exception from a slot or a paint, and carries on to exit with 0.
    if result.returncode != 0 or "Traceback (most recent call last)" in result.stderr:
        output = result.stdout + result.stderr
        raise WheelError(f"{' '.join(words)} exited with {result.returncode}:\n{output}")
    return result.stdout


def build_wheel(folder: Path) -> Path:
    """Build the wheel by way of the source archive, so that the archive is checked too."""
    print("Building the wheel ...", flush=True)
    run([sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT], folder)
    (wheel,) = (folder / "dist").glob("*.whl")
    return wheel


def check_size(venv: Path) -> None:
    """Print the size of an environment's packages, and raise `WheelError` if it is too large."""
    files = venv.glob("[Ll]ib/**/*")
    megabytes = sum(file.stat().st_size for file in files if file.is_file()) / 1e6
    print(f"The install is {megabytes:.0f} MB.", flush=True)
    if sys.platform == "linux" and megabytes > MOST_INSTALLED_MEGABYTES:
        raise WheelError(f"The install is larger than its limit of {MOST_INSTALLED_MEGABYTES} MB.")


def try_commands(venv: Path, folder: Path) -> None:
    """Check every shipped level, inspect one, and play a short animation to its end."""
    python = venv_python(venv)
    funfair = python.with_stem(PACKAGE)
    locate = f"import {PACKAGE}.levels as levels; print(levels.__path__[0])"
    levels = Path(run([python, "-c", locate], folder).strip())
    if not levels.resolve().is_relative_to(venv.resolve()):
        raise WheelError(f"The levels come from {levels}, not from the installed wheel.")

    shipped = sorted(file for file in levels.rglob("*") if file.suffix in LEVEL_SUFFIXES)
    print(f"Checking {len(shipped)} shipped files, then inspecting and playing ...", flush=True)
    run([funfair, "check", "--strict", *shipped], folder)

    state = json.loads(run([funfair, "inspect", levels / "animation" / "animation1.txt"], folder))
    if state.get("kind") != "animation" or not state.get("elements"):
        raise WheelError(f"inspect found no animation in animation1.txt: {state}")

    (folder / "two-frames.txt").write_text(TWO_FRAMES, encoding="utf-8")
    run([funfair, "play", "two-frames.txt"], folder)


def check(folder: Path) -> None:
    """Do the whole check in an empty `folder`."""
    wheel = build_wheel(folder)
    with zipfile.ZipFile(wheel) as archive:
        faults = content_faults(archive.namelist(), source_files(ROOT))
    if faults:
        raise WheelError("\n".join(faults))
    venv = folder / "venv"
    create_venv(venv)
    pip_install(venv, f"Installing {wheel.name}", [str(wheel)])
    check_size(venv)
    try_commands(venv, folder)


def main() -> int:
    """Check the wheel, and return the exit status."""
    try:
        with tempfile.TemporaryDirectory(prefix="funfair-wheel-") as folder:
            check(Path(folder))
    except (WheelError, SetupError, subprocess.TimeoutExpired) as error:
        print(error, file=sys.stderr)
        return 1
    print("The wheel is complete and runs.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
