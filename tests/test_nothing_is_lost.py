"""Works each editor at random, beside a plain model of what the user must still have.

Every edit leaves a mark of its own, so a piece of work is just the marks in it.
Two players take turns at the window.
FUNFAIR_STATEFUL_RUNS=300 makes a long run.
"""

import os
import re
import shutil
from collections import Counter
from itertools import count

import pytest
from builder import EASY, OBSTACLE
from driver import Driver
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.controllers.play.clock import Clock
from funfair.controllers.services.file_watcher import FileWatcher
from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.noisettes.solver import solve
from funfair.models.players.roster import Roster
from funfair.views.shell import dialogs

pytestmark = pytest.mark.slow

RUNS, STEPS = int(os.environ.get("FUNFAIR_STATEFUL_RUNS", 8)), 30
FIRST_TEXTS = {
    "animation": "frames: 9\nspeed: 3\nCircle\n",
    "noisettes": "game: noisettes\nposition: R11L-G22U-F21\n",
    **{
        game: f"game: {game}\n" + "".join(f"{it}\nx: {x}\ny: {y}\n" for it, (x, y) in items.items())
        for game, items in EASY.items()
    },
}
ANSWERS = st.sampled_from(["save", "discard", "cancel"])
PICKS = st.integers(0, 9)


def marks_in(text):
    return Counter(re.findall(r"mark\d+|Wall|Rock", text))


class Model:
    """What the manual promises. A file's entry is the marks that it must hold."""

    def __init__(self, path, text, own_folder):
        self.files = {path: marks_in(text)}
        self.own_folder, self.chosen = own_folder, None
        self.begin(path)

    def begin(self, path):
        self.path, self.work, self.base = path, self.files[path], self.files[path]
        self.edited = False

    @property
    def unsaved(self):
        return self.edited or self.files.get(self.path) != self.base

    @property
    def saves_in_place(self):
        return self.own_folder in (None, self.path.parent) or self.path == self.chosen

    @property
    def save_would_replace_newer(self):
        return self.saves_in_place and self.files.get(self.path, self.base) != self.base

    def edit(self, mark):
        self.work, self.edited = self.work + Counter([mark]), True

    def write(self, path):
        self.files[path], self.chosen = self.work, path
        self.begin(path)


