"""The others on this computer appear in a level's bests, and can be raced."""

import pytest
from attrs import evolve
from household import join, played, win_crab, win_gravity, win_puzzle
from librarian import Librarian
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from funfair.app.documents import open_document
from funfair.controllers.play.screens import Screen
from funfair.controllers.today import daily_flow
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter, shipped_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import LEVEL_SEED
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.level.pack import Pack
from funfair.models.noisettes.catalogue import daily_puzzle
from funfair.models.noisettes.catalogue import shipped_levels as puzzles
from funfair.models.play.origins import FromPack
from funfair.models.players.player import Presence
from funfair.models.storage.store import Result
from funfair.models.today.challenge import Challenge
from funfair.models.today.diary import DayDetails, Diary
from funfair.views.widgets.tile import Awards

STRAIGHT = GravityLevel(name="Straight on", items=(Start(x=100, y=300), Orb(x=700, y=300)))
BEACH = CrabLevel(
    name="One worm", items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=400, y=600))
)
LATE = ("N", 60), ("R", 600)
LATER = ("N", 120), ("R", 600)


def rows(table):
    return [
        (line.place, line.player.shown_name, line.result.text, *line.result.notes)
        for line in table.lines
    ]


def bests(librarian):
    return rows(librarian.sheet.table.contents)


def strip_words(app):
    return [label.text() for label in app.card.strip.findChildren(QLabel) if label.text()]


def roll_to_the_orb(app):
    app.hold("Right")
    app.run(2.5, step=0.1)
    app.release("Right")


@pytest.fixture
def gravity(launch):
    librarian = Librarian(launch("gravity"), "gravity")
    librarian.library.mine.add(STRAIGHT)
    return librarian


def test_one_player_sees_nothing_of_this(gravity):
    gravity.go_to("My Levels")
    gravity.click("Straight on")
    roll_to_the_orb(gravity.app)
    assert gravity.app.card.strip is None
    gravity.go_to("My Levels")
    tile = gravity.tile("Straight on").tile
    assert (tile.leader, tile.maker, tile.options[0].text) == (None, None, "Watch My Best Run")


def test_a_tile_leads_to_the_bests_and_to_a_race_that_leaves_the_rival_alone(gravity, tmp_path):
    app = gravity.app
    bo = join(app, "<b>Bo</b> & {}")
    run = win_gravity(bo, evolve(STRAIGHT, name="Its old name"), *LATE, speed=0.5)
    win_gravity(join(app, "Cy"), STRAIGHT, *LATER)
    before = bo.path.read_bytes()
    gravity.go_to("My Levels")
    assert "<b>Bo</b> & {} leads" in gravity.tile("Straight on").accessibleName()
    QTest.mouseClick(gravity.tile("Straight on"), Qt.MouseButton.LeftButton, pos=QPoint(20, 18))
    assert bests(gravity) == [(1, "<b>Bo</b> & {}", "0:02.18", "50% speed"), (2, "Cy", "0:02.68")]
    app.press("Return")
    assert gravity.player.ghost.name == "<b>Bo</b> & {}"
    assert gravity.player.level.name == "Straight on" and gravity.player.levels.context.path
    roll_to_the_orb(app)
    assert app.card.text == "You won in 0:01.68.\n<b>Bo</b> & {} won in 0:02.18 at 50% speed."
    assert app.card.choices[0].text == "Race again" and app.card.body.findChild(Awards)
    app.click("Watch their run")
    app.will_save_to(tmp_path / "theirs.replay")
    gravity.player.play.viewer.save()
    saved = open_document(tmp_path / "theirs.replay").value
    assert (saved.player, saved.inputs) == ("", run.inputs)
    app.press("Escape")
    assert [line[:2] for line in bests(gravity)][::2] == [(1, "Player 1"), (3, "Cy")]
    app.press("Escape")
    assert gravity.tile("Straight on").tile.leader.spoken == "You lead"
    assert len(app.services.store.results("gravity")) == 1 and bo.path.read_bytes() == before


