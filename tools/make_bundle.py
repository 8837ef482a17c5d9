"""Build the standalone app for this system in dist/funfair, and an archive of it in dist."""

import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path

from bootstrap import ROOT, SetupError, create_venv, pip_install, read_project, venv_python
from check_versions import copy_source, run

DIST = ROOT / "dist"
BUNDLE = DIST / "funfair"
MOST_MEGABYTES = 160
MOST_MEGABYTES_PACKED = 60
PYINSTALLER = "pyinstaller>=6.10"
# A conda Python for Windows keeps SQLite and libffi here. PyInstaller looks along PATH, and leaves
# out what it can't find.
CONDA_LIBRARIES = Path(sys.base_prefix, "Library", "bin")
_MEGABYTE = 10**6


def build(scratch: Path) -> None:
    """Freeze Funfair from an environment of its own, so that no tool or extra gets in."""
    venv = scratch / "venv"
    create_venv(venv)
    pip_install(
        venv, "Installing Funfair and PyInstaller", [str(copy_source(scratch)), PYINSTALLER]
    )
    print("Building the bundle ...", flush=True)
    if CONDA_LIBRARIES.is_dir():
        os.environ["PATH"] += f"{os.pathsep}{CONDA_LIBRARIES}"
    places = ("--distpath", DIST, "--workpath", scratch / "work")
    options = ("--noconfirm", "--log-level=ERROR", *places)
    run(venv_python(venv), "-P", "-m", "PyInstaller", *options, ROOT / "tools/bundle/funfair.spec")


def pack() -> Path:
    """Pack the folder as its system's users expect. A tar file keeps links and permissions."""
    version = read_project(ROOT)["project"]["version"]
    name = f"funfair-{version}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, BUNDLE.name))


def main() -> int:
    """Build and pack the app, and fail if the folder or the archive is too large."""
    try:
        with tempfile.TemporaryDirectory(prefix="funfair-bundle-") as scratch:
            build(Path(scratch))
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    archive = pack()
    size = sum(file.lstat().st_size for file in BUNDLE.rglob("*")) / _MEGABYTE
    packed = archive.stat().st_size / _MEGABYTE
    print(f"dist/funfair is {size:.0f} MB, and dist/{archive.name} is {packed:.0f} MB.")
    if size > MOST_MEGABYTES or packed > MOST_MEGABYTES_PACKED:
        print(f"The limits are {MOST_MEGABYTES} and {MOST_MEGABYTES_PACKED} MB.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
