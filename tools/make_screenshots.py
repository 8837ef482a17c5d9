"""Takes the manual's pictures from the real window: `python tools/make_screenshots.py [NAME…]`."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import chain, islice
from pathlib import Path

from attrs import evolve
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from funfair.app.display import start_qt
from funfair.app.documents import read_unverified
from funfair.app.gui import create_window
from funfair.controllers.play.clock import Clock
from funfair.controllers.services.notices import Topic
from funfair.controllers.shell.window import WindowController
from funfair.controllers.tab import Tab
from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.get_home.wall_kinds import MetKinds, WallKind
from funfair.models.gravity.catalogue import shipped_replay
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Door, Orb, Start, Switch
from funfair.models.gravity.obstacles.solids import Spike, Wall
from funfair.models.gravity.replay import GravityReplay
from funfair.models.i18n.catalogs import ENGLISH
from funfair.models.level.pack import Pack
from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.players.player import Player
from funfair.models.realtime.inputs import Inputs
from funfair.models.results.results_file import SentResults, SentRun
from funfair.models.storage.kept_games import KeptGames
from funfair.models.text.decoding import TextFile
from funfair.models.today.challenge import Challenge
from funfair.models.today.diary import DayDetails, Diary

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
WINDOW_SIZE = (1240, 760)
SETTLE_MILLISECONDS = 400
CLOCK_STEPS_PER_SECOND = 60
TUTORIAL_ITEMS = (
    Start(x=100, y=100),
    Orb(x=700, y=120),
    Wall(x=380, y=0, width=40, height=400),
    Spike(x=560, y=260, width=240, height=30),
    Door(x=380, y=400, width=40, height=200),
    Switch(x=100, y=500),
)


def run(controller: WindowController, seconds: float) -> None:
    """Let time pass on the window's clocks."""
    for _ in range(round(seconds * CLOCK_STEPS_PER_SECOND)):
        for clock in controller.findChildren(Clock):
            clock.advance(1 / CLOCK_STEPS_PER_SECOND)


def fairground(controller: WindowController) -> None:
    """The front door, with a streak under way and two games waiting."""
    services = controller.services
    services.players.rename("Ada")
    services.players.add("Bo", "owl")
    for days_ago in range(4):
        challenge = Challenge("crab", date.today() - timedelta(days=days_ago))
        Diary(services.store).add(challenge, 100, DayDetails(on_the_day=True))
    journey = GetHomeReplay(seed=1, mode="journey", round=8)
    KeptGames(services.store, "get_home", GetHomeReplay).keep("journey", journey)
    run = shipped_replay(9)
    KeptGames(services.store, "gravity", GravityReplay).keep(f"run/{run.levels[0].identity()}", run)
    controller.show_tab("fairground").enter()


def animation_player(controller: WindowController) -> None:
    """The opening example."""
    controller.show_tab("animation")
    run(controller, 1)


def _wait_while(is_busy: Callable[[], bool]) -> None:
    """Sleep as well as wait, since Qt's wait holds up Python's other threads."""
    while is_busy():
        time.sleep(0.05)
        QTest.qWait(1)
    QTest.qWait(SETTLE_MILLISECONDS)


def _example_in_studio(controller: WindowController, name: str, frame: int) -> Tab:
    tab = controller.show_tab("animation")
    controller.opener.open_example(name)
    _wait_while(lambda: controller.opener.busy)
    tab.set_editing(True)
    _wait_while(lambda: tab.studio.editor.loading or tab.preview.busy)
    tab.transport_controller.stop_at(frame)
    return tab


def studio(controller: WindowController) -> None:
    """The tutorial's film in the studio, with the figure selected."""
    tab = _example_in_studio(controller, "walk.txt", 128)
    tab.studio.edits.select_elements([tab.preview.state.text.script.names["walker"]])


def water_cycle(controller: WindowController) -> None:
    """The scenes tutorial's film in the studio, as its camera follows the cloud."""
    tab = _example_in_studio(controller, "water-cycle.txt", 300)
    _wait_while(lambda: tab.studio.strip_controller.thumbnails.busy)


def water_cycle_rain(controller: WindowController) -> None:
    """The last scene of that film, in the player."""
    tab = controller.show_tab("animation")
    controller.opener.open_example("water-cycle.txt")
    _wait_while(lambda: controller.opener.busy)
    tab.transport_controller.stop_at(570)


