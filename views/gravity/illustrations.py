"""The moving pictures of Gravity Ball's How to Play."""

from funfair.models.gravity.demonstrations import DEMONSTRATIONS
from funfair.views.gravity.renderer import GravityRenderer
from funfair.views.rules.picture import Illustration

ILLUSTRATIONS = [Illustration(shown, GravityRenderer) for shown in DEMONSTRATIONS]
