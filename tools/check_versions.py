"""Run the tests marked `every_version` at either end of the versions that pyproject.toml allows.

`oldest` pins every dependency to its declared minimum. `newest` takes the latest Python from
conda-forge, with the latest libraries. Either way, the tests run against an installed copy.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bootstrap import ROOT, read_project, venv_python

TEST_TOOLS = ("pytest", "pytest-qt", "hypothesis", "import-linter", "pypdf")


def run(*command: str | Path) -> None:
    """Run a command in the checkout, and exit if it fails."""
    status = subprocess.run(command, cwd=ROOT, check=False).returncode
    if status != 0:
        sys.exit(status)


def oldest_requirements() -> list[str]:
    """Return each dependency, pinned to the first release series that it allows."""
    project = read_project(ROOT)["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["video"]]
    pins = []
    for requirement in wanted:
        name, minimum = requirement.split(">=")
        padded = [*minimum.split("."), "0", "0"]
        version = ".".join(padded[:3])  # 6.8 becomes 6.8.0
        pins.append(f"{name}=={version}.*")
    return pins


def newest_python(folder: Path) -> Path:
    """Fetch the latest Python into a folder, and return its interpreter."""
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to fetch the newest Python from conda-forge.")
    run("micromamba", "create", "--yes", "--quiet", "-p", folder, "-c", "conda-forge", "python")
    return folder / ("python.exe" if sys.platform == "win32" else "bin/python")


def copy_source(folder: Path) -> Path:
    """Return a copy of the checkout to build from, since setuptools leaves its own files behind."""
    built = shutil.ignore_patterns(".*", "build", "dist", "site", "*.egg-info", "__pycache__")
    return shutil.copytree(ROOT, folder / "source", ignore=built)


def main() -> None:
    """Make a scratch environment, and test in it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("end", choices=("oldest", "newest"))
    options, for_pytest = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if options.end == "oldest":
            base_python = Path(sys.executable)
            pins = oldest_requirements()
        else:
            base_python = newest_python(folder / "python")
            pins = []
        run(base_python, "-m", "venv", folder / "venv")
        python = venv_python(folder / "venv")
        funfair = f"{copy_source(folder)}[video]"
        run(python, "-m", "pip", "install", "--quiet", funfair, *pins, *TEST_TOOLS)
        run(python, "-m", "pytest", "-m", "every_version", *for_pytest)


if __name__ == "__main__":
    main()
