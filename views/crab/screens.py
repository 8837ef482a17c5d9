"""What Crab says and shows besides the game: its cards, its top ten and its help."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from funfair.models.crab.game import CrabGame
from funfair.models.crab.leaderboard import PLACES
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.records import LONGEST_NAME, CrabRecord
from funfair.models.crab.rules import NORMAL, TICKS_PER_SECOND
from funfair.models.crab.score import PENALTY
from funfair.models.i18n.level_words import shown_hint
from funfair.models.i18n.translation import clock_time, local_number, tr, tr_n
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import Replay
from funfair.models.realtime.stopwatch import stopwatch_time
from funfair.views.input.key_names import KeyNames
from funfair.views.input.pad_names import PadNames
from funfair.views.players.bests import BestLine, BestsTable
from funfair.views.shell.commands import Choice
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.race_cards import timed_outcome
from funfair.views.style.theme import look
from funfair.views.widgets.controls import Button, Switcher, column, holder, label, row
from funfair.views.widgets.medal_times import medal_names
from funfair.views.widgets.speed import speed_mark
from funfair.views.widgets.stack import Stack
from funfair.views.widgets.tile import Awards

EVERYONE = "everyone"
OWN = "own"

_NAME_WIDTH = 170
_ROWS = PLACES // 2


def difficulty_names() -> dict[str, str]:
    """Return each difficulty's label."""
    return {"easy": tr("Easy"), "normal": tr("Normal"), "hard": tr("Hard")}


def endless_caption(grade: str, difficulty: str) -> str:
    """Return the line for a new beach, if this is one. It names any difficulty but the usual."""
    if not grade or difficulty == NORMAL:
        return grade
    return tr("{}, on {}").format(grade, difficulty_names()[difficulty])


def prompt(level: CrabLevel, keys: KeyNames, pad: PadNames | None, is_first: bool) -> str:
    """Return the words under which a level waits. A first level's explain the controls and sand."""
    by_keys = tr("Walk with {first}, or tap where to go").format_map(keys)
    controls = tr("Walk with the stick") if pad else by_keys
    hint = shown_hint(level.hint)
    if not is_first:
        return hint or controls
    sand = tr("The otter sees the bright sand, but not the dark.")
    return f"{controls}. {sand} {hint}".rstrip()


def score_reading(game: CrabGame) -> tuple[str, str]:
    """Return the caption and the figure on the score board: the score, or else what is owed."""
    if game.points_owed:
        return tr("Points owed"), local_number(game.points_owed)
    return tr("Score"), local_number(game.score)


def clock_reading(game: CrabGame) -> str:
    """Return the time on the score board: whole seconds while it runs, and exact once it stops.

    A level by itself is timed for its medal, and that clock runs on through a lost life.
    """
    ticks = game.tick if len(game.levels) == 1 else game.level_ticks
    if game.is_try_over:
        return stopwatch_time(ticks, TICKS_PER_SECOND)
    return clock_time(ticks / TICKS_PER_SECOND)


def interlude_card(
    game: CrabGame, go_on: Callable[[], object], pause: Callable[[], object]
) -> Card:
    """Return the card for a lost life or a finished level."""
    if game.is_eaten:
        lives = tr("Lives left: {}.").format(game.lives) if game.lives else tr("Last chance!")
        title = tr("Eaten!")
        text = " ".join([_cost_of_being_eaten(game), tr("The level starts again."), lives])
    else:
        time = clock_reading(game)
        title = tr("Level complete")
        text = tr("Every worm in {}. Your score is {:,}.").format(time, game.score)
    choices = [Choice(tr("Go on"), go_on, "play"), Choice(tr("Pause"), pause, "pause")]
    return evolve(_beside_crab(game, title, text, choices), escape=pause)


def _cost_of_being_eaten(game: CrabGame) -> str:
    if game.points_owed:
        return tr_n(
            "You owe {:,} point, which your next worms will pay.",
            "You owe {:,} points, which your next worms will pay.",
            game.points_owed,
        ).format(game.points_owed)
    return tr("Your score falls to {:,}.").format(game.score)


def result_card(game: CrabGame, choices: Sequence[Choice]) -> Card:
    """Return the card for a game that has ended."""
    won = game.status is Status.WON
    text = tr("Scot is full, and the otter is not.") if won else tr("The otter got his dinner.")
    medal = None
    if won and len(game.levels) == 1:  # medals go by time
        medal = game.level.medal_for(game.tick)
        text += " " + tr("It took {}.").format(clock_reading(game))
    text += " " + tr("Your score is {:,}.").format(game.score)
    card = _beside_crab(game, tr("Victory!") if won else tr("Game over"), text, choices)
    if medal is None:
        return card
    name = medal_names()[medal]
    return evolve(card, body=Awards([medal], name), summary=tr("Medal: {}.").format(name))


def top_ten_card(
    game: CrabGame, place: int, name: QLineEdit, save: Callable[[], object], is_own_only: bool
) -> Card:
    """Return the card for a game that has made everyone's top ten, or only its player's own."""
    card = result_card(game, [Choice(tr("Save my score"), save, "trophy")])
    if is_own_only:
        sentence = tr("That is number {} in your own top ten. Your name:")
    else:
        sentence = tr("That is number {} in the top ten. Your name:")
    text = card.text + " " + sentence.format(place)
    level = 0 if look.for_fingers else card.level  # above an on-screen keyboard
    return evolve(card, text=text, body=name, focus=name, level=level)


