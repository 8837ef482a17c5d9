"""The way to every screen, in any language."""

from datetime import date

from attrs import evolve
from classroom import Lesson
from household import join, win_gravity, win_puzzle
from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QMessageBox,
)

from funfair.app.documents import read_unverified
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.preferences import Preferences
from funfair.models.crab.generator import generate as generate_beach
from funfair.models.crab.level import CrabLevel, Rock
from funfair.models.export.fitting import Fit, Settings
from funfair.models.get_home.formats import GetHomeReplay, daily_round
from funfair.models.gravity.catalogue import shipped_levels as gravity_levels
from funfair.models.gravity.catalogue import shipped_replay
from funfair.models.i18n.translation import tr
from funfair.models.level.pack import Pack
from funfair.models.noisettes.catalogue import shipped_levels as puzzles
from funfair.models.noisettes.replay import recorded
from funfair.models.noisettes.solver import solve
from funfair.models.play.origins import FromDaily
from funfair.models.players import progress_file
from funfair.models.players.player import Presence
from funfair.models.realtime.pad import Pad, PadReading
from funfair.models.storage.changes import Changes
from funfair.models.storage.store import Result
from funfair.models.text.decoding import TextFile
from funfair.views.animation.import_report import ImportReport
from funfair.views.animation.properties.controls import StepBox
from funfair.views.animation.scenes.seconds_dialog import SecondsDialog
from funfair.views.animation.studio.side_panes import PROPERTIES, TIMELINE
from funfair.views.export.preview import ExportPreview
from funfair.views.shell.commands import Command
from funfair.views.shell.dialogs import ask, show_failure
from funfair.views.style.theme import COMPACT, look
from funfair.views.widgets.report_dialog import ReportDialog

NETBOOK = QSize(1024, 560)  # a screen of 1024×600, less the title bar


def lose_at_get_home(app):
    app.press("Space")
    app.run(30, step=0.1)
    assert app.card is not None


def start_a_gravity_level(app):
    app.tab.player.levels.play_unknown(gravity_levels()[0])


def win_at_gravity(app):
    start_a_gravity_level(app)
    player = app.tab.player
    app.press("Space")
    player.play.loop.play_from(iter(shipped_replay(0).inputs))
    app.run(10, step=0.1)
    assert player.campaign.orbs


def choose_the_last_tool(app):
    palette = app.tab.page.palette_list
    palette.setCurrentRow(palette.count() - 1)


def select_a_rock(app):
    app.tab.edit(CrabLevel(items=(Rock(x=600, y=400),)))
    app.window.commands[Command.SELECT_ALL].trigger()
    assert app.tab.editor.selection.indexes == {0}


def win_a_puzzle(app):
    for move in solve(puzzles()[0].start):
        app.tab.player.board_input.moved.emit(move)
    assert app.card is not None


def complete_a_pack_of_puzzles(app):
    open_text(app, Pack.of([puzzles()[0]], "Funfair", "").to_text())
    app.qtbot.waitUntil(lambda: not app.tab.player.levels.library.packs.checker.busy)
    app.button(tr("Play")).click()
    win_a_puzzle(app)
    assert app.card.aside is not None


def open_a_puzzle_replay(app):
    open_text(app, recorded(puzzles()[0], solve(puzzles()[0].start)).to_text())


def open_text(app, text):
    app.controller.open_document(read_unverified(TextFile(text)))


def open_a_pack(app):
    open_text(app, Pack.of([evolve(gravity_levels()[0], proof="D*200")], "Funfair", "").to_text())
    app.qtbot.waitUntil(lambda: not app.tab.player.levels.library.packs.checker.busy)


def complete_a_pack(app):
    open_a_pack(app)
    app.button(tr("Play")).click()
    app.press("Space")
    app.tab.player.play.loop.play_from(iter(shipped_replay(0).inputs))
    app.run(10, step=0.1)
    assert app.card.aside is not None


