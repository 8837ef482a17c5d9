"""Send my results, and the ending of a pack."""

import pytest
from attrs import evolve
from classroom import GAMES, Lesson
from librarian import Librarian
from PySide6.QtWidgets import QLabel

from funfair.app.documents import open_document
from funfair.models.noisettes.solver import solve
from funfair.models.play.context import HelpTaken
from funfair.models.storage.store import Result
from funfair.views.style.theme import look


@pytest.fixture
def game():
    return "gravity"


@pytest.fixture
def first_tab(game):
    return game


@pytest.fixture
def lesson(game):
    return Lesson(game, 2)


@pytest.fixture
def user(app, game, lesson, tmp_path):
    app.services.players.rename("Bo")
    app.will_save_to(tmp_path / "bo.results")
    user = Librarian(app, game)
    user.open(lesson.write_pack(tmp_path))
    return user


def win(user, lesson, index):
    """Win the level on the stage, which is at an index of the pack."""
    player = user.player
    if lesson.pack.pack == "noisettes":
        for move in solve(player.level.start):
            player.board_input.moved.emit(move)
        return
    run = lesson.run(index)
    player.play.resume()
    player.play.loop.play_from(iter(run.inputs))
    user.app.run(run.inputs.ticks / run.TICKS_PER_SECOND + 1, step=0.25)


def sent_wins(lesson, folder):
    table = lesson.mark(folder / "bo.results")
    assert not table.remarks
    (row,) = table.rows
    return [win is not None for win in row.wins]


def buttons(card):
    return [choice.text for choice in card.choices]


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_won_backwards_ends_beside_the_last_result(user, lesson, tmp_path, monkeypatch):
    app = user.app
    app.window.resize(app.window.minimumSize())
    heard = []
    monkeypatch.setattr(app.services.sounds, "play", lambda name, *_: heard.append(name))
    user.click("2. ")
    win(user, lesson, 1)
    assert app.card.aside is None and "fanfare" not in heard
    app.click("Next level to win")
    win(user, lesson, 0)
    ending = app.card.aside
    assert app.card.text and "Back to the pack" in buttons(app.card)
    assert ending.total.text().startswith("Total: ") and heard.count("fanfare") == 1
    assert "Ms Reed" in ending.send.accessibleDescription()
    app.qtbot.waitUntil(lambda: ending.parentWidget().rect().contains(ending.geometry()))
    app.press("Return")
    assert sent_wins(lesson, tmp_path) == [True, True]
    assert app.notice == "Saved 2 of 2 levels as bo.results. Send that file to Ms Reed."
    total = ending.total.text()
    app.click("Back to the pack")
    assert user.sheet.total.text() == total
    assert buttons(user.player.page.sheet.card)[0] == "Send my results…"
    user.click("The ending")
    assert user.sheet.panel.total.text() == total
    user.click("Back")
    user.click("2. ")
    win(user, lesson, 1)
    assert app.card.aside is None


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_race_ends_a_pack_too(user, lesson, tmp_path, monkeypatch, reduced_motion):
    monkeypatch.setattr(look, "reduced_motion", reduced_motion)
    user.player.campaign.add_win(lesson.run(0), 0, 0.5)
    user.open(lesson.write_replay(tmp_path, lesson.run(1, "Cy", wait=30)))
    user.app.click("Race")
    win(user, lesson, 1)
    ending = user.app.card.aside
    assert user.app.card.title == "You win!" and ending.total.text().endswith("50% speed")
    if reduced_motion:
        assert ending.confetti is None
    else:
        user.app.qtbot.waitUntil(lambda: bool(ending.confetti.particles))


def test_with_nothing_won_nothing_is_written(user, tmp_path):
    user.click("Send my results")
    assert "nothing to send" in user.app.notice and not (tmp_path / "bo.results").exists()


def test_a_player_is_asked_for_a_name_and_sends_part_of_a_pack(user, lesson, tmp_path):
    players = user.app.services.players
    players.current = evolve(players.current, name="", token="")
    user.player.campaign.add_win(lesson.run(1), 0, 1.0)
    user.click("Add to Packs")
    user.click("Back")
    user.choose("Week 1", "Send My Results…")
    user.app.press("Return")
    assert user.sheet.note.text() == "Type your name first."
    user.type(user.sheet.name, "<b>Bo")
    user.app.press("Return")
    sent = open_document(tmp_path / "bo.results").value
    assert (sent.player, sent.token) == ("<b>Bo", players.roster.player(1).token) and sent.token
    assert sent_wins(lesson, tmp_path) == [False, True] and user.sheet.group == "Packs"


