import pytest
from attrs import evolve
from builder import LEFT, PATIENCE, Builder
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from funfair.models.crab.replay import CrabReplay
from funfair.models.gravity.replay import GravityReplay
from funfair.models.level.medals import medal_times


@pytest.mark.every_version
def test_a_level_is_built_proven_saved_opened_and_won(app, easy):
    easy.rename("First try")
    easy.prove()
    assert easy.page.verdict.text().startswith("Proven")
    assert easy.editor.scene.winning_path
    app.click("Use these medal times")
    level = easy.level
    assert (level.gold, level.silver, level.bronze) == medal_times(easy.proving.proof.seconds)
    app.click("Save")
    (tile,) = easy.my_levels()
    QTest.mouseClick(tile, LEFT)
    app.qtbot.waitUntil(lambda: not app.controller.opener.busy)
    assert easy.player.levels.level == level
    easy.win()


def test_cancel_stops_the_search(app, easy):
    with easy.endless_search():
        app.click("Prove it")
        app.qtbot.waitUntil(lambda: easy.page.progress.value() == 50, timeout=PATIENCE)
        app.click("Cancel")
    assert easy.page.verdict.text() == "Cancelled."
    assert easy.proving.proof is None
    assert not easy.page.progress.isVisible()
    easy.prove()  # which the one process can do only if it has let the other search go
    assert easy.proving.proof is not None


def test_it_proves_by_itself_after_a_pause(app, easy):
    assert easy.page.verdict.text() == "Checking…" and not easy.proving.prover.busy
    easy.pause()
    assert easy.page.verdict.text().startswith("Proven") and easy.editor.scene.winning_path
    assert easy.page.use_medals.isEnabled() and not easy.page.progress.isVisible()


def test_the_last_proof_is_used_again_while_it_wins(app, easy):
    easy.pause()
    with easy.endless_search():
        easy.place_obstacle(700, 150)
        assert easy.proving.proof is None
        easy.pause()
    assert easy.proving.proof.replay.play().status == "won"
    assert easy.proving.proof.replay.levels[0].items == easy.level.items


def test_a_proof_found_unasked_is_no_edit_and_is_kept_by_the_next_save(app, easy):
    app.click("Save")
    path = easy.editor.file.path
    easy.editor.start_on(easy.editor.blank, None)
    app.open(path)
    easy.pause()
    assert easy.proving.proof is not None and not easy.editor.file.modified
    app.click("Save")
    assert f"proof: {easy.proving.proof.replay.as_proof()}\n" in easy.editor.file.path.read_text()
    assert not easy.editor.file.modified


def test_a_killed_prover_says_so_and_starts_again(app, easy):
    with easy.endless_search():
        app.click("Prove it")
        app.qtbot.waitUntil(lambda: easy.page.progress.value() == 50, timeout=PATIENCE)
        easy.proving.prover.process.kill()
        easy.settle()
    assert easy.page.verdict.text().startswith("The prover was stopped")
    easy.prove()
    assert easy.proving.proof is not None


def test_an_empty_map_cannot_be_proven(maker):
    maker.prove()
    assert "can't be played yet" in maker.page.verdict.text()


def test_a_proof_outlives_a_rename_but_not_an_edit_that_affects_play(app, easy):
    easy.prove()
    easy.rename("Another name")
    assert easy.level.name == "Another name"
    assert easy.proving.proof is not None
    app.press("PgDown", "Up")
    assert easy.proving.proof is None
    assert not easy.editor.scene.winning_path
    assert not easy.page.use_medals.isEnabled()


def test_the_editor_shows_the_path_of_the_last_try(app, easy):
    app.press("F5")
    app.hold("Right")
    app.run(0.6)
    app.press("F5")
    easy.settle()
    (path,) = easy.editor.scene.last_try
    start = easy.level.start
    assert easy.editing
    assert path[0] == (start.x, start.y)
    assert path[-1][0] > start.x + 20
    assert easy.proving.proof is None


def test_winning_it_yourself_is_proof(app, easy):
    app.press("F5")
    easy.win()
    app.press("F5")
    easy.settle()
    assert easy.page.verdict.text().startswith("Proven: you won it")


def test_a_win_is_still_proof_after_starting_again(app, easy):
    app.press("F5")
    easy.win()
    app.click({"gravity": "Again", "crab": "Play again"}[easy.game])
    app.press("F5")
    easy.settle()
    assert easy.proving.proof is not None


def test_a_win_before_an_edit_proves_nothing_after_it(app, easy):
    app.press("F5")
    easy.win()
    app.press("F5")
    easy.place_obstacle()
    app.click("Back to the game")
    app.press("F5")
    easy.settle()
    assert easy.editing
    assert easy.proving.proof is None


