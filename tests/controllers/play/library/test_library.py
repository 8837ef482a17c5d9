import pytest
from attrs import evolve
from builder import Builder
from librarian import Librarian

from funfair.app.documents import open_document
from funfair.controllers.play.screens import Screen
from funfair.models.crab.formats import LEVEL_FORMAT as CRAB
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.gravity.formats import LEVEL_FORMAT as GRAVITY
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.level.pack import Pack
from funfair.models.noisettes.formats import LEVEL_FORMAT as NOISETTES
from funfair.models.noisettes.level import NoisettesLevel

NAMES = ["A", "B", "C"]
CODES = ["R11L-G22U-F21", "R00L-B22R-F10", "B32L-K12R-F10"]
LEVELS = {
    "gravity": [
        GravityLevel(items=(Start(x=100, y=300), Orb(x=200 + 50 * n, y=300))) for n in range(3)
    ],
    "crab": [
        CrabLevel(
            items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=300 + 20 * n, y=600))
        )
        for n in range(3)
    ],
    "noisettes": [NoisettesLevel(position=code) for code in CODES],
}
FORMATS = {"gravity": GRAVITY, "crab": CRAB, "noisettes": NOISETTES}


@pytest.fixture(params=list(LEVELS))
def game(request):
    return request.param


@pytest.fixture
def first_tab(game):
    return game


@pytest.fixture
def levels(game):
    return [evolve(level, name=name) for level, name in zip(LEVELS[game], NAMES, strict=True)]


@pytest.fixture
def folder(home, game, levels):
    """My Levels, as an earlier release left it."""
    folder = home / "levels" / game
    folder.mkdir(parents=True)
    for level in levels:
        (folder / f"{level.name}.txt").write_text(f"# on {level.name}\n{level.to_text()}")
    return folder


@pytest.fixture
def user(app, game):
    app.services.seeds.new_seed = lambda: 1
    return Librarian(app, game)


@pytest.fixture
def mine(folder, user):
    user.go_to("My Levels")
    return user


def write_pack(path, levels, name="Three", author="Ada"):
    proven = [FORMATS[level.GAME].prove(level, 30, lambda _: None) for level in levels]
    path.write_text(Pack.of(proven, name, author).to_text(), encoding="utf-8")
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*.txt")}


def win_the_first(user, game):
    app = user.app
    if game == "noisettes":
        app.press("Left", "Space", "Up", "Up")
        return
    if game == "crab":
        app.click_scene(300, 600)
    else:
        app.hold("Right")
    for _ in range(200):
        if user.player.play.screen is not Screen.RESULT:
            app.run(0.25, step=0.25)
    app.release("Right")


def test_levels_are_reordered_without_being_touched_and_stay_so(mine, folder, launch, game):
    before = contents(folder)
    mine.press("A", "Ctrl+Right", "Ctrl+Right", "Ctrl+Right")
    mine.choose("C", "Move Earlier")
    assert mine.titles() == ["C", "B", "A"] and contents(folder) == before
    tomorrow = Librarian(launch(), game)
    tomorrow.go_to("My Levels")
    assert tomorrow.titles() == ["C", "B", "A"]


def test_rename_and_duplicate_keep_comments_and_places(mine, folder):
    mine.press("A", "F2")
    mine.type(mine.sheet.name, "../<b>Z")
    mine.type(mine.sheet.author, "Ada")
    mine.app.press("Return")
    mine.app.press("Ctrl+D")
    assert mine.titles() == ["../<b>Z", "../<b>Z (copy)", "B", "C"]
    texts = [text.decode() for text in contents(folder).values()]
    assert sum("# on A" in text and "author: Ada" in text for text in texts) == 2


def test_deleting_is_undone_in_turn_and_destroys_no_file(mine, folder):
    before = contents(folder)
    mine.press("A", "Delete", "Delete")
    assert mine.titles() == ["C"] and contents(folder) == before
    mine.app.press("Ctrl+Z")
    mine.choose("C", "Undo Delete")
    assert mine.titles() == NAMES and not contents(folder / "deleted")


def test_export_sends_the_file_as_it_is(mine, folder, tmp_path):
    mine.app.will_save_to(tmp_path / "sent.txt")
    mine.choose("B", "Export…")
    assert (tmp_path / "sent.txt").read_text() == (folder / "B.txt").read_text()


def test_a_level_is_not_exported_over_itself(mine, folder):
    mine.app.will_save_to(folder / "B.txt")
    mine.choose("B", "Export…")
    assert "B.txt is one of the files in use" in mine.app.notice