class Editing(RuleBasedStateMachine):
    def __init__(self, kind, folder, qtbot, monkeypatch):
        super().__init__()
        self.kind, self.folder, self.qtbot, self.monkeypatch = kind, folder, qtbot, monkeypatch
        self.is_level, self.is_sandbox = kind != "animation", kind in EASY
        self.numbers, self.answers, self.asked = count(), [], []
        monkeypatch.setenv("FUNFAIR_HOME", str(folder / "home"))
        monkeypatch.setattr(dialogs, "ask", self.answer)
        download = folder / "download.txt"
        download.write_text(f"# {self.new_mark()}\n{FIRST_TEXTS[kind]}")
        own = folder / "home" / "levels" / kind if self.is_level else None
        self.model = Model(download, download.read_text(), own)
        self.roster = Roster(folder / "home")
        self.player, self.other = self.roster.player(1), self.roster.add("Bo", "owl")
        self.owners = {}  # the number of the player who put each file in My Levels
        self.puzzle_moves = Counter()  # in each player's game in progress
        self.launch(download)

    def window_of(self, player, tab):
        return Driver(self.qtbot, self.monkeypatch, first_tab=tab, player=player.number)

    def launch(self, path):
        self.app = self.window_of(self.player, self.kind)
        self.tab = self.app.tab
        self.on_stage = path  # the file that the game would bring to the editor
        if path is not None:
            self.app.open(path)
            self.app.press("F5")

    def teardown(self):
        self.app.dispose()

    @property
    def editor(self):
        return self.tab.editor if self.is_level else self.tab

    def new_mark(self):
        return f"mark{next(self.numbers)}"

    def answer(self, _parent, question, answers, _default):
        """Only a question that the model expects has an answer waiting."""
        self.asked.append(question)
        return self.answers.pop(0) if self.answers and self.answers[0] in answers else "unexpected"

    def do(self, action, *answers):
        self.answers, self.asked = list(answers), []
        action()
        QApplication.processEvents()
        assert (self.answers, len(self.asked)) == ([], len(answers)), self.asked

    def press(self, *keys):
        return lambda: self.app.press(*keys)

    def type_at_end(self, field, text):
        field.setFocus()
        self.app.press("Ctrl+End", "End")
        for line in text.splitlines(keepends=True):
            QTest.keyClicks(field, line.strip("\n"))
            if line.endswith("\n"):
                self.app.press("Return")

    def close_sheet(self):
        if self.is_sandbox and self.editor.page.sheet.card:
            self.do(self.press("Esc"))

    def pick(self, number):
        return sorted(self.model.files)[number % len(self.model.files)]

    def note_save(self):
        """Save goes to the work's own file, or else to one new file in My Levels."""
        model = self.model
        if model.saves_in_place:
            model.write(model.path)
        else:
            (new,) = set(model.own_folder.iterdir()) - model.files.keys()
            model.write(new)
            self.owners[new] = self.player.number

    def answers_to_edit(self, path):
        """Editing the other player's level takes a question, before any about unsaved work."""
        return ["THE_FILE"] if self.owners.get(path) == self.other.number else []

    def leave_the_work(self, action, answer, for_file=None):
        """Do something that replaces the work, and return whether it went ahead."""
        first = self.answers_to_edit(for_file)
        if not self.model.unsaved:
            self.do(action, *first)
            return True
        replaces = answer == "save" and self.model.save_would_replace_newer
        self.do(action, *first, answer, *["replace"] * replaces)
        if answer == "save":
            self.note_save()
        return answer != "cancel"

    def change_elsewhere(self, path):
        text = path.read_text() if path.exists() else FIRST_TEXTS[self.kind]
        path.write_text(f"# {self.new_mark()}\n{text}")
        self.model.files[path] = marks_in(path.read_text())

    def wait_for_watcher(self):
        """The system must still report the change, but things need no time to settle."""
        watcher = self.editor.file.findChild(FileWatcher)
        settling_time = watcher._timer.interval()
        with self.qtbot.waitSignal(watcher.disturbed):
            watcher._timer.setInterval(0)
        watcher._timer.setInterval(settling_time)

    @rule()
    def type_a_name_or_a_comment(self):
        mark = self.new_mark()
        self.close_sheet()
        if self.is_sandbox:
            self.editor.page.stage.setFocus()
            self.app.press("Esc", "Esc")  # the first may only put a tool down
            QApplication.processEvents()
            self.type_at_end(self.editor.page.properties.fields["name"], f"{mark};")
        elif self.is_level:
            self.type_at_end(self.editor.page.name, f"{mark};")
        else:
            self.type_at_end(self.tab.studio.editor, f"# {mark}\n")
        self.model.edit(mark)

    @precondition(lambda self: self.is_sandbox)
    @rule()
    def type_on_the_text_sheet(self):
        mark = self.new_mark()
        if not self.editor.page.sheet.card:
            self.app.click("Text")
        self.type_at_end(self.editor.page.sheet.card.body.editor, f"# {mark}\n")
        self.model.edit(mark)

    @precondition(lambda self: self.is_sandbox)
    @rule()
    def build(self):
        self.close_sheet()
        page, word = self.editor.page, OBSTACLE[self.kind]
        page.palette_list.setCurrentItem(
            *page.palette_list.findItems(word, Qt.MatchFlag.MatchExactly)
        )
        page.stage.setFocus()
        self.app.press("Return")
        self.model.edit(word)

    @rule(changed_just_now=st.booleans(), replace=st.booleans())
    def save(self, changed_just_now, replace):
        if changed_just_now and self.model.saves_in_place:
            self.change_elsewhere(self.model.path)
            replace = True  # or the watcher's question would follow, which has a rule of its own
        if not self.model.save_would_replace_newer:
            self.do(self.press("Ctrl+S"))
        else:
            self.do(self.press("Ctrl+S"), "replace" if replace else "cancel")
            if not replace:
                return
        self.note_save()

    @rule()
    def save_as(self):
        self.app.will_save_to(path := self.folder / f"as-{self.new_mark()}.txt")
        self.do(self.press("Ctrl+Shift+S"))
        self.model.write(path)

    @precondition(lambda self: self.is_sandbox)
    @rule()
    def share(self):
        self.app.will_save_to(path := self.folder / f"shared-{self.new_mark()}.txt")
        if not self.editor.page.sheet.card:
            self.app.click("Text")
        self.do(lambda: self.app.click("Save as"))
        self.model.files[path] = self.model.work

    @rule()
    def play_and_come_back(self):
        self.do(self.press("F5", "F5"))
        self.on_stage = None

    @precondition(lambda self: self.is_level and self.model.files)
    @rule(number=PICKS, answer=ANSWERS, stay=st.booleans())
    def go_back_and_edit_from_the_game(self, number, answer, stay):
        """With `stay`, it is the editor's own file that the game has."""
        model = self.model
        path = model.path if stay and model.path in model.files else self.pick(number)
        self.close_sheet()
        self.do(lambda: self.app.click("Back to the"))
        if not (self.on_stage == path == model.path):
            self.do(lambda: self.app.open(path))
        self.on_stage = path
        if path == model.path:
            self.do(self.press("F5"))
        elif self.leave_the_work(self.press("F5"), answer, path):
            model.begin(path)
        else:
            self.tab.edit()
            self.on_stage = None

    @precondition(lambda self: self.model.files)
    @rule(number=PICKS, answer=ANSWERS)
    def reopen(self, number, answer):
        path = self.pick(number)
        if self.leave_the_work(lambda: self.app.open(path), answer, path):
            self.model.begin(path)
            self.on_stage = None

    @rule(answer=st.sampled_from(["reload", "keep"]))
    def another_program_changes_the_file(self, answer):
        model = self.model
        self.change_elsewhere(model.path)
        self.do(self.wait_for_watcher, *[answer] * model.edited)
        if answer == "reload" or not model.edited:
            model.begin(model.path)

    @precondition(lambda self: self.model.path in self.model.files)
    @rule()
    def another_program_deletes_the_file(self):
        self.model.path.unlink()
        del self.model.files[self.model.path]
        self.do(self.wait_for_watcher)
        assert "deleted" in self.app.notice

    @rule()
    def crash_and_save_over_a_newer_file(self):
        """Too rare a run of steps to leave to chance."""
        self.save(changed_just_now=False, replace=True)
        self.type_a_name_or_a_comment()
        self.crash(changed_meanwhile=True)
        self.save(changed_just_now=False, replace=False)

    @rule()
    def crash_with_unsaved_work_and_let_the_other_player_in(self):
        """Too rare a run of steps to leave to chance."""
        self.type_a_name_or_a_comment()
        self.crash(changed_meanwhile=False, other_plays=True)

    def play_a_puzzle_as(self, player):
        """In a window of the player's own: find their game, and no one's unsaved work, and move."""
        visit = self.window_of(player, "noisettes")
        assert not any(tab.has_unsaved_work() for tab in visit.controller.tabs.values())
        puzzle = visit.tab.player
        puzzle.levels.play_unknown(shipped_levels()[5])
        assert puzzle.attempt.moves == self.puzzle_moves[player.number]
        if not puzzle.attempt.moves:
            puzzle.board_input.moved.emit(solve(puzzle.attempt.level.start)[0])
            self.puzzle_moves[player.number] = 1
        visit.dispose()

    @rule(changed_meanwhile=st.booleans())
    def crash(self, changed_meanwhile, other_plays=False):
        model, rescued = self.model, self.folder / "rescued"
        copies = self.roster.folder_of(self.player.number) / "recovery"
        timer = self.editor.file._recovery_timer
        if timer.isActive():  # a second passes
            timer.timeout.emit()
        rescued.mkdir(exist_ok=True)
        for copy in copies.glob("*.json"):
            shutil.copy(copy, rescued)
        self.app.dispose()
        for copy in rescued.iterdir():
            copy.rename(copies / copy.name)
        if other_plays:
            self.do(lambda: self.play_a_puzzle_as(self.other))
        was_unsaved, model.chosen = model.unsaved, None
        if changed_meanwhile:
            self.change_elsewhere(model.path)
        path = None if was_unsaved else model.path
        self.do(lambda: self.launch(path), *self.answers_to_edit(path))
        if was_unsaved:
            assert "recovered" in self.app.notice
            model.edited = True
        else:
            model.begin(model.path)

    @rule(answer=ANSWERS)
    def quit(self, answer):
        has_quit = self.leave_the_work(self.press("Ctrl+Q"), answer)
        assert self.app.window.isVisible() != has_quit
        if has_quit:
            self.app.dispose()
            self.open_the_file_again()

    @rule(answer=ANSWERS)
    def change_players(self, answer):
        def choose_the_other():
            chooser = self.app.controller.own_commands.show_players()
            chooser.dialog.list.tiles[self.other.number].click()

        has_changed = self.leave_the_work(choose_the_other, answer)
        assert self.app.window.isVisible() != has_changed
        if not has_changed:
            self.app.activate()
            return
        assert self.app.controller.reopen_as == self.other
        self.app.dispose()
        self.player, self.other = self.other, self.player
        self.do(lambda: self.play_a_puzzle_as(self.player))
        self.open_the_file_again()

    def open_the_file_again(self):
        model = self.model
        model.chosen = None
        if model.path not in model.files:
            self.change_elsewhere(model.path)
        self.do(lambda: self.launch(model.path), *self.answers_to_edit(model.path))
        model.begin(model.path)

    @invariant()
    def the_editor_and_every_file_hold_what_they_must(self):
        model = self.model
        assert marks_in(self.editor.text()) == model.work
        assert self.editor.file.modified == model.unsaved
        assert {
            path: marks_in(path.read_text()) for path in self.folder.rglob("*.txt")
        } == model.files


@pytest.mark.parametrize("kind", FIRST_TEXTS)
def test_whatever_was_typed_or_built_is_kept_or_asked_about(kind, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(Clock, "by_hand", True)
    folders = (tmp_path / str(number) for number in count())

    def machine():
        folder = next(folders)
        folder.mkdir()
        return Editing(kind, folder, qtbot, monkeypatch)

    # Shrinking would open hundreds of windows.
    chosen = settings(max_examples=RUNS, stateful_step_count=STEPS, phases=[Phase.generate])
    run_state_machine_as_test(machine, settings=chosen)
