"""Saving a replay to send to someone."""

from typing import Any

from attrs import evolve

from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.i18n.translation import tr
from funfair.models.realtime.inputs import MAX_TICKS
from funfair.models.realtime.replay import Replay, ReplayT


def signed(services: Services, replay: ReplayT) -> ReplayT:
    """Return one of the user's own runs under their name, if they have given one."""
    return evolve(replay, player=services.preferences.signature)


def save_replay(services: Services, replay: Replay[Any]) -> None:
    """Ask where to save a replay, and save it."""
    if replay.inputs.ticks > MAX_TICKS:
        services.notices.tell(tr("This game has gone on too long to be saved as a replay."))
        return
    if not services.shell.may_send(replay):
        return
    if path := services.files.save_as(
        tr("Save Replay"), replay.file_name(), replay.to_text(), "replay"
    ):
        told = tr("Saved as {}. Whoever opens it can race you.").format(path.name)
        tip = "" if services.preferences.signature else tr("Sign your replays in Preferences.")
        services.notices.tell(f"{told} {tip}".strip(), Topic.SAVED, good=True)