def logo(controller: WindowController) -> None:
    """The logo tutorial's drawing, with its entrances under way."""
    tab = controller.show_tab("animation")
    controller.opener.open_file(IMAGES / "big-top.svg")
    while "lights" not in tab.text():
        QTest.qWait(SETTLE_MILLISECONDS)
    actions = {action.text(): action for action in tab.page.findChildren(QAction)}
    steps = (("fair", 1, "Slide from Below"), ("title", 16, "Pop"), ("lights", 31, "Draw On"))
    for name, frame, entrance in steps:
        _wait_while(lambda: tab.preview.busy)
        tab.transport_controller.stop_at(frame)
        tab.studio.edits.select_elements([tab.preview.state.text.script.names[name]])
        actions[entrance].trigger()
    QTest.qWait(SETTLE_MILLISECONDS)
    controller.services.notices.withdraw(Topic.STUDIO)
    tab.transport_controller.stop_at(50)


def export(controller: WindowController) -> QWidget:
    """The export dialog on the opening example, with a WebP fitted under 5 MB."""
    controller.show_tab("animation").page.export.click()
    dialog = controller.exporter.dialog
    dialog.choose_format(".webp")
    dialog.sizes.limit.setCurrentText("5 MB")
    _wait_while(lambda: not dialog.estimate.text().startswith("About"))
    return dialog


def get_home(controller: WindowController) -> None:
    """A later round of a journey, under way."""
    tab = controller.show_tab("get_home")
    tab.page.modes.buttons["journey"].click()
    tab.play.keeper.games.keep("journey", GetHomeReplay(seed=1, mode="journey", round=8))
    for kind in WallKind:
        MetKinds(controller.services.store).add(kind)
    tab.deal()
    tab.play.resume()
    run(controller, 0.7)


def crab(controller: WindowController) -> None:
    """The careful bot at work, with the title card hidden."""
    tab = controller.show_tab("crab")
    run(controller, 11)
    tab.page.stage.show_card(None)
    tab.page.show_progress(())


def crab_coast(controller: WindowController) -> None:
    """The level select, on the coast."""
    page = controller.show_tab("crab").page
    buttons = {button.text(): button for button in page.stage.cards.buttons}
    buttons["The Coast"].click()


def gravity_ball(controller: WindowController) -> None:
    """A level of the second chapter, part way through its winning run."""
    tab = controller.show_tab("gravity")
    tab.player.play.begin(_first_part(shipped_replay(9), 200), "")
    tab.player.play.resume()
    run(controller, 0.3)


def _first_part(replay: GravityReplay, ticks: int) -> GravityReplay:
    inputs = Inputs.of((control, 1) for control in islice(replay.inputs, ticks))
    return evolve(replay.rewound(), inputs=inputs)


def _some_levels() -> list[GravityLevel]:
    """Return five levels, each with its proof, to stand for a user's own levels."""
    replays = [shipped_replay(index) for index in (2, 6, 11, 13, 19)]
    return [evolve(replay.levels[0], proof=replay.as_proof()) for replay in replays]


def my_levels(controller: WindowController) -> None:
    """Five levels in the library."""
    library = controller.show_tab("gravity").player.levels.library
    for level in _some_levels():
        library.mine.add(level)
    controller.services.notices.withdraw(Topic.SAVED)
    library.mine.show()


def pack(controller: WindowController) -> None:
    """A pack that has just been opened."""
    text = Pack.of(_some_levels(), "First five", "Ada").to_text()
    controller.open_document(read_unverified(TextFile(text)))
    while controller.current.player.levels.library.packs.checker.busy:
        time.sleep(0.05)
        QTest.qWait(1)


def pack_ending(controller: WindowController) -> None:
    """The win that completes a pack."""
    pack(controller)
    player = controller.current.player
    first, *others = [GravityReplay.run_proof(level, lambda _: None) for level in _some_levels()]
    for proof in others:
        player.campaign.add_win(evolve(proof, helped=None), deaths=0, speed=1.0)
    controller.current.page.sheet.buttons[0].click()
    player.play.resume()
    player.play.loop.play_from(iter(first.inputs))
    run(controller, first.inputs.ticks / first.TICKS_PER_SECOND + 3)
    QTest.qWait(2 * SETTLE_MILLISECONDS)  # for most of the confetti to fall


