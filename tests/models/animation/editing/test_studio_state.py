"""The studio's states, with no window: each transition, and then any order of them."""

import random
from itertools import count

import pytest

from funfair.models.animation.editing import arranging, pasting
from funfair.models.animation.editing.intentions import FindAgain, KeepIndexes, Restore, SelectLines
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.selection import ElementSelection
from funfair.models.animation.editing.studio_state import AS_LOADED, MOST_REMEMBERED, StudioState
from funfair.models.animation.editing.text_states import (
    Changed,
    Opening,
    Reading,
    Unread,
    Unreadable,
    UpToDate,
)
from funfair.models.text.problems import ReadError

HEADER = "frames: 9\nspeed: 9\n"
BALL = "Circle\nname: ball\n"
BOX = "Rect\nname: box\n"
MAN = "Group\nname: man\nCircle\nname: head\nin: man\nRect\nname: body\nin: man\n"
TEXT = HEADER + BALL + BOX
FIRST = ElementSelection((0,))
SECOND = ElementSelection((1,))


def read(state, text):
    state.finish_reading(state.begin_reading(), Script(text))


def studio_on(text):
    state = StudioState(Script(text).animation)
    state.open_studio()
    read(state, text)
    return state


def selected(state):
    return [state.film.elements[index].shape.name for index in state.selection.indexes]


def fail(state):
    state.fail_reading(state.begin_reading())


WAYS_IN = {
    Unread: StudioState.load_text,
    Opening: StudioState.begin_opening,
    Changed: lambda state: state.text_edited(1),
    Reading: lambda state: state.text_patched(1, None),
    UpToDate: lambda state: read(state, TEXT),
    Unreadable: fail,
}


@pytest.fixture
def state():
    return studio_on(TEXT)


@pytest.fixture(params=WAYS_IN, ids=lambda kind: kind.__name__)
def any_state(request, state):
    WAYS_IN[request.param](state)
    assert isinstance(state.text, request.param)
    return state


def test_it_begins_as_a_player_that_has_read_nothing():
    state = StudioState(Script(TEXT).animation)
    assert (state.text, state.selection) == (Unread(), ElementSelection())


@pytest.mark.parametrize(
    ("change", "becomes"),
    [
        (StudioState.load_text, Unread),
        (StudioState.begin_opening, Opening),
        (lambda state: state.finish_opening(state.film), Unread),
        (lambda state: state.text_edited(2), Changed),
        (lambda state: state.text_patched(2, [3]), Reading),
        (StudioState.files_changed, Changed),
    ],
)
def test_every_change_outdates_a_reading_that_is_under_way(any_state, change, becomes):
    reading = Reading(any_state.revision, FindAgain())
    film = any_state.film
    change(any_state)
    assert any_state.is_outdated(reading)
    any_state.finish_reading(reading, Script(HEADER))
    any_state.fail_reading(reading)
    assert isinstance(any_state.text, becomes)
    assert any_state.film is film


def test_a_reading_is_of_the_current_revision(any_state):
    before = any_state.text
    reading = any_state.begin_reading()
    assert reading.revision == any_state.revision
    assert any_state.text == (before if isinstance(before, UpToDate) else reading)


def test_a_finished_reading_brings_its_film(any_state):
    script = Script(HEADER + BOX)
    any_state.finish_reading(any_state.begin_reading(), script)
    assert (any_state.text, any_state.film) == (UpToDate(script), script.animation)


def test_a_failed_reading_leaves_the_film_and_the_selection(any_state):
    any_state.select(SECOND)
    fail(any_state)
    assert (any_state.text, selected(any_state)) == (Unreadable(), ["box"])


def test_the_selection_is_found_again_after_typing_even_through_a_broken_text(state):
    state.select(SECOND)
    state.text_edited(1)
    assert state.text == Changed(FindAgain())
    fail(state)
    state.text_edited(2)
    read(state, HEADER + BOX)
    assert selected(state) == ["box"]


def test_a_patch_keeps_the_indexes_however_it_changes_the_elements(state):
    state.select(FIRST)
    state.text_patched(1, None)
    assert state.text == Reading(state.revision, KeepIndexes())
    read(state, HEADER + "Circle\nname: sun\nRect\nname: ball\n")
    assert selected(state) == ["sun"]


def test_a_patch_selects_the_lines_that_it_chose(state):
    state.text_patched(1, [7])
    assert state.text == Reading(state.revision, SelectLines((7,)))
    read(state, TEXT + MAN)
    assert selected(state) == ["man"]


def test_a_patch_that_chose_nothing_stays_in_the_entered_group():
    state = studio_on(HEADER + BALL + MAN)
    state.select(ElementSelection((2,), group=1))
    state.text_patched(1, [])
    read(state, HEADER + MAN)
    assert state.selection == ElementSelection((), group=0)


def test_typing_drops_what_a_patch_intended_but_a_changed_picture_does_not(state):
    state.text_patched(1, [5])
    state.files_changed()
    assert state.text == Changed(SelectLines((5,)))
    assert state.begin_reading().intention == SelectLines((5,))
    state.text_edited(2)
    assert state.text == Changed(FindAgain())


def test_undo_and_redo_restore_the_selections_before_and_after_a_patch(state):
    state.select(FIRST)
    state.text_patched(1, [7])
    read(state, TEXT + MAN)
    state.select(SECOND)
    state.text_edited(AS_LOADED)
    assert state.text == Changed(Restore(FIRST))
    read(state, TEXT)
    assert selected(state) == ["ball"]
    state.text_edited(1)
    read(state, TEXT + MAN)
    assert selected(state) == ["man"]


