# PyInstaller's recipe. It is Python, run with PyInstaller's own names; see tools/make_bundle.py.
import shutil
import sys
from importlib import metadata
from pathlib import Path

import sdl2dll
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtGui import QImage

from funfair.app.desktop.launching import FILE_TYPES

sys.path.insert(0, SPECPATH)
import licences
import trimming

LAYERS = ("app", "controllers", "views", "models")
SDL = Path(sdl2dll.get_dllpath())

analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    binaries=[
        (str(file), str(Path("sdl2dll/dll", file.parent.relative_to(SDL))))
        for name in trimming.SDL_LIBRARIES
        for pattern in (f"lib{name}[-.]*", f"{name}.dll", f"**/{name}.framework/**/{name}")
        for file in SDL.glob(pattern)
    ],
    datas=[
        *collect_data_files("funfair.resources"),
        *collect_data_files("funfair.levels"),
        *copy_metadata("funfair"),
    ],
    hiddenimports=[
        *(module for layer in LAYERS for module in collect_submodules(f"funfair.{layer}")),
        *("funfair.resources", "funfair.levels", "sdl2dll"),
    ],
    excludes=list(trimming.UNUSED_MODULES),
)
binaries = trimming.needed_binaries(analysis.binaries)
data = trimming.needed_data(analysis.datas, binaries)

icon = None
if sys.platform != "linux":  # on Linux, install-shortcut gives the desktop the SVG itself
    icon = str(Path(workpath, "funfair.png"))
    drawing = next(source for place, source, _ in data if place.endswith("funfair.svg"))
    QImage(drawing).save(icon)

code = PYZ(analysis.pure)
has_console = {"funfair": sys.platform != "darwin"}  # by the name of each program
if sys.platform == "win32":
    has_console["funfair-gui"] = False
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in has_console.items()
]
folder = COLLECT(*programs, binaries, data, name="funfair")
bundle = Path(DISTPATH, "funfair")
trimming.strip_python(bundle / "_internal")

if sys.platform == "darwin":
    types = [
        {
            "CFBundleTypeName": file_type.description,
            "CFBundleTypeExtensions": [file_type.role],
            "CFBundleTypeRole": "Viewer",
        }
        for file_type in FILE_TYPES
    ]
    details = {"CFBundleDocumentTypes": types, "CFBundleLocalizations": trimming.languages()}
    BUNDLE(
        folder,
        name="Funfair.app",
        icon=icon,
        version=metadata.version("funfair"),
        info_plist=details,
    )
    shutil.rmtree(bundle)
    bundle.mkdir()
    shutil.move(Path(DISTPATH, "Funfair.app"), bundle)

system_libraries = [source for _, source, _ in binaries if trimming.is_from_system(source)]
licences.gather(bundle / "licences", system_libraries)
shutil.copy(Path(SPECPATH, "README.txt"), bundle)
