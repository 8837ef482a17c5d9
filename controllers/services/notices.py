"""Tells the user things, in the bar beside the menus."""

from collections.abc import Sequence
from enum import Enum, auto

from funfair.models.i18n.translation import tr
from funfair.models.storage.store import StoreTrouble
from funfair.models.text.problems import Problem, with_count_of_others
from funfair.views.shell.notices import Notice, NoticeBar


class Topic(Enum):
    """What a notice is about. A notice replaces the last one on its topic."""

    GENERAL = auto()
    OPENING = auto()  # what is wrong with a file, a code or a saved game that was just opened
    NOT_OPENED = auto()  # which of several files are not on show
    NOT_SAVED = auto()
    SAVED = auto()
    EDITED_FILE = auto()  # a file that is being edited has changed on disk, or was recovered
    LEVEL_EDITOR = auto()
    STUDIO = auto()
    MEDIA = auto()
    ADDING = auto()  # something dropped or pasted is on its way into a film
    NOT_ADDED = auto()
    EXPORT = auto()
    MAKING_LEVEL = auto()
    PACK_ADVICE = auto()
    GAMEPAD = auto()
    LANGUAGE = auto()
    FULL_SCREEN = auto()
    DATA_MOVE = auto()
    STORE_SET_ASIDE = auto()
    STORE_IS_NEWER = auto()
    STORE_CANNOT_SAVE = auto()
    HELD_RESULTS = auto()  # an earlier player's, which could not be saved


class Notices:
    """Shows and withdraws notices. Each tab has its own notice on a topic, if it is named."""

    def __init__(self, bar: NoticeBar) -> None:
        self._bar = bar

    def tell(
        self,
        text: str,
        topic: Topic = Topic.GENERAL,
        tab: str = "",
        lasting: bool = False,
        good: bool = False,
    ) -> None:
        """Show a `Notice`, in place of any on the same topic. Empty text withdraws that one."""
        self._bar.tell(Notice(text, tab, lasting, good), (topic, tab))

    def withdraw(self, topic: Topic) -> None:
        """Take down the notice on a topic, if there is one."""
        self.tell("", topic)

    def tell_warnings(self, name: str, warnings: Sequence[Problem]) -> None:
        """Say what was wrong with a text that was read all the same."""
        if not warnings:
            return
        first = warnings[0]
        text = tr("{}, line {}: {}").format(name, first.line, first.message)
        if not text.endswith("?"):
            text += "."
        text = with_count_of_others(text, len(warnings) - 1)
        self.tell(text.strip(), Topic.OPENING)

    def tell_store_trouble(self, trouble: StoreTrouble, detail: str) -> None:
        """Say why progress was lost or can't be saved, until the notice is dismissed."""
        if trouble is StoreTrouble.SET_ASIDE:
            topic = Topic.STORE_SET_ASIDE
            message = tr(
                "Your saved progress was damaged, so Funfair has started afresh. "
                "The old file is kept as {}."
            )
        elif trouble is StoreTrouble.NEWER:
            topic = Topic.STORE_IS_NEWER
            message = tr(
                "Your progress was saved by a newer Funfair and is left untouched ({}). "
                "You can play, but this version can't save."
            )
        else:
            topic = Topic.STORE_CANNOT_SAVE
            message = tr(
                "Funfair can't save your progress ({}). You can play on, and it will keep trying."
            )
        self.tell(message.format(detail), topic, lasting=True)
