"""How Crab sounds."""

from funfair.controllers.services.sounds import Cue, Cues
from funfair.models.crab import events

CUES: Cues = {
    events.WormUp: Cue("peep"),
    events.WormEaten: Cue("munch"),
    events.Spotted: Cue("alert"),
    events.LostInterest: Cue("calm"),
    events.CrabEaten: Cue("lose"),
    events.LevelCompleted: Cue("win"),
}