def open_a_class(app):
    lesson = Lesson(name="Funfair")
    folder = app.services.files.folder / "handed in"
    lesson.write_pack(folder)
    lesson.write_results(folder, "Bo", [lesson.run(0, speed=0.5), lesson.losing_run(1)])
    app.drop(folder)
    app.qtbot.waitUntil(lambda: not app.tab.player.levels.classroom.busy, timeout=60_000)


def keep_many_levels(app):
    for number in range(40):
        app.tab.player.levels.library.mine.add(evolve(gravity_levels()[0], name=str(number)))
    app.services.notices.withdraw(Topic.SAVED)


def open_a_long_pack(app):
    level = evolve(gravity_levels()[0], proof="D*200")
    levels = [evolve(level, name=str(number)) for number in range(30)]
    open_text(app, Pack.of(levels, "Funfair", "").to_text())
    app.qtbot.waitUntil(lambda: not app.tab.player.levels.library.packs.checker.busy)


def open_a_film_of_scenes(app):
    open_text(app, "speed: 9\nScene\nname: 1\nduration: 2s\nScene\nname: 2\nduration: 2s\n")


def ask_a_long_question(app):
    """Leave up a question that has the longest answers, and quotes a long file name."""
    app.monkeypatch.setattr(QMessageBox, "exec", QMessageBox.open)
    app.monkeypatch.setattr(QMessageBox, "deleteLater", lambda _: None)
    texts = ("Start from that pack", "Go on without them", "Save them first", "Cancel")
    question = tr("{} has changes that aren't saved.").format("/" + "W" * 250 + ".txt")
    ask(app.window, question, {text: tr(text) for text in texts})


def crash(app):
    text = tr("Funfair met a fault of its own, and has paused. Your progress is safe.")
    text += "\n\n" + tr("The details are in {}.").format("/folder" * 20 + "/errors.log")
    show_failure(app.window, text, "1\n" * 99)


def show_a_report(app):
    ReportDialog(app.window, tr("What was left out")).present("1\n" * 99)


def keep_a_level(app):
    app.tab.player.levels.library.mine.add(gravity_levels()[0])
    app.services.notices.withdraw(Topic.SAVED)


def rename_it(app):
    app.tab.page.sheet.card.body.buttons[1].setFocus()
    app.press("F2")


def open_a_replay(app):
    open_text(app, shipped_replay(0).to_text())


def finish_the_race(app):
    app.press("Space")
    app.tab.player.play.loop.play_from(iter(shipped_replay(0).inputs))
    app.run(3, step=0.1)
    assert app.card.title == tr("A dead heat")


def bring_in_others(app):
    """Add a player with the widest of names, who has a result in every game."""
    store = join(app, "Ж" * 40)
    win_gravity(store, gravity_levels()[0], ("D", 200), speed=0.5)
    win_puzzle(store, puzzles()[0], stars=2, help_taken=1)
    store.add(Result("get_home", "journey", 12), *[Result("crab", "normal", 19_000)] * 9)


def open_the_bests(app):
    app.tab.page.sheet.card.body.buttons[0].setFocus()
    app.press("B")


def take_up_a_pad(app):
    gamepads = app.services.controls.gamepads
    gamepads.in_use = gamepads.players[0] = Pad(PadReading())
    gamepads.changed.emit()


def reach_a_late_round(app):
    app.tab.play.begin(GetHomeReplay(seed=1, mode="journey", round=15, score=12345), "")


def have_a_long_streak(app):
    results = Result("get_home", "journey", 23), Result("get_home", "journey-score", 12_345)
    app.services.store.add(*results)
    app.tab.progress_changed(replaced=False)


def play_a_sunday(app):
    day = date(2026, 1, 4)
    app.tab.play_round(daily_round(day), FromDaily(day, begun_on=day))


