"""Turns checked SVG markup into pixels, with resvg in another process."""

import atexit
import pickle
import signal
import subprocess
import sys
from base64 import b64encode
from contextlib import suppress
from importlib.resources import files
from queue import Empty, SimpleQueue
from threading import Event, Timer
from typing import Any

from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import Crop, MachineError, PictureError
from funfair.models.pictures.svg_fonts import FontChooser, with_fonts_chosen
from funfair.models.programs import SVG_RENDERER, helper_arguments
from funfair.models.storage.files import reason

# The time and memory that a job may take: a base, and more for a larger file and for more pixels.
BASE_SECONDS = 3
SECONDS_A_MEGABYTE = 2
SECONDS_A_MEGAPIXEL = 10
BASE_MEMORY = 10**9
MEMORY_A_BYTE = 100
MEMORY_A_PIXEL = 48

_PATIENCE = 3  # the wall clock allows this many times a job's seconds of processor time
_SECONDS_TO_START = 10
_MILLION = 10**6
_CSS_DPI = 96
_OWN_TYPEFACE = "Nunito"
_GENERIC_FAMILIES = ("serif", "sans-serif", "monospace", "cursive", "fantasy")

# As in a browser, an SVG that is shown as an image can reach no file, whatever it holds.
# The empty `text` is there because resvg loads no font unless it sees one.
_AS_AN_IMAGE = """\
<svg xmlns="http://www.w3.org/2000/svg" width="{crop.width}" height="{crop.height}">
<text/>
<image x="-{crop.left}" y="-{crop.top}" width="{crop.whole_size[0]}" height="{crop.whole_size[1]}"
 preserveAspectRatio="none" href="data:image/svg+xml;base64,{data}"/>
</svg>"""

_Process = subprocess.Popen[bytes]

_running: set[_Process] = set()
_idle: SimpleQueue[_Process] = SimpleQueue()


def render(markup: bytes, crop: Crop, choose_font: FontChooser = lambda _: _OWN_TYPEFACE) -> bytes:
    """Return a part of an SVG as a PNG. Any thread may call this. Raises `PictureError`."""
    data = b64encode(with_fonts_chosen(markup, choose_font)).decode()
    arguments: dict[str, Any] = {
        "svg_string": _AS_AN_IMAGE.format(crop=crop, data=data),
        "font_dirs": [str(files("funfair.resources") / "fonts")],
    }
    for generic in _GENERIC_FAMILIES:  # resvg leaves out any text whose font it lacks
        arguments[generic.replace("-", "_") + "_family"] = choose_font([generic])
    return _run_job(arguments, len(markup), crop.width * crop.height)


def check(markup: bytes) -> None:
    """Raise `PictureError` if resvg refuses an SVG, which `render` would leave blank."""
    arguments = {"svg_string": markup.decode(), "width": 1, "height": 1, "skip_system_fonts": True}
    _run_job(arguments, len(markup), pixels=1)


def _run_job(arguments: dict[str, Any], file_bytes: int, pixels: int) -> bytes:
    seconds = BASE_SECONDS
    seconds += round((SECONDS_A_MEGABYTE * file_bytes + SECONDS_A_MEGAPIXEL * pixels) / _MILLION)
    memory = BASE_MEMORY + MEMORY_A_BYTE * file_bytes + MEMORY_A_PIXEL * pixels
    process = _take_process()
    assert process.stdin and process.stdout
    # The wall clock is for Windows, and for a process that is stuck and uses no processor time.
    was_given_up = Event()

    def give_up() -> None:
        was_given_up.set()
        process.kill()

    last_resort = Timer(seconds * _PATIENCE + _SECONDS_TO_START, give_up)
    last_resort.daemon = True
    last_resort.start()
    try:
        # Both ends are Funfair, so pickle is safe between them.
        pickle.dump(({**arguments, "dpi": _CSS_DPI}, seconds, memory), process.stdin)
        process.stdin.flush()
        answer: bytes | Exception = pickle.load(process.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):
        status = _stop(process)
        used_up_its_time = sys.platform != "win32" and status == -signal.SIGPROF
        if used_up_its_time or was_given_up.is_set():
            raise PictureError(tr("takes over {} seconds to draw").format(seconds)) from None
        raise PictureError(tr("refers to itself, or needs too much memory to draw")) from None
    finally:
        last_resort.cancel()
    _idle.put(process)
    return _png_in(answer)


def _png_in(answer: bytes | Exception) -> bytes:
    """Return the PNG that a job gave, or else raise a `PictureError` for its error."""
    if isinstance(answer, bytes):
        return answer
    if isinstance(answer, ImportError):
        raise MachineError(tr("can't be drawn: {}").format(answer))
    if "limit" in str(answer):
        raise PictureError(tr("has too many parts, or nests them too deeply"))
    raise PictureError(tr("is a damaged SVG picture ({})").format(answer))


def _take_process() -> _Process:
    """Return a process that is waiting for a job, or else a new one."""
    with suppress(Empty):
        while True:
            process = _idle.get_nowait()
            if process.poll() is None:
                return process
            _stop(process)
    try:
        process = subprocess.Popen(
            [sys.executable, *helper_arguments(SVG_RENDERER)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # only Windows has it
        )
    except OSError as error:
        raise MachineError(tr("can't be drawn: {}").format(reason(error))) from None
    _running.add(process)
    return process


def _stop(process: _Process) -> int:
    """End a process, and return its exit status."""
    _running.discard(process)
    process.kill()
    with suppress(OSError), process:  # which closes its pipes
        pass
    return process.wait()


@atexit.register
def _stop_all() -> None:
    for process in list(_running):
        _stop(process)
