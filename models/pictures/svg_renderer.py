"""Turns checked SVG markup into pixels, with resvg in another process."""

from base64 import b64encode
from importlib.resources import files
from typing import Any

from funfair.models.helpers.pool import HelperCrashError, HelperPool, HelperTimeoutError
from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import Crop, MachineError, PictureError
from funfair.models.pictures.svg_fonts import FontChooser, with_fonts_chosen
from funfair.models.programs import SVG_RENDERER
from funfair.models.storage.files import reason

# The time and memory that a job may take: a base, and more for a larger file and for more pixels.
BASE_SECONDS = 3
SECONDS_A_MEGABYTE = 2
SECONDS_A_MEGAPIXEL = 10
BASE_MEMORY = 10**9
MEMORY_A_BYTE = 100
MEMORY_A_PIXEL = 48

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

_renderers = HelperPool(SVG_RENDERER)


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
    try:
        answer = _renderers.run({**arguments, "dpi": _CSS_DPI}, seconds, memory)
    except HelperTimeoutError:
        raise PictureError(tr("takes over {} seconds to draw").format(seconds)) from None
    except HelperCrashError:
        raise PictureError(tr("refers to itself, or needs too much memory to draw")) from None
    except OSError as error:
        raise MachineError(tr("can't be drawn: {}").format(reason(error))) from None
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
