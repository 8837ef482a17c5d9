"""Cache Noisettes with the screen off: the player knows only what a real AT-SPI bus says."""

import re
import sys

import pytest
from screen_reader import require_the_bus, screen_reader
from x11 import focus, x_server

pytestmark = [pytest.mark.slow, pytest.mark.every_version]

PROGRAM = [sys.executable, "-c", "from funfair.app import cli; cli.main([])"]
STEPS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
MOST_PRESSES = 40


@pytest.fixture
def reader(home, user_folder):
    require_the_bus()
    with x_server() as desktop, screen_reader(desktop, PROGRAM) as reader:
        focus(desktop, "Funfair")
        reader.wait_for("focus", "Animation Player")  # the shell may have had the focus first
        yield reader


def squares_in(words):
    return tuple(
        (int(row), int(column)) for row, column in re.findall(r"row (\d), column (\d)", words)
    )


class HeardBoard:
    """A puzzle as it was described. A state is each squirrel's squares and nut, and the holes."""

    def __init__(self, description):
        self.side = int(re.search(r"(\d) rows", description)[1])
        self.names = []
        self.keys = []
        self.flowers = set()
        squirrels = []
        holes = frozenset()
        for line in description.splitlines():
            if squirrel := re.match(r"(\w+) squirrel, key (\d)", line):
                self.names.append(squirrel[1])
                self.keys.append(squirrel[2])
                squirrels.append((squares_in(line), "head with nut" in line))
            elif line.startswith("Empty hole"):
                holes = frozenset(squares_in(line))
            elif line.startswith("Fixed flower"):
                self.flowers.update(squares_in(line))
        self.start = (tuple(squirrels), holes)

    def after(self, state, number, arrow):
        squirrels, holes = state
        squares, has_nut = squirrels[number]
        down, across = STEPS[arrow]
        moved = tuple((row + down, column + across) for row, column in squares)
        taken = {square for other, _ in squirrels for square in other} - set(squares)
        is_on_board = all(1 <= place <= self.side for square in moved for place in square)
        if not is_on_board or set(moved) & (taken | self.flowers):
            return None
        if has_nut and moved[0] in holes:
            has_nut = False
            holes = holes - {moved[0]}
        return (*squirrels[:number], (moved, has_nut), *squirrels[number + 1 :]), holes

    def moves(self):
        return [(number, arrow) for number in range(len(self.keys)) for arrow in STEPS]

    def solve(self):
        routes = [(self.start, [])]
        seen = {self.start, None}
        for state, route in routes:
            if not any(has_nut for _, has_nut in state[0]):
                return route
            for move in self.moves():
                following = self.after(state, *move)
                if following not in seen:
                    seen.add(following)
                    routes.append((following, [*route, move]))
        pytest.fail("the puzzle that was described can't be won")


def press_until(reader, key, words):
    """Press a key until it brings the focus to a control with some words in its name."""
    for _ in range(MOST_PRESSES):
        if words in reader.focus_after(key):
            return
    pytest.fail(f"{key} never led to {words}")


def buttons_in_the_tree(reader):
    controls = reader.tree()
    assert not [control for control in controls if re.search("</?[a-z]", str(control))]
    return [control["text"] for control in controls if control["role"] == "push button"]


def test_a_puzzle_is_found_understood_and_won_by_ear(reader):
    press_until(reader, "Tab", "Cache Noisettes")
    reader.press("space")
    reader.wait_for("announcement", "describes the board")
    press_until(reader, "Tab", "Levels")
    assert reader.answer_to("space").startswith("Choose a puzzle")
    press_until(reader, "Tab", "9. ")
    opening = reader.answer_to("Return")
    assert opening.startswith("9. ")
    describe = re.search(r"(\S+) describes the board", opening)[1].lower()
    board = HeardBoard(reader.answer_to(describe))
    squares = [name for name in buttons_in_the_tree(reader) if name.startswith("row ")]
    assert len({squares_in(name) for name in squares}) == 16

    number, arrow = next(move for move in board.moves() if not board.after(board.start, *move))
    assert f"{board.names[number]} squirrel selected" in reader.answer_to(board.keys[number])
    assert f"can't go {arrow.lower()}: blocked by the" in reader.answer_to(arrow)

    state = board.start
    route = board.solve()
    drops = 0
    for number, arrow in route:
        assert "selected" in reader.answer_to(board.keys[number])
        said = reader.answer_to(arrow)
        holes_before = state[1]
        state = board.after(state, number, arrow)
        head = state[0][number][0][0]
        assert said.startswith(f"{board.names[number]} {arrow.lower()}")
        assert squares_in(said) == (head,)
        assert ("Nut dropped" in said) == (state[1] != holes_before)
        drops += said.count("Nut dropped")
    assert drops == len(board.keys)

    assert reader.wait_for("focus", "Next")
    result = reader.wait_for("announcement")["text"]
    assert result.startswith("Perfect!")
    assert f"Moves: {len(route)} " in result
    assert "3 of 3 stars" in result
    assert {"Next", "Level select", "Again", "Save replay…"} <= set(buttons_in_the_tree(reader))
    assert reader.events[-2]["text"] == result, "a change of focus would have cut the result off"
    assert reader.answer_to("Return").startswith("10. ")


def test_a_change_of_tab_takes_the_focus_straight_to_the_new_page(reader):
    press_until(reader, "Tab", "Crab")
    before = "Crab"
    for key, after in (("ctrl+4", "Play"), ("ctrl+3", "New game"), ("ctrl+4", "Play")):
        start = len(reader.events)
        reader.press(key)
        reader.wait_for("focus", after)
        focused = {event["text"] for event in reader.events[start:] if event["kind"] == "focus"}
        assert focused - {before} == {after}  # Qt names the control that the focus leaves, too
        before = after
    assert [control["role"] for control in reader.tree()].count("layered pane") == 1
