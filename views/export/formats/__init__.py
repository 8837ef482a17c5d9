"""The export formats: one class in each module, and the list of them all."""

from funfair.views.export.export_format import ExportFormat
from funfair.views.export.formats.animated_svg import AnimatedSvgFormat
from funfair.views.export.formats.dot_lottie import DotLottieFormat
from funfair.views.export.formats.gif import GifFormat
from funfair.views.export.formats.lottie import LottieFormat
from funfair.views.export.formats.mp4 import Mp4Format
from funfair.views.export.formats.png import PngFormat
from funfair.views.export.formats.svg import SvgFormat
from funfair.views.export.formats.webm import WebmFormat
from funfair.views.export.formats.webp import WebpFormat

EXPORT_FORMATS: dict[str, ExportFormat] = {
    export_format.name: export_format
    for export_format in [
        GifFormat(),
        WebpFormat(),
        Mp4Format(),
        WebmFormat(),
        LottieFormat(),
        DotLottieFormat(),
        AnimatedSvgFormat(),
        PngFormat(),
        SvgFormat(),
    ]
}
"""Every format by its name, in the order in which the dialog and `--help` show them."""