def practise_a_round(app):
    app.button(tr("Practice")).click()
    app.press("Space")
    assert app.tab.practice.is_on


def play_a_made_beach(app):
    app.tab.player.levels.play_unknown(generate_beach(1, "medium").levels[0])


def be_eaten(app):
    app.press("Space")
    game = app.tab.player.play.game
    game.otters[0].x, game.otters[0].y = game.crab.place
    app.run(3, step=0.25)
    assert app.card.title == tr("Eaten!")


def play_together(app):
    campaign = app.tab.player.campaign
    campaign.together = True
    campaign.take_scene_before(0)
    run = shipped_replay(0)
    campaign.add_win(run, 0, 0.5)  # so that the board has all of its lines
    start_a_gravity_level(app)


def select_a_wall(app):
    app.tab.edit(gravity_levels()[1])
    app.press("PgDown", "PgDown", "PgDown")


def open_a_faulty_film(app):
    open_text(app, "frames: 9\nCircle\nr: big\n")


def select_in_a_film(app):
    """Select a shape that has a field of nearly every kind."""
    open_text(app, "frames: 9\nspeed: 9\nLine\nendX: 90\ndash: 4\nMove\nstart: 1\nend: 9\nx: 50\n")
    app.tab.playback.pause()
    app.tab.playback.seek(5)
    app.qtbot.waitUntil(lambda: not app.tab.preview.busy)
    app.tab.studio.edits.select_elements([0])


def choose_an_effect(app):
    app.tab.studio.timeline.lanes.choose_effect(0)


def crowd_the_studio(app):
    """Show a strip of scenes, a selection and several problems."""
    scene = "Scene\nduration: 2s\nRect\nwidth: wide\nMove\nstart: 1\nduration: 1s\nx: 90\n"
    open_text(app, "speed: 9\nsize: 320, 200\n" + scene * 5)
    app.tab.playback.pause()
    app.qtbot.waitUntil(lambda: not app.tab.preview.busy)
    app.tab.studio.edits.select_elements([1])


def show_pane(name):
    """In a short window, the studio shows one pane at a time."""
    return lambda app: app.tab.studio.panes.reveal(name)


def wait_for_properties(app):
    """The film's own properties are filled in a moment after the studio opens."""
    app.qtbot.waitUntil(lambda: any(box.isVisible() for box in app.window.findChildren(StepBox)))


def ask_for_seconds(app):
    """Open the dialog as the studio does, but without waiting for an answer."""
    question = tr("Seconds to remove, from the playhead on:")
    SecondsDialog(app.tab.page, tr("Remove Time"), question, 9).open()


def import_a_drawing(app):
    path = app.services.files.folder / "42.svg"
    shapes = '<rect width="9" height="9"/><foreignObject width="9" height="9"/>'
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shapes}</svg>')
    app.open(path)
    app.qtbot.waitUntil(lambda: not app.tab.preview.busy)
    assert app.window.findChild(ImportReport).isVisible()


def fill_the_fairground(app):
    app.services.players.add("W" * 40, "owl")
    app.services.players.rename("M" * 40)
    for number in range(5):
        app.services.store.save("gravity", f"run/{number}", f"name: {number} <b>Room</b> & more")
    app.tab.enter()


def add_players(app):
    """Make three players, of whom one is removed. They have names that need no translating."""
    players = app.services.players
    players.rename("1")
    players.add("2", "owl")
    players.save(evolve(players.add("3", "frog"), presence=Presence.REMOVED))


def wait_for_the_preview(app):
    preview = app.window.findChild(ExportPreview)
    app.qtbot.waitUntil(lambda: not preview.image.isNull(), timeout=60_000)


def fit_a_video(app):
    """Bring out every control of the export dialog, and its longest message."""
    dialog = app.controller.exporter.dialog
    dialog.choose_format(".mp4")
    dialog.sizes.limit.setCurrentIndex(dialog.sizes.limit.count() - 1)
    dialog.sizes.megabytes.setValue(0.01)
    dialog.show_fit(Fit(Settings(0.25, 7.5, 20), 123_456))