def test_a_result_card_offers_a_race_and_a_pack_level_keeps_its_pack(gravity, tmp_path):
    app = gravity.app
    win_gravity(join(app, "Bo"), STRAIGHT, *LATE)
    second = evolve(STRAIGHT, name="Nearer", items=(Start(x=100, y=300), Orb(x=500, y=300)))
    pack = Pack.of([evolve(level, proof="R*300") for level in (STRAIGHT, second)], "Ours", "")
    (tmp_path / "ours.pack").write_text(pack.to_text())
    gravity.open(tmp_path / "ours.pack")
    assert gravity.tile("1. Straight on").tile.leader.text == "Bo"
    gravity.click("Play")
    roll_to_the_orb(app)
    assert strip_words(app) == ["Bo has 0:02.18", "You lead"]
    app.click("Everyone's bests")
    app.press("Escape")
    app.click("Race Bo")
    assert isinstance(gravity.player.levels.context.origin, FromPack)
    roll_to_the_orb(app)
    app.click("Back to the game")
    gravity.click("Back")
    assert gravity.player.page.sheet.card.title == "Ours"


def test_a_result_card_marks_a_rivals_slow_speed(gravity):
    win_gravity(join(gravity.app, "Bo"), STRAIGHT, *LATE, speed=0.5)
    gravity.go_to("My Levels")
    gravity.click("Straight on")
    roll_to_the_orb(gravity.app)
    assert strip_words(gravity.app) == ["Bo has 0:02.18", "50% speed", "You lead"]


def test_two_players_have_their_own_bests_and_a_race_stays_on_that_board(gravity):
    app = gravity.app
    win_gravity(join(app, "Bo"), STRAIGHT, *LATE, together=True)
    gravity.go_to("My Levels")
    assert gravity.tile("Straight on").tile.leader is None
    gravity.click("Back")
    app.click("Two players")
    gravity.click("My Levels")
    gravity.choose("Straight on", "Race Bo")
    assert gravity.player.levels.context.two_players and gravity.player.play.is_racing


def test_a_removed_player_goes_from_the_tiles_in_view(gravity):
    players = gravity.app.services.players
    win_gravity(join(gravity.app, "Bo"), STRAIGHT, *LATE)
    gravity.go_to("My Levels")
    players.save(evolve(players.others()[0], presence=Presence.REMOVED))
    assert gravity.tile("Straight on").tile.leader is None


def test_a_win_without_a_replay_says_so(gravity):
    join(gravity.app, "Bo").add(Result("gravity", STRAIGHT.identity(), 99))
    gravity.go_to("My Levels")
    gravity.choose("Straight on", "Race Bo")
    assert gravity.app.notice == "There is no replay of that game."


def test_crabs_bests_are_those_of_the_chosen_difficulty(launch):
    crab = Librarian(launch("crab"), "crab")
    crab.library.mine.add(BEACH)
    start = CrabReplay(levels=(BEACH,), difficulty="easy", seed=LEVEL_SEED)
    win_crab(join(crab.app, "Bo"), start, ("T400X600", 3000))
    crab.go_to("My Levels")
    assert crab.tile("One worm").tile.leader is None
    crab.click("Back")
    crab.app.click("Easy")
    crab.go_to("My Levels")
    crab.press("One worm", "B")
    assert list(crab.sheet.tables) == ["One worm · Easy"]
    crab.click("Race Bo")
    assert (crab.player.play.game.difficulty, crab.player.ghost.name) == ("easy", "Bo")


def test_a_full_top_ten_of_a_siblings_still_lets_the_player_record_their_own(launch):
    crab = Librarian(launch("crab"), "crab")
    app = crab.app
    run = played(CrabReplay(levels=shipped_levels(), seed=5), ("N", 50))
    entry = Result("crab", "normal", 90_000, {"name": "Scot"}, run.to_text())
    join(app, "Bo").add(*(evolve(entry, score=entry.score + more) for more in range(10)))
    app.click("New game")
    app.press("Space")
    app.run(0.1)
    crab.player.play.game.net_score = 7
    card = crab.player.finish()
    assert "number 1 in your own top ten" in card.text
    card.choices[0].action()
    assert [result.score for result in app.services.store.results("crab")] == [7]
    crab.click("Everyone")
    assert rows(crab.sheet.table)[0] == (1, "Bo", "90,009")
    crab.sheet.table.lines[0].race()
    assert (crab.player.ghost.name, crab.player.play.race.rival.replay.player) == ("Bo", "")