def test_a_file_that_has_gone_is_said_to_have(mine, folder):
    (folder / "B.txt").unlink()
    mine.press("B", "Ctrl+D")
    assert "couldn't be done" in mine.app.notice and mine.titles() == ["A", "C"]


def test_a_received_level_is_added_in_one_step_and_only_once(user, levels, tmp_path, home):
    (tmp_path / "sent.txt").write_text("# from Ada\n" + levels[0].to_text(), newline="\n")
    user.open(tmp_path / "sent.txt")
    user.app.click("Add to My Levels")
    assert list(contents(home).values()) == [(tmp_path / "sent.txt").read_bytes()]
    user.open(tmp_path / "sent.txt")
    with pytest.raises(ValueError, match="not enough"):
        user.app.button("Add to My Levels")


def test_ticked_levels_are_packed_in_the_librarys_order(mine, tmp_path):
    mine.press("C", "Ctrl+Left", "Ctrl+Left")
    mine.click("Make a pack")
    mine.type(mine.sheet.names.name, "Two")
    mine.sheet.levels.setFocus()
    mine.app.press("End", "Space")
    mine.app.will_save_to(tmp_path / "two.pack")
    mine.click("Prove and save")
    pack = open_document(tmp_path / "two.pack").value
    assert ([level.name for level in pack.levels], pack.proven) == (["C", "A"], (True, True))
    assert mine.captions() == ["Proven"] * 2


def test_a_packs_results_outlast_a_new_edition_and_its_removal(user, levels, game, tmp_path, home):
    user.open(write_pack(tmp_path / "one.pack", levels[:2], name="../../Three"))
    user.click("Add to Packs")
    user.click("Play")
    win_the_first(user, game)
    user.app.click("Next level")
    assert user.player.page.name.text() == "B"
    user.open(write_pack(tmp_path / "two.pack", levels[::-1], name="../../Three"))
    assert user.sheet.facts.text() == "by Ada · 3 levels · 1 won"
    user.click("Replace my edition")
    user.click("Back")
    assert user.captions()[1:] == ["1 of 3 won"]
    assert len(list((home / "packs" / game).glob("*.pack"))) == 1
    user.press("../../Three", "Delete")
    assert user.captions()[1:] == ["Not added"]
    user.open(tmp_path / "one.pack")
    assert user.sheet.facts.text().endswith("1 won")
    user.app.will_save_to(tmp_path / "best.replay")
    user.choose("1. A", "Send My Best Run…")
    assert open_document(tmp_path / "best.replay").value.result == "won"
    user.choose("1. A", "Watch My Best Run")
    user.app.press("Esc")
    assert user.sheet.facts.text().endswith("1 won")