def test_wins_by_two_players_neither_end_a_pack_nor_are_sent(user, lesson):
    user.player.campaign.add_win(lesson.run(1), 0, 1.0)
    user.player.campaign.together = True
    user.library.packs.show()
    assert user.captions()[1] == "Won alone"
    user.click("Play together")
    win(user, lesson, 0)
    assert user.app.card.aside is None
    user.library.packs.show()
    assert user.sheet.facts.text().endswith("1 won alone")


@pytest.mark.parametrize("game", ["crab"])
def test_a_win_counts_whichever_difficulty_is_chosen(user, lesson, tmp_path):
    user.click("Play")
    win(user, lesson, 0)
    user.player.catalogue.choose_difficulty("hard")
    user.library.packs.show()
    assert user.sheet.facts.text().endswith("1 won") and user.captions()[0] == "Won on Normal"
    user.click("Send my results")
    assert sent_wins(lesson, tmp_path) == [True, False]
    user.click("Play")
    assert user.player.level.name == lesson.pack.levels[1].name


@pytest.mark.parametrize(("answer", "sent"), [("mine", [True, True]), ("without", [False, True])])
def test_runs_under_another_name_are_asked_about(user, lesson, tmp_path, answer, sent):
    user.player.campaign.add_win(lesson.run(0, "Cy"), 0, 1.0)
    user.player.campaign.add_win(lesson.run(1, "Bo"), 0, 1.0)
    asked = user.app.will_answer(answer)
    user.click("Send my results")
    assert "another name: Cy" in asked[0] and sent_wins(lesson, tmp_path) == sent


def test_a_win_without_a_replay_is_named(user, lesson, tmp_path):
    user.app.services.store.add(Result("gravity", lesson.pack.levels[0].identity(), 500))
    user.click("Send my results")
    assert "Drop 1" in user.app.notice and not (tmp_path / "bo.results").exists()
    user.player.campaign.add_win(lesson.run(1), 0, 1.0)
    user.click("Send my results")
    assert "Saved 1 of 2" in user.app.notice and "Drop 1" in user.app.notice


def test_play_leads_to_a_win_that_has_no_replay_to_send(user, lesson):
    user.player.campaign.add_win(lesson.run(0), 0, 1.0)
    user.app.services.store.add(Result("gravity", lesson.pack.levels[1].identity(), 1))
    user.library.packs.show()
    assert user.sheet.facts.text().endswith("2 won · to win again before sending: 1")
    assert user.captions()[1] == "Win again"
    user.click("Play")
    win(user, lesson, 1)
    user.app.click("Back to the pack")
    assert user.sheet.facts.text().endswith("2 won")


@pytest.mark.parametrize("game", GAMES)
def test_a_win_in_the_middle_of_a_pack_leads_back_to_send_my_results(user, lesson, tmp_path):
    user.click("Play")
    win(user, lesson, 0)
    assert buttons(user.app.card)[0] == "Next level"
    user.app.click("Back to the pack")
    user.click("Send my results")
    assert sent_wins(lesson, tmp_path) == [True, False]


@pytest.mark.parametrize("lesson", [Lesson("gravity", 1, "W" * 40, "M" * 40)])
def test_the_widest_names_fit_the_ending(user, lesson):
    user.click("Play")
    win(user, lesson, 0)
    ending = user.app.card.aside
    (words,) = (it for it in ending.findChildren(QLabel) if "You won" in it.text())
    widest = max(map(words.fontMetrics().horizontalAdvance, words.text().split()))
    assert widest < ending.minimumWidth() and "M" * 40 in ending.send.accessibleDescription()


@pytest.mark.parametrize("game", ["crab"])
def test_a_shipped_beach_is_numbered_by_the_pack_that_it_is_played_from(user):
    user.click("Play")
    assert "1/2" in [label.text() for label in user.player.page.level.findChildren(QLabel)]


@pytest.mark.parametrize("game", ["noisettes"])
def test_an_ending_breaks_its_lines_between_phrases_and_says_with_hints(user, lesson):
    user.click("Play")
    win(user, lesson, 0)
    user.app.click("Next level")
    user.player.attempt.help = HelpTaken.HINT
    win(user, lesson, 1)
    card = user.app.card
    assert card.text.splitlines()[1].startswith("Time: ")
    assert card.aside.total.text().endswith("with\N{NO-BREAK SPACE}hints")
    words = [label.text() for label in card.aside.findChildren(QLabel)]
    assert any("Week\N{NO-BREAK SPACE}1" in text for text in words)
