"""Funfair's public Python API. Importing it loads no Qt; a window does that when it opens."""

from funfair.app.documents import load_animation
from funfair.app.player import AnimationPlayer
from funfair.models.text.problems import Loaded, Problem, ReadError

__all__ = ["AnimationPlayer", "Loaded", "Problem", "ReadError", "load_animation"]
