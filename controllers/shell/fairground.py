"""Runs the fairground: the stalls, today's challenges, what is waiting, and who is playing."""

from collections.abc import Callable, Mapping
from datetime import datetime, time, timedelta
from functools import partial
from pathlib import Path
from typing import Protocol

from attrs import evolve
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.controllers.shell.window_commands import WindowCommands
from funfair.controllers.tab import Tab
from funfair.controllers.today import daily_flow
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.play.waiting import Waiting, challenge_day
from funfair.models.storage.kept_games import origin_slot
from funfair.models.today.challenge import Challenge
from funfair.models.today.diary import Diary
from funfair.views.fairground.help import help_sections
from funfair.views.fairground.page import TICKETS_IN_A_ROW, FairgroundPage
from funfair.views.fairground.ticket import TicketFace
from funfair.views.players.portrait import portrait_art
from funfair.views.shell.commands import Command, Commands
from funfair.views.shell.dialogs import HelpSections

WaitingGames = list[tuple[TabSpec, Waiting]]
"""What the store keeps unfinished, each with its game, the latest first."""


class Attractions(Protocol):
    """The window's controller, as the fairground sees it."""

    specs: list[TabSpec]
    own_commands: WindowCommands

    @property
    def tabs(self) -> Mapping[str, Tab]:
        """The tabs that have been built, by name."""

    def show_tab(self, name: str) -> Tab:
        """Go to a tab, and return its controller."""

    def play_challenge(self, challenge: Challenge) -> None:
        """Go to the game that a day's challenge is for, and play it."""