def click_in_dialog(name, *arguments):
    def click(app):
        buttons = QApplication.activeModalWidget().findChildren(QAbstractButton)
        text = tr(name).format(*arguments)
        next(button for button in buttons if button.accessibleName() == text).click()

    return click


# The way to each screen: a tab, then commands, the names of buttons, and functions.
def reset_and_import(app):
    app.services.players.add("Bo", "owl")
    changes = Changes(app.services.store)
    for streak in (3, 4):
        changes.reset()
        changes.import_results([Result("get_home", "journey", streak)], "42.json")


def open_a_progress_file(app):
    namesake = app.services.players.add("Bo", "owl")
    path = app.services.files.folder / "42.json"
    results = [Result("get_home", "journey", 3)]
    path.write_bytes(progress_file.to_bytes(results, evolve(namesake, token="0" * 16)))
    app.controller.open_file(path)
    app.finish_opening()


SCREENS = {
    "fairground": ["fairground"],
    "full fairground": ["fairground", fill_the_fairground],
    "fairground help": ["fairground", Command.HELP],
    "player": ["animation"],
    "studio": ["animation", Command.EDIT],
    "element properties": ["animation", Command.EDIT, select_in_a_film, show_pane(PROPERTIES)],
    "effect properties": [
        "animation",
        Command.EDIT,
        select_in_a_film,
        choose_an_effect,
        show_pane(PROPERTIES),
    ],
    "film properties": ["animation", Command.EDIT, show_pane(PROPERTIES), wait_for_properties],
    "scene strip": ["animation", Command.EDIT, crowd_the_studio, show_pane(TIMELINE)],
    "crowded studio": ["animation", Command.EDIT, crowd_the_studio, Command.FIND],
    "seconds": ["animation", Command.EDIT, ask_for_seconds],
    "import report": ["animation", import_a_drawing],
    "find": ["animation", Command.EDIT, Command.FIND],
    "warnings": ["animation", open_a_faulty_film],
    "reference": ["animation", Command.REFERENCE],
    "studio help": ["animation", Command.HELP],
    "export": ["animation", Command.EXPORT, wait_for_the_preview],
    "export of scenes": ["animation", open_a_film_of_scenes, Command.EXPORT, wait_for_the_preview],
    "export under a size": [
        "animation",
        open_a_film_of_scenes,
        Command.EXPORT,
        wait_for_the_preview,
        fit_a_video,
    ],
    "export of a still": [
        "animation",
        Command.EXPORT,
        click_in_dialog("PNG"),
        wait_for_the_preview,
    ],
    "get home": ["get_home"],
    "journey": ["get_home", "Journey"],
    "get home paused": ["get_home", Command.PAUSE],
    "get home lost": ["get_home", lose_at_get_home],
    "late journey": ["get_home", "Journey", reach_a_late_round],
    "get home today": ["get_home", have_a_long_streak, play_a_sunday],
    "get home new wall": ["get_home", play_a_sunday, "Got it", "Got it"],
    "get home rounds": ["get_home", have_a_long_streak, "Practice"],
    "get home practice": ["get_home", have_a_long_streak, practise_a_round],
    "get home practice paused": ["get_home", practise_a_round, Command.PAUSE],
    "get home practice lost": ["get_home", practise_a_round, lose_at_get_home],
    "get home journey lost": ["get_home", bring_in_others, "Journey", lose_at_get_home],
    "get home by pad": ["get_home", "Journey", take_up_a_pad],
    "crab coast": ["crab", "The Coast"],
    "made beach": ["crab", play_a_made_beach],
    "made beach paused": ["crab", play_a_made_beach, Command.PAUSE],
    "crab eaten": ["crab", "New game", be_eaten],
    "crab rules by pad": ["crab", take_up_a_pad, "How to play"],
    "gravity text": ["gravity", Command.EDIT, "Text"],
    "gravity start from": ["gravity", Command.EDIT, Command.NEW],
    "crab placing": ["crab", Command.EDIT, choose_the_last_tool],
    "gravity placing": ["gravity", Command.EDIT, choose_the_last_tool],
    "crab text": ["crab", Command.EDIT, "Text"],
    "crab start from": ["crab", Command.EDIT, Command.NEW],
    "crab title": ["crab"],
    "crab rules": ["crab", "How to play"],
    "crab top ten": ["crab", "Top ten"],
    "crab own levels": ["crab", "My Levels"],
    "crab game": ["crab", "New game"],
    "crab paused": ["crab", "New game", Command.PAUSE],
    "crab sandbox": ["crab", Command.EDIT],
    "crab selection": ["crab", Command.EDIT, select_a_rock],
    "gravity menu": ["gravity"],
    "gravity rules": ["gravity", "How to play"],
    "gravity levels": ["gravity", Command.LEVELS],
    "gravity replays": ["gravity", "Replays"],
    "gravity game": ["gravity", start_a_gravity_level],
    "gravity paused": ["gravity", start_a_gravity_level, Command.PAUSE],
    "gravity game for two": ["gravity", play_together],
    "gravity won": ["gravity", win_at_gravity],
    "gravity sandbox": ["gravity", Command.EDIT],
    "gravity selection": ["gravity", Command.EDIT, select_a_wall],
    "gravity endless": ["gravity", Command.LEVELS, "Endless"],
    "gravity rules by pad": ["gravity", take_up_a_pad, "How to play"],
    "my levels": ["gravity", keep_a_level, Command.LEVELS, "My Levels"],
    "many levels": ["gravity", keep_many_levels, Command.LEVELS, "My Levels"],
    "no packs": ["noisettes", Command.LEVELS, "Packs"],
    "long pack": ["gravity", open_a_long_pack],
    "long new edition": ["gravity", open_a_long_pack, "New edition…"],
    "rename": ["gravity", keep_a_level, Command.LEVELS, "My Levels", rename_it],
    "pack maker": ["gravity", keep_a_level, Command.LEVELS, "My Levels", "Make a pack…"],
    "pack": ["gravity", open_a_pack],
    "pack ending": ["gravity", complete_a_pack],
    "complete pack": ["gravity", complete_a_pack, "Back to the pack"],
    "pack ending again": ["gravity", complete_a_pack, "Back to the pack", "The ending"],
    "sender's name": ["gravity", complete_a_pack, "Send my results…"],
    "new edition": ["gravity", open_a_pack, "New edition…"],
    "empty class table": ["gravity", open_a_pack, "Class results"],
    "class table": ["gravity", open_a_class],
    "challenge": ["gravity", open_a_replay],
    "watching": ["gravity", open_a_replay, "Watch"],
    "race result": ["gravity", open_a_replay, "Race", finish_the_race],
    "puzzle": ["noisettes"],
    "puzzle by pad": ["noisettes", take_up_a_pad],
    "puzzle hint": [
        "noisettes",
        Command.HINT,
        lambda app: app.qtbot.waitUntil(lambda: bool(app.tab.player.board.hint)),
    ],
    "puzzle paused": ["noisettes", Command.PAUSE],
    "puzzle won": ["noisettes", win_a_puzzle],
    "puzzle pack ending": ["noisettes", complete_a_pack_of_puzzles],
    "puzzle challenge": ["noisettes", open_a_puzzle_replay],
    "puzzle watched": ["noisettes", open_a_puzzle_replay, "Watch"],
    "puzzle race": ["noisettes", open_a_puzzle_replay, "Race"],
    "puzzle race result": ["noisettes", open_a_puzzle_replay, "Race", win_a_puzzle],
    "puzzle levels": ["noisettes", Command.LEVELS],
    "endless puzzles": ["noisettes", Command.LEVELS, "Endless"],
    "who leads": ["gravity", bring_in_others, Command.LEVELS],
    "level bests": ["gravity", bring_in_others, Command.LEVELS, open_the_bests],
    "puzzle bests": ["noisettes", bring_in_others, Command.LEVELS, open_the_bests],
    "gravity won with others": ["gravity", bring_in_others, win_at_gravity],
    "puzzle won with others": ["noisettes", bring_in_others, win_a_puzzle],
    "everyone's top ten": ["crab", bring_in_others, "Top ten"],
    "get home bests": ["get_home", bring_in_others, "Everyone's bests"],
    "puzzle editor": ["noisettes", Command.EDIT],
    "notice": ["get_home", lambda app: app.services.notices.tell(tr("Proven"))],
    "help": ["get_home", Command.HELP],
    "crab help": ["crab", Command.HELP],
    "gravity help": ["gravity", Command.HELP],
    "puzzle help": ["noisettes", Command.HELP],
    "sandbox help": ["gravity", Command.EDIT, Command.HELP],
    "puzzle editor help": ["noisettes", Command.EDIT, Command.HELP],
    "calendar": ["get_home", Command.CALENDAR],
    "about": ["get_home", Command.ABOUT],
    "preferences": ["get_home", Command.PREFERENCES],
    "own preferences": ["get_home", add_players, Command.PREFERENCES],
    "players": [
        "get_home",
        add_players,
        Command.PLAYERS,
        click_in_dialog("Removed players ({})", 1),
    ],
    "own name": ["get_home", Command.PLAYERS, click_in_dialog("Add your name")],
    "new player": ["get_home", Command.PLAYERS, click_in_dialog("New player")],
    "change a player": ["get_home", Command.PLAYERS, click_in_dialog("Change or remove…")],
    "question": ["get_home", ask_a_long_question],
    "crash": ["get_home", crash],
    "report": ["get_home", show_a_report],
    "progress": ["get_home", Command.PROGRESS],
    "progress to undo": ["get_home", reset_and_import, Command.PROGRESS],
    "import preview": ["get_home", open_a_progress_file],
}