def class_table(controller: WindowController) -> None:
    """The table of a class, whose runs are the levels' proofs."""
    pack = Pack.of(_some_levels(), "First five", "Ada")
    folder = controller.services.files.folder / "handed in"
    folder.mkdir()
    (folder / "first-five.pack").write_text(pack.to_text(), "utf-8")
    (folder / "homework.docx").write_bytes(b"PK")
    for number, name in enumerate(("Amir", "Bo", "Chloé", "Dev", "Emma", "Femi", "Gus")):
        runs = []
        for index, level in enumerate(pack.levels[: 5 - number % 3]):
            proof = GravityReplay.read_proof(level)
            speed = 0.5 if (number + index) % 6 == 4 else None
            runs.append(SentRun.of(level, evolve(proof, speed=speed)))
        sent = SentResults.of(pack, Player(number=number, name=name), runs)
        (folder / sent.file_name()).write_text(sent.to_text(), "utf-8")
    classroom = controller.show_tab("gravity").player.levels.classroom
    controller.drop_files([folder])
    _wait_while(lambda: controller.opener.busy or classroom.busy)


def race(controller: WindowController) -> None:
    """A race that the player began half a second late."""
    rival = evolve(shipped_replay(1), player="Bo", helped=None)
    controller.open_document(read_unverified(TextFile(rival.to_text())))
    play = controller.current.player.play
    controller.current.page.stage.cards.buttons[1].click()
    play.resume()
    play.loop.play_from(chain(["N"] * 60, rival.inputs))
    run(controller, 3)


def sandbox_building(controller: WindowController) -> None:
    """The tutorial's level, half made: it has a door, but no switch yet."""
    tab = controller.show_tab("gravity")
    tab.edit(GravityLevel(name="The Gatehouse", items=TUTORIAL_ITEMS[:-1]))
    tab.editor.select({len(TUTORIAL_ITEMS) - 2})


def sandbox_proven(controller: WindowController) -> None:
    """The tutorial's level, finished and proven."""
    tab = controller.show_tab("gravity")
    tab.edit(GravityLevel(name="The Gatehouse", items=TUTORIAL_ITEMS))
    tab.editor.proving.toggle()
    while tab.editor.proving.prover.busy:
        time.sleep(0.05)
        QTest.qWait(1)


def cache_noisettes(controller: WindowController) -> None:
    """A puzzle with all four squirrels."""
    controller.show_tab("noisettes").player.levels.play_unknown(shipped_levels()[49])


def players(controller: WindowController) -> QWidget:
    """Who's playing, in a family of four."""
    controller.show_tab("get_home")
    controller.services.players.rename("Ada")
    for name, picture in (("Bo", "squirrel"), ("Grandad", "owl"), ("Zoë", "rocket")):
        controller.services.players.add(name, picture)
    return controller.own_commands.show_players().dialog


SCENES: tuple[Callable[[WindowController], QWidget | None], ...] = (
    fairground,
    animation_player,
    studio,
    water_cycle,
    water_cycle_rain,
    logo,
    export,
    get_home,
    crab,
    crab_coast,
    gravity_ball,
    sandbox_building,
    sandbox_proven,
    my_levels,
    pack,
    pack_ending,
    class_table,
    race,
    players,
    cache_noisettes,
)


@contextmanager
def fresh_window() -> Iterator[WindowController]:
    """Yield a window in English with no saved progress, whose clocks are run by hand."""
    start_qt(windowless=True)
    Clock.by_hand = True
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FUNFAIR_HOME=home, FUNFAIR_NO_SOUND="1")
        controller = create_window(ENGLISH)
        controller.services.seeds.new_seed = lambda: 5
        controller.services.preferences.last_tab = "animation"
        controller.show()
        controller.window.showNormal()  # it is maximised on a screen as small as the offscreen one
        controller.window.resize(*WINDOW_SIZE)
        QTest.qWait(SETTLE_MILLISECONDS)
        yield controller
        controller.exporter.close()
        for tab in controller.tabs.values():
            tab.close()
        controller.close_services()
        controller.window.hide()


def main(wanted: list[str]) -> None:
    """Take the named pictures, or all of them."""
    for scene in SCENES:
        name = scene.__name__.replace("_", "-")
        if name in wanted or not wanted:
            with fresh_window() as controller:
                dialog = scene(controller)
                subject = controller.window if dialog is None else dialog
                QTest.qWait(SETTLE_MILLISECONDS)
                subject.grab().save(str(IMAGES / f"{name}.png"))


if __name__ == "__main__":
    main(sys.argv[1:])