class Fairground(Tab):
    """Reads the store whenever it is shown, and builds no tab until one is chosen.

    Attributes:
        midnight: Fires when the day's challenges change.
    """

    def __init__(self, parent: QObject, services: Services, attractions: Attractions) -> None:
        super().__init__(parent, services)
        self._attractions = attractions
        self._specs = attractions.specs
        self._games = [spec for spec in self._specs if spec.has_challenges]
        self._first_waiting = 0
        self.view = FairgroundPage(self._specs, len(self._games))
        for spec, stall in zip(self._specs, self.view.stalls, strict=True):
            stall.clicked.connect(lambda _=False, name=spec.name: attractions.show_tab(name))
        self.midnight = QTimer(self, singleShot=True)
        self.midnight.setTimerType(Qt.TimerType.PreciseTimer)
        self.midnight.timeout.connect(self._refresh)
        services.players.changed.connect(self._show_player)
        self._show_player()

    def widget(self) -> QWidget:
        return self.view

    def take_focus(self) -> None:
        self.view.take_focus()

    def commands(self) -> Commands:
        commands = {Command.NEW: self._new_film}
        if self._games:
            commands[Command.CALENDAR] = self._show_calendar
        return commands

    def help(self) -> HelpSections:
        return self.services.controls.help_for(lambda _: help_sections())

    def take_dropped(self, path: Path) -> bool:
        """Hand a picture or a sound to the first tab, where films are made."""
        return self._attractions.show_tab(self._specs[0].name).take_dropped(path)

    def enter(self) -> None:
        self._refresh()

    def leave(self) -> None:
        """Go on waiting for midnight, if only the window was left and the page is still seen."""
        if not self.view.isVisible():
            self.midnight.stop()
            self._first_waiting = 0

    def close(self) -> None:
        self.midnight.stop()

    def progress_changed(self, replaced: bool) -> None:
        if self.view.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        kept = self._kept_games()
        self.view.show_tickets(self._challenge_faces(kept), self._waiting_faces(kept))
        now = datetime.now()
        midnight = datetime.combine(now.date() + timedelta(days=1), time())
        self.midnight.start(round(1000 * (midnight.timestamp() - now.timestamp())) + 1)

    def _show_player(self) -> None:
        players = self.services.players
        action: Callable[[], object]
        if players.name or players.others():
            title = players.current.shown_name
            caption = tr("Change player")
            name = tr("Who's playing? {}").format(title)
            action = partial(self.services.shell.run_command, Command.PLAYERS)
        else:
            title = tr("Who's playing?")
            caption = tr("Add your name")
            name = f"{title} {caption}"
            action = self._ask_own_name
        face = TicketFace(
            picture=portrait_art(players.current.picture),
            title=title,
            caption=caption,
            name=name,
            action=action,
        )
        self.view.player.show_face(face)

    def _ask_own_name(self) -> None:
        self._attractions.own_commands.show_players().ask_own_name()

    def _challenge_faces(self, kept: WaitingGames) -> list[TicketFace]:
        diary = Diary(self.services.store)
        today = daily_flow.today()
        streaks = diary.streaks([game.name for game in self._games], today)
        begun = [spec for spec, waiting in kept if waiting.day == today]
        faces = []
        for game in self._games:
            is_won = diary.has_won(Challenge(game.name, today))
            if is_won:
                title = tr("Won today")
                state = title
            elif game in begun:
                title = tr("Carry on")
                state = tr("Begun, and not won yet")
            else:
                title = tr("Play now")
                state = tr("Not won yet")
            days = streaks[game.name]
            streak = tr_n("{} day in a row", "{} days in a row", days).format(days)
            caption = streak if days else tr("Start a streak")
            name = tr("Today's challenge in {game}. {state}. {streak}.")
            face = TicketFace(
                picture=game.icon,
                title=title,
                mark="fairground/won" if is_won else "icons/play",
                caption=caption,
                caption_mark="fairground/flame" if days else "",
                name=name.format(game=tr(game.title), state=state, streak=caption),
                action=partial(self._play_today, game.name),
            )
            faces.append(face)
        return faces

    def _waiting_faces(self, kept: WaitingGames) -> list[TicketFace]:
        """Return a row's worth. If there are more, its last ticket leads on to them."""
        faces = self._unsaved_faces()
        faces += [self._waiting_face(spec, waiting) for spec, waiting in kept]
        if len(faces) <= TICKETS_IN_A_ROW:
            return faces
        if self._first_waiting >= len(faces):
            self._first_waiting = 0
        in_turn = faces[self._first_waiting :] + faces[: self._first_waiting]
        shown = in_turn[: TICKETS_IN_A_ROW - 1]
        more = TicketFace(
            picture="icons/more",
            title=tr("More"),
            caption=tr("{} in all").format(len(faces)),
            name=tr("More to carry on with"),
            action=self._show_more,
        )
        return [*shown, more]

    def _unsaved_faces(self) -> list[TicketFace]:
        faces = []
        for spec in self._specs:
            tab = self._attractions.tabs.get(spec.name)
            if tab is not None and tab.has_unsaved_work():
                faces.append(self._waiting_face(spec, Waiting("", tr("Unsaved work"))))
        return faces

    def _kept_games(self) -> WaitingGames:
        specs = {spec.name: spec for spec in self._specs}
        slots = {(game, slot): kept for game, slot, kept in self.services.store.filled_slots()}
        games = []
        for (game, slot), kept in slots.items():
            waiting = specs[game].waiting_in(slot, kept) if game in specs else None
            if waiting is not None:
                day = challenge_day(kept, slots.get((game, origin_slot(slot))))
                games.append((specs[game], evolve(waiting, day=day)))
        return games

    def _waiting_face(self, spec: TabSpec, waiting: Waiting) -> TicketFace:
        title = waiting.title
        caption = tr(spec.title)
        spoken = tr("Challenge of {}").format(waiting.day) if waiting.day else waiting.title
        if waiting.day == daily_flow.today():
            title = tr("Today's challenge")
        elif waiting.day is not None:
            title = tr("Challenge", "of another day")
            caption = waiting.day.isoformat()  # the title has no room for it
        return TicketFace(
            picture=spec.icon,
            title=title,
            caption=caption,
            name=tr("Carry on in {game}: {title}").format(game=tr(spec.title), title=spoken),
            action=partial(self._carry_on, spec.name, waiting.slot),
        )

    def _show_more(self) -> None:
        self._first_waiting += TICKETS_IN_A_ROW - 1
        self._refresh()

    def _carry_on(self, game: str, slot: str) -> None:
        tab = self._attractions.show_tab(game)
        if slot:
            tab.carry_on(slot)
        else:
            tab.show_unsaved_work()
        tab.take_focus()

    def _play_today(self, game: str) -> None:
        self._attractions.play_challenge(Challenge(game, daily_flow.today()))

    def _new_film(self) -> None:
        self._attractions.show_tab(self._specs[0].name)
        self.services.shell.run_command(Command.NEW)

    def _show_calendar(self) -> None:
        """Open the calendar of the game whose stall or challenge has the focus, or the first's."""
        chosen = self._games[0]
        for game, ticket in zip(self._games, self.view.challenges, strict=True):
            if self.view.focusWidget() in (ticket, self.view.stalls[self._specs.index(game)]):
                chosen = game
        self._attractions.own_commands.show_calendar(chosen)
