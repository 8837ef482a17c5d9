"""How Gravity Ball sounds."""

from funfair.controllers.services.sounds import Cue, Cues
from funfair.models.gravity.physics import events

_SILENT_SPEED = 40  # px/s; a ball that is settling makes no noise
_LOUDEST_SPEED = 700


def _by_speed(bounce: events.Bounced) -> float:
    return (bounce.speed - _SILENT_SPEED) / (_LOUDEST_SPEED - _SILENT_SPEED)


CUES: Cues = {
    events.Bounced: Cue("bounce", _by_speed),
    events.Batted: Cue("bounce", _by_speed),
    events.Launched: Cue("spring"),
    events.Stuck: Cue("squelch"),
    events.Shattered: Cue("shatter"),
    events.Died: Cue("oops"),
    events.Spiked: Cue("oops"),
    events.Caught: Cue("oops"),
    events.Crushed: Cue("oops"),
    events.Slowed: Cue("squelch"),
    events.Boosted: Cue("boost"),
    events.Blown: Cue("wind"),
    events.Switched: Cue("switch"),
    events.DoorWorked: Cue("door"),
    events.Teleported: Cue("teleport"),
    events.OrbCollected: Cue("win"),
}

TITLE_MUSIC = "wood"
MUSIC = {"twilight": "sky", "wood": "wood", "clockwork": "clockwork", "sky": "sky"}
"""The piece for each look."""