def test_undo_restores_the_selection_of_a_gesture_that_wrote_nothing(state):
    text = state.text
    state.select(SECOND)
    state.patch_changed_nothing()
    assert state.text == text
    state.text_edited(1)
    state.text_edited(AS_LOADED)
    assert state.text == Changed(Restore(SECOND))


def test_only_so_many_selections_are_remembered(state):
    for undo_point in range(1, MOST_REMEMBERED + 1):
        state.text_patched(undo_point, None)
        read(state, TEXT)
    state.text_edited(1)
    assert state.text == Changed(Restore(ElementSelection()))
    state.text_edited(AS_LOADED)
    assert state.text == Changed(FindAgain())


def test_loading_forgets_every_selection(state):
    state.select(FIRST)
    state.text_patched(1, None)
    state.load_text()
    state.text_edited(AS_LOADED)
    assert (state.text, state.selection) == (Changed(FindAgain()), ElementSelection())


def test_what_is_clicked_while_a_file_opens_is_looked_for_in_its_film(state):
    state.begin_opening()
    state.select(SECOND)
    state.finish_opening(Script(HEADER + BOX).animation)
    assert selected(state) == ["box"]


def test_the_player_has_no_selection_but_follows_it_for_the_studio(state):
    state.select(SECOND)
    state.close_studio()
    assert state.selection == ElementSelection()
    state.files_changed()
    read(state, HEADER + BOX)
    state.open_studio()
    assert selected(state) == ["box"]


class User:
    """Edits a text with an undo history, while readings finish late and in any order."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.state = studio_on(TEXT + MAN)
        self.new_points = count(AS_LOADED + 1)
        self.history = [(AS_LOADED, TEXT + MAN)]
        self.depth = 0
        self.readings = []

    @property
    def text(self):
        return self.history[self.depth][1]

    def any_text(self):
        blocks = self.chance.sample([BALL, BOX, MAN], self.chance.randint(0, 3))
        return HEADER + "".join(blocks)

    def write(self, text):
        point = next(self.new_points)
        self.depth += 1
        self.history[self.depth :] = [(point, text)]
        return point

    def type(self):
        self.state.text_edited(self.write(self.chance.choice([self.any_text(), ""])))

    def undo_or_redo(self):
        depth = self.depth + self.chance.choice([-1, -1, 1])
        if 0 <= depth < len(self.history):
            self.depth = depth
            self.state.text_edited(self.history[depth][0])

    def patch(self):
        indexes = self.state.selection.indexes
        if not indexes or not isinstance(self.state.text, UpToDate):
            return
        patch = ScriptPatch(self.state.text.script)
        self.chance.choice(
            [
                lambda: arranging.delete(patch, indexes),
                lambda: pasting.duplicate(patch, indexes),
                lambda: arranging.group(patch, indexes, (0, 0)),
                lambda: arranging.reorder(patch, indexes, 1),
                lambda: patch.set(patch.script.drafts[indexes[0]], "x", self.depth),
            ]
        )()
        lines = self.text.split("\n")
        for edit in reversed(patch.edits()):
            lines[edit.line - 1 : edit.line - 1 + edit.count] = edit.lines
        self.state.text_patched(self.write("\n".join(lines)), patch.chosen_lines())

    def click(self):
        indexes = [self.chance.randrange(5), self.chance.randrange(5)]
        self.state.select(ElementSelection.of(self.state.film.tree, indexes))

    def open_file(self):
        self.history = [(AS_LOADED, self.any_text())]
        self.depth = 0
        self.state.load_text()
        self.state.begin_opening()
        self.click()
        self.state.finish_opening(Script(self.text).animation)

    def begin_reading(self):
        self.readings.append((self.state.begin_reading(), self.text))

    def finish_a_reading(self):
        if self.readings:
            reading, text = self.readings.pop(self.chance.randrange(len(self.readings)))
            try:
                self.state.finish_reading(reading, Script(text))
            except ReadError:
                self.state.fail_reading(reading)

    def wait(self):
        self.begin_reading()
        while self.readings:
            self.finish_a_reading()
        assert isinstance(self.state.text, UpToDate if self.text else Unreadable)

    def act(self):
        state = self.state
        often = [self.click, self.patch, self.undo_or_redo, self.wait, state.open_studio]
        sometimes = [self.type, self.begin_reading, self.finish_a_reading]
        seldom = [self.open_file, state.files_changed, state.close_studio]
        self.chance.choice(often * 5 + sometimes * 2 + seldom)()


@pytest.mark.parametrize("seed", range(20))
def test_in_any_order_the_script_is_the_texts_and_the_selection_is_the_films(seed):
    user = User(seed)
    state = user.state
    for _ in range(300):
        revision = state.revision
        user.act()
        assert state.revision >= revision
        if isinstance(state.text, UpToDate):
            assert state.text.script.text == user.text
            assert state.text.script.animation is state.film
        if isinstance(state.text, Reading):
            assert not state.is_outdated(state.text)
        for index in state.selection.indexes:
            assert state.film.elements[index].parent == state.selection.group
        if state.selection.group is not None:
            assert state.film.elements[state.selection.group].shape.word() == "Group"