@pytest.mark.parametrize("game", ["gravity"])
class TestInGravityBall:
    def test_an_edited_level_shows_as_unproven_at_its_line(self, user, levels, tmp_path):
        path = write_pack(tmp_path / "one.pack", levels)
        path.write_text(path.read_text().replace("x: 250\ny: 300", "x: 250\ny: 30"))
        user.open(path)
        assert user.captions() == ["Proven", "Unproven", "Proven"]
        assert user.sheet.status.text() == "1 unproven." and "line " in user.app.notice

    def test_a_long_check_shows_progress_and_is_cancelled(self, user, levels, tmp_path, home):
        slow = evolve(levels[0], proof="L*1000000")
        (tmp_path / "big.pack").write_text(Pack.of([slow] * 50, "Big", "").to_text())
        user.app.open(tmp_path / "big.pack")
        assert user.sheet.progress.isVisible()
        user.click("Cancel")
        assert user.sheet.status.text() == "Only 0 were checked."
        assert set(user.captions()) == {"Not checked"} and not (home / "packs").exists()

    def test_a_newer_pack_leaves_the_library_as_it_was(self, user, levels, tmp_path, home):
        path = write_pack(tmp_path / "one.pack", levels)
        path.write_text(path.read_text().replace("version: 1", "version: 2"))
        user.open(path)
        assert "line 2: this file needs a newer Funfair" in user.app.notice
        assert not (home / "packs").exists()

    def test_a_level_that_cannot_be_proven_stops_the_pack(self, mine, folder, levels, tmp_path):
        sealed = evolve(
            levels[0], items=(*levels[0].items, Wall(x=140, y=-5, width=20, height=610))
        )
        (folder / "A.txt").write_text(sealed.to_text())
        mine.click("Make a pack")
        mine.type(mine.sheet.names.name, "Three")
        mine.app.will_save_to(tmp_path / "no.pack")
        mine.click("Prove and save")
        assert mine.sheet.status.text().startswith("A isn't proven: the orb is sealed off")
        assert not (tmp_path / "no.pack").exists()

    def test_show_me_plays_a_levels_proof(self, user, levels, tmp_path):
        user.open(write_pack(tmp_path / "one.pack", levels))
        user.click("Play")
        user.app.click("Show me")
        user.settle()
        user.app.run(2)
        assert user.app.card.text == "This game was won."
        user.app.click("Back to the game")
        win_the_first(user, "gravity")
        assert user.app.card.choices[0].text == "Next level"

    def test_replays_of_my_levels_show_the_best_run(self, mine):
        mine.click("A")
        win_the_first(mine, "gravity")
        mine.player.show_title()
        mine.app.click("Replays")
        mine.click("My Levels")
        mine.click("A")
        assert mine.player.play.screen is Screen.WATCHING
        assert mine.player.play.viewer.replay.result == "won"

    def test_show_me_does_not_start_after_the_user_has_moved_on(self, user, levels, tmp_path):
        (tmp_path / "slow.txt").write_text(evolve(levels[0], proof="N*30000 R*600").to_text())
        for move_on in (lambda: user.app.press("Ctrl+L"), lambda: user.app.go_to("crab")):
            user.open(tmp_path / "slow.txt")
            user.app.click("Show me")
            move_on()
            user.settle()
            assert not user.player.play.screens.is_watching

    def test_a_pack_leaves_a_two_player_run_as_it_is(self, user, levels, tmp_path):
        user.app.click("Two players")
        user.player.levels.play_unknown(levels[0])
        user.open(write_pack(tmp_path / "one.pack", levels))
        assert user.player.campaign.together

    def test_a_check_goes_on_after_another_tab_and_notices_a_cut(self, user, levels, tmp_path):
        slow = evolve(levels[0], proof="N*30000 R*600")
        (tmp_path / "cut.pack").write_text(evolve(Pack.of([slow], "Cut", ""), count=2).to_text())
        user.app.open(tmp_path / "cut.pack")
        user.app.go_to("crab")
        user.app.go_to("gravity")
        user.settle()
        assert user.sheet.status.text() == "Proven, but it should have 2 levels."

    def test_the_editor_follows_a_rename_and_keeps_its_edits(self, mine, folder):
        mine.press("A", "F5")
        maker = Builder(mine.app, "gravity")
        maker.place_obstacle()
        mine.app.click("Back to the game")
        mine.press("A", "F2")
        mine.type(mine.sheet.name, "Z")
        mine.app.press("Return")
        mine.press("Z", "F5")
        mine.app.click("Save")
        saved = open_document(folder / "A.txt").value
        assert (saved.name, len(saved.items)) == ("Z", 3)


def test_my_levels_shows_what_the_editor_saved_and_the_editor_forgets_what_is_deleted(mine):
    app = mine.app
    mine.press("A", "F5")
    app.tab.editor.change(evolve(app.tab.editor.level, name="Z"))
    app.press("Ctrl+S")
    app.tab.show_player()
    assert mine.titles() == ["Z", "B", "C"]
    mine.press("Z", "Delete")
    app.tab.editor.file.look_at_disk()
    assert not app.tab.has_unsaved_work() and "Ctrl+Z" in app.notice


@pytest.mark.parametrize("game", ["crab"])
def test_a_proof_on_easy_says_so(user, levels, tmp_path):
    easy = evolve(levels[0], proof="difficulty=easy T300X600*3000")
    user.open(write_pack(tmp_path / "one.pack", [easy, levels[1]]))
    assert user.captions() == ["Proven on Easy", "Proven"]


@pytest.mark.parametrize("game", ["noisettes"])
def test_a_pack_goes_on_tomorrow(user, levels, tmp_path, launch):
    user.open(write_pack(tmp_path / "one.pack", levels))
    user.click("Add to Packs")
    user.click("Play")
    user.app.window.close()
    tomorrow = Librarian(launch(), "noisettes")
    win_the_first(tomorrow, "noisettes")
    tomorrow.app.click("Next level")
    assert tomorrow.player.page.name.text() == "B"
    tomorrow.app.press("Ctrl+L")
    assert tomorrow.sheet.group == "Packs"
