"""Funfair's public Python API. Importing it loads no Qt; a window or an export does that."""

from funfair.app.documents import load_animation, load_animation_from_string
from funfair.app.export import export_animation
from funfair.app.importing import import_svg
from funfair.app.player import AnimationPlayer
from funfair.models.documents.formats import ExportError
from funfair.models.text.problems import Loaded, Problem, ReadError

__all__ = [
    "AnimationPlayer",
    "ExportError",
    "Loaded",
    "Problem",
    "ReadError",
    "export_animation",
    "import_svg",
    "load_animation",
    "load_animation_from_string",
]