def test_a_puzzle_is_not_given_away_unasked(launch):
    squirrels = Librarian(launch("noisettes"), "noisettes")
    app = squirrels.app
    moves = win_puzzle(join(app, "Bo"), puzzles()[0], stars=2, help_taken=1)
    win_puzzle(join(app, "Cy"), puzzles()[0], stars=1, help_taken=2)
    app.press("Ctrl+L", "B")
    assert bests(squirrels) == [(1, "Bo", f"{len(moves)} moves", "0:12", "with a hint")]
    asked = app.will_answer("cancel")
    squirrels.click("Watch Bo")
    assert len(asked) == 1 and app.tab.current is squirrels.player
    squirrels.click("Race Bo")
    assert squirrels.player.page.message.text().startswith("Bo took")
    for move in moves:
        squirrels.player.board_input.moved.emit(move)
    assert "Bo solved it" in app.card.text
    app.press("Ctrl+L", "B")
    squirrels.click("Watch Bo")
    assert len(asked) == 1 and app.tab.watcher.screens.screen is Screen.WATCHING


def test_todays_tile_says_who_has_won_it(launch):
    squirrels = Librarian(launch("noisettes"), "noisettes")
    bo = join(squirrels.app, "Bo")
    today = daily_flow.today()
    win_puzzle(bo, daily_puzzle(today))
    Diary(bo).add(Challenge("noisettes", today), 9, DayDetails(lower_wins=True))
    squirrels.go_to("Endless")
    assert squirrels.tile("Today").tile.leader.text == "Won by Bo"
    squirrels.press("Today", "B")
    squirrels.app.qtbot.waitUntil(lambda: not squirrels.player.levels.daily.maker.busy)
    assert bests(squirrels)[0][:2] == (1, "Bo")


def test_get_home_compares_streaks_once_there_is_another_player(launch):
    app = launch("get_home")
    app.click("Journey")
    assert not app.tab.page.bests.isVisible()
    join(app, "Bo").add(Result("get_home", "journey", 7), Result("get_home", "journey-score", 900))
    app.press("Space")
    app.run(30, step=0.1)
    assert strip_words(app) == ["Bo has 7 in a row"]
    app.click("Everyone's bests")
    tables = app.tab.page.sheet.card.body.tables
    assert rows(tables["Best score"].contents) == [(1, "Bo", "900 points")]
    assert app.tab.page.bests.isVisible()


def test_a_long_table_without_buttons_scrolls_by_keyboard(launch):
    app = launch("get_home")
    for number in range(9):
        join(app, f"Pupil {number}").add(Result("get_home", "journey", number + 1))
    app.click("Everyone's bests")
    app.button("Scroll down").setFocus()
    app.press("Space")
    assert app.tab.page.sheet.card.body.table.verticalScrollBar().value() > 0


def test_a_dead_heat_with_a_sibling_shows_its_stars_and_then_a_tie(launch):
    squirrels = Librarian(launch("noisettes"), "noisettes")
    app = squirrels.app
    moves = win_puzzle(join(app, "Bo"), puzzles()[0])
    app.press("Ctrl+L", "B")
    squirrels.click("Race Bo")
    for move in moves:
        squirrels.player.board_input.moved.emit(move)
    assert (app.card.title, app.card.choices[0].text) == ("A dead heat", "Next")
    assert app.card.body.findChild(Awards).accessibleName() == "3 of 3 stars"
    app.press("Ctrl+L")
    chip = squirrels.tile("1. First Acorn").tile.leader
    assert (chip.text, chip.spoken) == ("Tied", "Tied for the lead: Player 1, Bo")
