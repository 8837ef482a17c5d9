"""Run the tests on Windows Python and Qt, under Wine. Wine is not Windows, but it is much like it.

Python comes from conda-forge and the libraries from PyPI. Both are kept in build/windows, while
Funfair is installed afresh for each run. Any arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bootstrap import ROOT, read_project
from check_versions import TEST_TOOLS, copy_source, run

FOLDER = ROOT / "build" / "windows"
PYTHON_VERSION = "3.11"
# Qt 6.12 needs the ICU library of Windows itself, which Wine 8 lacks.
QT_PINS = ("PySide6-Essentials==6.8.3",)
# pip judges "only on Windows" by the machine that it runs on, so it would leave this out.
WINDOWS_ONLY = ("colorama",)
LINKER = "x86_64-w64-mingw32-ld"
NEEDED_PROGRAMS = {
    "wine": "Wine",
    "xvfb-run": "Xvfb",
    "fc-list": "fontconfig",
    "micromamba": "micromamba",
    LINKER: "MinGW's binutils",
}
# resvg takes random numbers from a library that Wine 8 lacks. An older library has the same call.
RANDOM_LIBRARY = """\
LIBRARY bcryptprimitives.dll
EXPORTS
ProcessPrng = advapi32.SystemFunction036
"""
# The fonts stay out of Wine's own folder of fonts, where a copy would hide the machine's font from
# Qt's native platform.
OFFSCREEN_FONTS = FOLDER / "fonts"
WINE_SETTINGS = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    # No downloads, no launchers, and no debugger, which would keep a crashed program waiting.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    "LC_ALL": "C.UTF-8",  # for file names
    # Wine passes on a QT_ variable only under this prefix. Z: is its drive for the machine's files.
    "WINEQT_QPA_FONTDIR": f"Z:{OFFSCREEN_FONTS}",
}


def install(target: Path, *arguments: str | Path) -> None:
    """Put packages for Windows into a folder, in place of what it holds."""
    shutil.rmtree(target, ignore_errors=True)
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check", "install", "--quiet")
    platform = ("--platform", "win_amd64", "--python-version", PYTHON_VERSION)
    run(*pip, "--target", target, *platform, "--only-binary=:all:", *arguments)


def set_up() -> None:
    """Fetch Python and the libraries and make Wine's drive, unless that has been done."""
    project = read_project(ROOT)["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["video"]]
    wanted += [*QT_PINS, *TEST_TOOLS, *WINDOWS_ONLY]
    record = FOLDER / "installed.txt"
    if record.exists() and record.read_text(encoding="utf-8").splitlines() == wanted:
        return
    print("Setting up Windows Python and Qt ...", flush=True)
    shutil.rmtree(FOLDER, ignore_errors=True)
    create = ("micromamba", "create", "--yes", "--quiet", "-p", FOLDER / "python")
    run(*create, "--platform", "win-64", "-c", "conda-forge", f"python={PYTHON_VERSION}")
    install(FOLDER / "libraries", *wanted)
    paths = FOLDER / "python/Lib/site-packages/funfair.pth"
    paths.write_text("../../../libraries\n../../../funfair\n", encoding="utf-8")
    run("xvfb-run", "-a", "sh", "-c", "wineboot -i && wine winecfg -v win10 && wineserver -w")
    record.write_text("\n".join(wanted), encoding="utf-8")


def provide_fonts() -> None:
    """Copy the machine's DejaVu for Qt's offscreen platform, which reads one folder of fonts."""
    OFFSCREEN_FONTS.mkdir(exist_ok=True)
    listing = subprocess.check_output(["fc-list", "--format", "%{file}\\n"], text=True)
    for font in map(Path, listing.splitlines()):
        if font.name.startswith("DejaVu"):
            shutil.copy(font, OFFSCREEN_FONTS)


def provide_random_library() -> None:
    """Build the library that resvg needs. It has no code, and only forwards one call."""
    definition = FOLDER / "bcryptprimitives.def"
    definition.write_text(RANDOM_LIBRARY, encoding="utf-8")
    run(LINKER, "--shared", "--entry=0", definition, "-o", FOLDER / "python/bcryptprimitives.dll")


def install_funfair() -> None:
    """Build the checkout's wheel, and unpack it where Windows Python looks."""
    with tempfile.TemporaryDirectory() as name:
        install(FOLDER / "funfair", "--no-deps", copy_source(Path(name)))


def main() -> int:
    """Set up what is missing, run the tests, and return their exit status."""
    missing = [name for program, name in NEEDED_PROGRAMS.items() if not shutil.which(program)]
    if missing:
        sys.exit(f"This needs {' and '.join(missing)}.")
    os.environ.update(WINE_SETTINGS)
    set_up()
    provide_fonts()
    provide_random_library()
    install_funfair()
    pytest = ["wine", FOLDER / "python/python.exe", "-m", "pytest", *sys.argv[1:]]
    # Windows Python can't start on a Linux file or terminal, so it is given pipes.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["xvfb-run", "-a", *pytest], cwd=ROOT, **pipes) as tests:
        while output := tests.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return tests.returncode


if __name__ == "__main__":
    sys.exit(main())