def open_in(language, size, launch, first_tab="", control_size=COMPACT):
    preferences = Preferences()
    preferences.control_size = control_size
    preferences.language = language
    preferences.settings.sync()
    app = launch(first_tab, size)
    # The offscreen platform's screen is narrower than any real one.
    screen = size.expandedTo(NETBOOK)
    app.monkeypatch.setattr("PySide6.QtGui.QScreen.availableSize", lambda _: screen)
    return app


def first_tab_for(screen):
    """Return the tab to open the window on. A tab's own first screen is reached from another."""
    tab, *steps = SCREENS[screen]
    return tab if steps else ""


def go_to(app, screen):
    """Go to a screen, and return the widget that holds all that can be used on it."""
    tab, *steps = SCREENS[screen]
    app.monkeypatch.setattr(look, "reduced_motion", True)
    app.controller.show_tab(tab)
    for step in steps:
        if isinstance(step, Command):
            assert app.window.commands[step].isEnabled()
            app.window.commands[step].trigger()
        elif isinstance(step, str):
            app.button(tr(step)).setFocus()
            app.press("Space")
        else:
            step(app)
        QApplication.processEvents()
    QApplication.processEvents()
    for dialog in reversed(app.window.findChildren(QDialog)):  # one may be over another
        if dialog.isVisible():
            dialog.activateWindow()
            app.qtbot.waitUntil(dialog.isActiveWindow)
            return dialog
    assert screen not in ("export", "help", "about", "preferences", "progress"), "no dialog opened"
    assert "paused" not in screen or app.card.title == tr("Paused")
    if app.is_on_fairground:
        return app.window
    return app.window if app.tab.page.sheet.card is None else app.tab.page.sheet