def test_a_shipped_level_is_itself_again_after_its_copy_was_tried(app, maker):
    shipped = maker.proving._adapter.shipped()[0]
    app.click("New")
    app.click(shipped.name)
    app.press("F5")
    assert maker.player.levels.on_trial
    maker.player.levels.play_unknown(shipped)
    assert not maker.player.levels.on_trial


def test_a_proof_is_saved_with_its_level_and_run_again_tomorrow(app, easy, launch):
    easy.prove()
    app.click("Save")
    path, proof = easy.editor.file.path, easy.level.proof
    assert f"proof: {proof}\n" in path.read_text() and proof
    for wins in (True, False):
        tomorrow = Builder(launch(), easy.game)
        tomorrow.app.open(path)
        tomorrow.settle()
        assert tomorrow.page.verdict.text().startswith("Proven")
        assert tomorrow.proving.proof.replay.play().status == "won"
        assert (tomorrow.proving.proof.replay.as_proof() == tomorrow.level.proof) is wins
        assert not tomorrow.editor.file.modified
        tomorrow.app.window.close()
        path.write_text(path.read_text().replace(proof, "L*3"))


def test_a_proof_lapses_with_an_edit_and_returns_with_undo(app, easy):
    easy.rename("Kept")
    easy.prove()
    proof = easy.level.proof
    app.press("PgDown", "Up")
    assert "proof" not in easy.editor.text()
    for name in ("Kept", ""):
        app.press("Ctrl+Z")
        easy.settle()
        assert (easy.level.name, easy.level.proof) == (name, proof)
        assert easy.page.verdict.text().startswith("Proven")


def test_the_makers_own_win_is_kept_and_can_be_watched(app, easy):
    app.press("F5")
    easy.win()
    ticks = easy.player.play.game.tick
    app.press("F5")
    easy.settle()
    assert (
        easy.proving._adapter.prover.REPLAYS.run_proof(easy.level, lambda _: None).inputs.ticks
        == ticks
    )
    app.click("Watch the proof")
    app.run(ticks / easy.level.TICKS_PER_SECOND + 0.5, step=0.25)
    assert app.card.text == "This game was won."
    app.press("Esc")
    assert easy.editing


def test_discarding_edits_discards_their_proof(app, easy):
    app.click("Save")
    easy.prove()
    app.will_answer("discard")
    app.open(easy.editor.file.path)
    assert (easy.level.proof, easy.proving.proof) == ("", None)


def test_a_later_try_does_not_replace_the_levels_proof(app, easy):
    easy.prove()
    app.click("Save")
    proof = easy.level.proof
    app.press("F5", "Left")
    app.run(0.3)
    easy.win()
    app.press("F5")
    easy.settle()
    assert easy.proving.proof.replay.as_proof() != proof and not easy.editor.file.modified
    app.click("Save")
    assert easy.level.proof == proof


def test_the_makers_win_replaces_a_proof_that_no_longer_wins(app, easy):
    easy.editor.change(evolve(easy.level, proof="L*3"))
    easy.settle()
    app.press("F5")
    easy.win()
    app.press("F5")
    easy.settle()
    assert easy.level.proof == easy.proving.proof.replay.as_proof()


def test_a_copied_level_carries_the_proof_that_was_found_unasked(app, easy):
    easy.pause()
    app.press("Esc", "Esc", "Ctrl+C")
    assert f"proof: {easy.proving.proof.replay.as_proof()}" in QGuiApplication.clipboard().text()


@pytest.mark.parametrize("is_renamed", [False, True])
def test_a_proof_that_just_misses_a_save_is_added_but_no_later_edit_is(app, easy, is_renamed):
    app.click("Save")
    if is_renamed:
        easy.rename("Unsaved")
    easy.pause()
    text = easy.editor.file.path.read_text()
    assert (f"proof: {easy.proving.proof.replay.as_proof()}\n" in text) is not is_renamed
    assert "Unsaved" not in text and easy.editor.file.modified is is_renamed


def test_the_medal_times_bring_the_run_that_earns_their_gold(app, gravity):
    gravity.build_easy_level()
    gravity.editor.edit(evolve(gravity.level, proof="N*900 R*900"), set())
    gravity.settle()
    app.press("F5")
    gravity.win()
    app.press("F5")
    gravity.settle()
    assert gravity.level.proof == "N*900 R*900"
    app.click("Use these medal times")
    shown = GravityReplay.run_proof(gravity.level, lambda _: None)
    assert gravity.level.medal_for(shown.inputs.ticks) == "gold"


@pytest.mark.parametrize("game", ["crab"])
def test_a_quick_win_with_other_settings_is_proof_but_sets_no_medal_times(app, easy):
    level = evolve(easy.level, proof="difficulty=easy seed=31 T400X600*900")
    easy.proving.note_try(CrabReplay.run_proof(level, lambda _: None))
    easy.settle()
    assert easy.page.verdict.text() == "Proven: you won it in 0:01.60."
    assert easy.proving.proof.seconds == 8.25  # when the worm comes up for players
