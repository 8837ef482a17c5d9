"""How Get Home sounds."""

from funfair.controllers.services.sounds import Cue, Cues
from funfair.models.get_home import game

CUES: Cues = {
    game.WallMoved: Cue("step"),
    game.WallStuck: Cue("blocked"),
    game.WallStrained: Cue("slide"),
    game.WallSprang: Cue("spring"),
    game.WallRose: Cue("door"),
    game.WallChosen: Cue("choose"),
    game.Bumped: Cue("lose"),
    game.GotHome: Cue("win"),
}
