"""The moving pictures of Get Home's How to Play."""

from funfair.models.get_home.demonstrations import DEMONSTRATIONS
from funfair.views.get_home.renderer import GetHomeRenderer
from funfair.views.rules.picture import Illustration

ILLUSTRATIONS = [Illustration(shown, GetHomeRenderer) for shown in DEMONSTRATIONS]