def points(count: int) -> str:
    """Word a number of points."""
    return tr_n("{:,} point", "{:,} points", count).format(count)


def points_lead(mine: CrabGame, theirs: CrabGame) -> tuple[float, str]:
    """Return a lead in a race, and its size in words."""
    lead = mine.net_score - theirs.net_score
    return lead, points(abs(lead))


def outcome(replay: Replay[CrabGame], game: CrabGame | None) -> str:
    """Word how a replay ends, with its score once that is known."""
    text = timed_outcome(replay, game)
    if game is None:
        return text
    if game.points_owed:
        owing = tr_n("{}, owing {:,} point", "{}, owing {:,} points", game.points_owed)
        return owing.format(text, game.points_owed)
    return tr_n("{}, with {:,} point", "{}, with {:,} points", game.score).format(text, game.score)


def _beside_crab(game: CrabGame, title: str, text: str, choices: Sequence[Choice]) -> Card:
    """Return a card that stands away from the crab, so that what happened stays in view."""
    is_on_the_right = game.crab.x > game.level.size[0] / 2
    return Card(title, text, choices, dim=False, place=0.1 if is_on_the_right else 0.9)


def name_field(name: str) -> QLineEdit:
    """Return the field for a top ten name, filled in and ready to be typed over."""
    field = QLineEdit(name)
    field.setMaxLength(LONGEST_NAME)
    field.setAccessibleName(tr("Your name"))
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    field.selectAll()
    return field


class TopTen(QWidget):
    """Each difficulty's best games, with a button to watch each: everyone's, or one's own."""

    def __init__(
        self,
        records: Callable[[str], Sequence[CrabRecord]],
        first: str,
        watch: Callable[[CrabRecord], None],
        everyones: Mapping[str, Sequence[BestLine]],
        whose: str,
    ) -> None:
        """`everyones` has the lines of each difficulty at which another player has a score."""
        super().__init__()
        self._difficulty = first
        self._whose = whose
        self._stack = Stack()
        self._tables: dict[tuple[str, str], QWidget] = {}
        for difficulty in difficulty_names():
            own = _table(records(difficulty), watch)
            lines = everyones.get(difficulty)
            self._tables[OWN, difficulty] = own
            self._tables[EVERYONE, difficulty] = BestsTable(lines, _ROWS) if lines else own
        for table in dict.fromkeys(self._tables.values()):
            self._stack.add_page(table)
        difficulties = Switcher(difficulty_names())
        difficulties.chosen.connect(self._choose_difficulty)
        difficulties.buttons[first].click()
        switchers = row(difficulties, spacing=24)
        if everyones:
            owners = Switcher({EVERYONE: tr("Everyone"), OWN: tr("Only mine")})
            owners.chosen.connect(self._choose_whose)
            owners.show_choice(whose)
            switchers.addWidget(owners)
        self.setLayout(column(switchers, self._stack, spacing=12))

    @property
    def table(self) -> QWidget:
        """The table that is chosen."""
        return self._tables[self._whose, self._difficulty]

    def _choose_difficulty(self, difficulty: str) -> None:
        self._difficulty = difficulty
        self._stack.show_page(self.table)

    def _choose_whose(self, whose: str) -> None:
        self._whose = whose
        self._stack.show_page(self.table)


def _table(records: Sequence[CrabRecord], watch: Callable[[CrabRecord], None]) -> QWidget:
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    for index in range(PLACES):
        record = records[index] if index < len(records) else None
        name = label(record.details.name if record else "–")
        name.setFixedWidth(_NAME_WIDTH)
        score = label(local_number(record.score) if record else "", "heading")
        button = Button(tr("Watch number {} play").format(index + 1), "film", role="icon")
        button.setEnabled(bool(record and record.replay))
        if record:
            button.clicked.connect(partial(_watch, watch, record))
        player = column(name, spacing=0)
        if mark := speed_mark(record):
            player.addWidget(label(mark, "caption"))
        cells = label(f"{index + 1}.", "muted"), holder(player), score, button
        half, line = divmod(index, _ROWS)
        for place, cell in enumerate(cells):
            grid.addWidget(cell, line, half * len(cells) + place)
    return holder(grid)


def _watch(watch: Callable[[CrabRecord], None], record: CrabRecord, _checked: bool = False) -> None:
    watch(record)


def help_sections(keys: KeyNames) -> HelpSections:
    """Return the controls, and the rules that have no picture."""
    return [
        (
            tr("Keys"),
            tr("Walk with {first} or {second}. {pause} pauses, and {restart} restarts.").format_map(
                keys
            ),
        ),
        (
            tr("Finger or mouse"),
            tr(
                "Tap where to go, or hold and lead the crab. In the list of levels, a long press "
                "opens what a right click does."
            ),
        ),
        (
            tr("Lives and score"),
            tr(
                "Each level starts with three lives. Being eaten costs the level's points and {:,} "
                "more; what your score can't pay, your next worms do."
            ).format(PENALTY),
        ),
    ]
