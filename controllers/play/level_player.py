"""Plays levels, in any game that has them: the picker, result cards, races and opening files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Generic

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from funfair.controllers.play.classroom.classroom import Classroom
from funfair.controllers.play.level_arrivals import LevelArrivals
from funfair.controllers.play.level_bests import LevelBests
from funfair.controllers.play.level_game import LevelGame
from funfair.controllers.play.level_picker import LevelPicker
from funfair.controllers.play.library.keep_offer import KeepOffer
from funfair.controllers.play.library.library import Library
from funfair.controllers.play.race_result import offer_choices
from funfair.controllers.play.screens import Screen
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.controllers.today.daily_flow import DailyFlow
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr
from funfair.models.level.level_replay import LevelReplay, LevelT
from funfair.models.level.pack import Pack
from funfair.models.level.proof import NoProofError
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import (
    AnotherLevel,
    FromEditor,
    FromEndless,
    FromPack,
    NextLevel,
    Origin,
)
from funfair.models.play.stored_origin import StoredOrigin
from funfair.models.realtime.replay import Replay
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card
from funfair.views.stage.next_choices import NextChoices
from funfair.views.stage.race_cards import with_awards
from funfair.views.widgets.picker import Picker


class LevelPlayer(QObject, Generic[LevelT]):
    """Every level starts here, with a `PlayContext`, and every result card is made here.

    Attributes:
        edit_wanted: Emitted with a level and its file, or two Nones for the editor as it was left.
        proof_runner: Runs a level's proof before it is shown.
    """

    edit_wanted = Signal(object, object)

    def __init__(self, parent: QObject, services: Services, game: LevelGame[LevelT]) -> None:
        super().__init__(parent)
        self.catalogue = game.catalogue
        self.bests = LevelBests(self, game, services)
        self.library = Library(self, services, game.page, game.catalogue, self)
        self.classroom = Classroom(
            self, game, self.library.packs, services.files, services.notices, services.shell
        )
        self.picker = LevelPicker(game, self.library, self)
        self.arrivals = LevelArrivals(game.catalogue, self.library)
        self.daily = DailyFlow[LevelT](
            self,
            page=game.page,
            game=game.catalogue.game,
            make=game.catalogue.daily_level,
            play=self.play,
            notices=services.notices,
            shell=services.shell,
            store=services.store,
        )
        self.proof_runner = Worker(self)
        self._game = game
        self._notices = services.notices
        self._seeds = services.seeds
        self._shell = services.shell
        self._picked_file: Path | None = None
        self._keep_offer = KeepOffer(game.page, game.run, self.library.mine)
        self._show_picker_again: Callable[[], None] = self.show_picker
        game.screens.changed.connect(self._screen_changed)

    @property
    def context(self) -> PlayContext[LevelT]:
        """The context of what is on the stage."""
        return self._game.run.context

    @property
    def level(self) -> LevelT:
        """The level on the stage."""
        return self._game.level

    @property
    def on_trial(self) -> bool:
        """Whether the level on the stage is the editor's."""
        return isinstance(self.context.origin, FromEditor)

    @property
    def two_players(self) -> bool:
        """Whether the levels that are chosen from now on are for two players."""
        return self._game.two_players

    # Starting a level

    def play(self, level: LevelT, origin: Origin) -> None:
        """Play a level whose origin is known."""
        self._begin(PlayContext(level, origin))

    def play_unknown(self, level: LevelT) -> None:
        """Play a level that has come with no origin, such as a code that was pasted."""
        self.play(level, self.arrivals.origin_of([level]))

    def resume(self, level: LevelT, stored: StoredOrigin) -> None:
        """Go on with an unfinished level, from wherever it first came."""
        context = PlayContext(level, self.arrivals.restored_origin(level, stored))
        self._begin(self.arrivals.with_own_file(context))

    def play_today(self) -> None:
        """Play today's challenge."""
        self.daily.play_todays()

    def show_todays_bests(self) -> None:
        """Show everyone's bests at today's challenge, as soon as its level has been made."""

        def show(level: LevelT, origin: Origin) -> None:
            self.bests.show(PlayContext(level, origin), partial(self.show_picker, tr("Endless")))

        self.daily.with_todays(show)

    def play_endless(self, grade: str) -> None:
        """Make a new level, and play it."""
        make = partial(self.catalogue.generate, self._seeds.new_seed(), grade)
        play = partial(self.play, origin=FromEndless(grade))
        if self.catalogue.generates_at_once:
            play(make(lambda _: None))
        else:
            self.daily.make_and_play(make, play)

    def play_own_file(self, path: Path) -> None:
        """Play one of My Levels. The window reads it like any file, and hands it to `open`."""
        self._picked_file = path
        self._shell.open_file(path)

    def try_level(self, level: LevelT) -> None:
        """Play the editor's level."""
        self.play(level, FromEditor())

    def open(self, document: Document) -> None:
        """Show a pack or a class's results, play a level, or offer a replay."""
        was_picked = document.path is not None and document.path == self._picked_file
        self._picked_file = None
        if isinstance(document.value, Pack):
            if not self.classroom.open_pack(document):
                self.library.packs.open(document)
            return
        if document.format.role == "results":
            self.classroom.open_results(document)
            return
        self.catalogue.reload()
        if isinstance(document.value, LevelReplay):
            self._offer(document.value)
        elif was_picked:
            self._begin(self.arrivals.context_of_file(document))
        else:
            self._game.begin(self.arrivals.context_of_file(document))
        self._notices.tell_warnings(document.name, document.warnings)

    def _begin(self, context: PlayContext[LevelT]) -> None:
        """Begin a level for as many players as the picker is set to."""
        two_players = self._game.two_players and context.origin.allows_two_players
        self._game.begin(evolve(context, two_players=two_players))

    def _offer(self, replay: LevelReplay[Any, LevelT]) -> None:
        context = self.arrivals.context_of_replay(replay)
        race = partial(
            self._game.begin, PlayContext(replay.levels[0], context.origin, rival=replay)
        )
        play_alone = partial(self._play_level_of, replay)
        self._game.offer(context, replay, offer_choices(race, play_alone))

    def _play_level_of(self, replay: LevelReplay[Any, LevelT]) -> None:
        """Make the context afresh: the date, or My Levels, may have changed since the offer."""
        self._game.begin(self.arrivals.context_of_replay(replay))

    # Ending a level

    def finish(self, is_won: bool) -> Card:
        """Record the level that has just ended, and return its result card."""
        self._game.run.end()
        choices = self.next_choices()
        if is_won:
            calendar = self.daily.note_win(self.context, self._game.daily_result())
            choices = evolve(choices, calendar=calendar, onwards=self._onwards_choice())
        if self.context.is_race:
            card = self._game.race_card(choices)
            if is_won and self.context.has_local_rival:
                card = with_awards(card, self._game.result_card(choices).body)
        else:
            card = self._game.result_card(choices)
        if is_won:
            card = self._record_win(card)
        if self.context.is_race or card.aside is not None:  # neither card has room for more
            return card
        return self.bests.on_card(card, self.context, choices.level_list.action)

    def _record_win(self, card: Card) -> Card:
        """Record a win, and return its card, with the ending of any pack that it completes."""
        was_won = bool(self.catalogue.own_wins(self.level))
        self._game.record()
        if was_won or self.on_trial or not self.catalogue.own_wins(self.level):
            return card
        packs = self.library.packs.in_reach(self.context.origin)
        return self.library.endings.after_first_win(card, self.level, packs)

    def next_choices(self) -> NextChoices:
        """Return the ways out of the level on the stage, as a pause card has them."""
        origin = self.context.origin
        if isinstance(origin, FromPack):
            go_back = partial(self.library.packs.go_back_to, origin)
            level_list = Choice(tr("Back to the pack"), go_back, "levels")
        else:
            level_list = Choice(tr("Level select"), self.show_picker, "levels")
        edit = None
        if self.catalogue.has_editor and not origin.is_shipped:
            edit = Choice(tr("Edit this level (F5)"), self.edit, "edit")
        return NextChoices(origin=origin, level_list=level_list, edit=edit)

    def _onwards_choice(self) -> Choice | None:
        origin = self.context.origin
        if isinstance(origin, FromPack) and not self.context.two_players:
            return self.library.packs.onwards_from(origin)
        step = origin.next_step()
        if isinstance(step, NextLevel):
            return Choice(tr("Next level"), partial(self.play, step.level, step.origin), "right")
        if isinstance(step, AnotherLevel):
            return Choice(tr("Another"), partial(self.play_endless, step.grade), "dice")
        return None

    # Watching

    def watch(
        self, level: LevelT, origin: Origin, go_back: Callable[[], object], replay: Replay[Any]
    ) -> None:
        """Play a replay of a level, until the player wants to go back."""
        context = PlayContext(level.fresh_copy(), origin, two_players=self._game.two_players)
        self._game.watch(context, replay, go_back)

    def has_solution(self) -> bool:
        """Return whether there may be a win of the level on the stage to show."""
        return bool(self.level.proof) or self.catalogue.solution(self.level) is not None

    def show_solution(self) -> None:
        """Show how the level on the stage is won, and then go back to playing it."""
        context = evolve(self.context, rival=None, rival_name="")
        watch = partial(self._game.watch, context, go_back=partial(self._game.begin, context))
        self._find_solution(self.level, watch)

    def _find_solution(self, level: LevelT, use: Callable[[Replay[Any]], object]) -> None:
        """Pass on a win that ships with a level, or else its proof once that has won."""

        def proof_ran(outcome: Replay[Any] | NoProofError) -> None:
            if isinstance(outcome, NoProofError):
                message = tr("There is nothing to show: {}.").format(outcome)
                self._notices.tell(message, Topic.OPENING)
            else:
                use(outcome)

        if solution := self.catalogue.solution(level):
            use(solution)
        else:
            run_proof = partial(self.catalogue.replay_type.run_proof, level)
            self.proof_runner.start(run_proof, proof_ran, (NoProofError,))

    def watch_on_trial(self, level: LevelT, run: LevelReplay[Any, LevelT]) -> None:
        """Play a run at the editor's level, and then go back to the editor."""

        def go_back() -> None:
            self.try_level(level)
            self.edit()

        self._game.watch(PlayContext(level, FromEditor()), evolve(run, levels=(level,)), go_back)

    # The picker and the editor

    def show_picker(self, group: str = "") -> None:
        """Cover the game with the picker, open at a group or else at the level on the stage."""
        self._cover(self.catalogue.picker_title(), partial(self.picker.build, group))

    def show_best_runs(self, go_back: Callable[[], object]) -> None:
        """Cover the game with a picker whose tiles play the best run, or else a solution."""

        def watch_best_run(level: LevelT, origin: Origin) -> None:
            watch = partial(self.watch, level, origin, go_back)
            if run := self.catalogue.best_run(level):
                watch(run)
            else:
                self._find_solution(level, watch)

        build = partial(self.picker.build_for_watching, watch_best_run)
        self._cover(tr("Watch your best runs"), build)

    def _cover(self, title: str, build: Callable[[], Picker]) -> None:
        """Cover the game with a picker. It is built again if the results change meanwhile."""
        self._show_picker_again = partial(self._cover, title, build)
        self.proof_runner.cancel()
        self._game.pause_for_picker()
        self.catalogue.reload()
        self.bests.reload()
        self._game.page.show_picker(title, build(), self._game.return_from_picker)

    def edit(self) -> None:
        """Go back to the editor, or to it with the level on the stage."""
        if self.on_trial or self._game.screens.screen is Screen.TITLE:
            self.edit_wanted.emit(None, None)
        else:
            self.open_editor(self.level, self.context.path)

    def open_editor(self, level: LevelT, path: Path | None) -> None:
        """Open the editor on a level, and on its file if it has one."""
        self.edit_wanted.emit(level, path)

    # Keeping up to date

    def enter(self) -> None:
        """Show any change in My Levels: the user is back, perhaps from the editor."""
        self.library.mine.refresh_if_stale()

    def leave(self) -> None:
        """Drop a proof that is still being run: the user has moved on."""
        self.proof_runner.cancel()

    def close(self) -> None:
        """Stop marking a class's runs: the window is closing."""
        self.classroom.close()

    def progress_changed(self) -> None:
        """Show imported or erased results, in the picker too if that is in front."""
        if self._game.screens.in_front is Screen.PICKER:
            self._show_picker_again()  # which reads the results too
        else:
            self.catalogue.reload()

    def _screen_changed(self) -> None:
        """Drop whatever was on its way, since the player has moved on."""
        self.daily.cancel()
        self.proof_runner.cancel()
        self._keep_offer.update(self._game.screens.is_watching)
