"""Gathers the licence of everything that the bundle holds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

_LICENCE_NAME = re.compile("licen[cs]e|copying", re.IGNORECASE)
_QT_PACKAGES = ("pyside6", "shiboken6")
_INTRODUCTION = """\
Funfair is under the MIT licence, and its typeface under the SIL Open Font License.
This download also holds the software below. Each licence is in the folder of that name.

Qt, PySide6 and shiboken6 are used under the GNU LGPL, version 3: see the folder Qt. They are
unchanged, and are separate files that you may replace. Their source is at
https://download.qt.io/official_releases/, and the notices of the code that Qt itself includes are
at https://doc.qt.io/qt-6/licenses-used-in-qt.html.

"""


def gather(folder: Path, system_libraries: Iterable[str]) -> None:
    """Fill a folder with the licences, and a list of them."""
    # The wheels of Qt and SDL come without these licences.
    shutil.copytree(Path(__file__).with_name("licence-texts"), folder)
    lines = [f"Python {sys.version.split()[0]}"]
    _copy(_python_licence(), folder / "Python" / "LICENSE.txt")
    for package in sorted({"pyinstaller", *_with_dependencies("funfair")}):
        found = metadata.distribution(package)
        lines.append(f"{found.name} {found.version}")
        files = [file for file in found.files or () if ".dist-info" in file.parts[0]]
        licences = [file for file in files if _LICENCE_NAME.search(str(file))]
        if not licences and not package.startswith(_QT_PACKAGES):
            sys.exit(f"{found.name} comes with no licence, so it can't be handed on.")
        for file in licences:
            _copy(Path(file.locate()), Path(folder, found.name, *file.parts[1:]))
    for library in sorted(system_libraries):
        package, licence = _system_licence(library)
        lines.append(f"{Path(library).name}, in {package}")
        _copy(licence, folder / package / licence.name)
    (folder / "README.txt").write_text(_INTRODUCTION + "\n".join(lines) + "\n", encoding="utf-8")


def _with_dependencies(package: str) -> Iterator[str]:
    """Yield the name of a package, and of every package that it needs, directly or not."""
    yield metadata.distribution(package).name.lower()
    for requirement in metadata.requires(package) or ():
        if ";" in requirement:  # it is only for an extra, or for an older Python
            continue
        name = re.split(r"[^\w.-]", requirement)[0]
        yield from _with_dependencies(name)


def _python_licence() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(file for folder in folders for file in folder.glob("LICENSE*.txt"))


def _system_licence(library: str) -> tuple[str, Path]:
    """Return the package that a library of the system is in, and its licence."""
    if not shutil.which("dpkg"):
        sys.exit("On Linux, build the bundle on Debian or Ubuntu, whose licences it can gather.")
    owner = subprocess.check_output(["dpkg", "--search", f"*/{Path(library).name}"], text=True)
    package = owner.partition(":")[0]
    return package, Path("/usr/share/doc", package, "copyright")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
