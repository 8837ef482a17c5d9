"""Types in the studio of the real window, and times each key to the picture that shows it.

Each key adds an `l` to some magenta words across the canvas, so a picture tells which keys it has.
"""

import sys
import time
from contextlib import contextmanager
from pathlib import Path

from attrs import frozen
from real_window import FULL_HD, real_window
from x11 import wait_for

PROGRAM = Path(__file__).with_name("typed_pictures.py")
HEADER = "duration: 6s\nspeed: 30\nsize: 800, 500\nbackground: linear-gradient(#8cf, #fff8ec)\n"
STRIP = "Rect\nx: 0\ny: 200\nlength: 100\nwidth: 800\ncolor: #ffffff\n"
# The middle of the stage crosses the letters, but not the handles or the cross at their centre.
WORDS = "Text\nx: 5\ny: 226\nsize: 64\ncolor: #ff00ff\nfont: sans-serif\nbold: yes\ntext: llll"
SHAPES = (
    "Circle\nx: {x}\ny: {y}\nr: 24\ncolor: #2a9d8f\nborder: 2\nMove\nstart: 1s\nend: 3s\nx: {y}\n",
    "Rect\nx: {x}\ny: {y}\nlength: 40\nwidth: 70\ncolor: linear-gradient(#fc4, #e63)\n"
    "Fade\nstart: 2s\nend: 4s\nopacity: 0.2\n",
    "Path\nx: {x}\ny: {y}\nd: M0 0 q30 -50 60 0 t60 0 z\ncolor: #264653\n"
    "Rotate\nstart: 1s\nend: 5s\nangle: 90\n",
)


def film_of_lines(lines):
    """A film of at least so many lines, which ends in the words that are typed in."""
    blocks = [HEADER]
    while "\n".join([*blocks, STRIP, WORDS]).count("\n") + 1 < lines:
        number = len(blocks)
        shape = SHAPES[number % len(SHAPES)]
        blocks.append(shape.format(x=number * 97 % 760, y=number * 61 % 480))
    return "\n".join([*blocks, STRIP, WORDS])


def film_of_circles(count):
    block = "Circle\nr: 5\nx: {0}\ny: {1}\ncolor: 9, 90, 40\nJump\nstart: 9\nx: {1}\n"
    circles = [block.format(number % 797, number % 499) for number in range(count)]
    return "\n".join([HEADER, *circles, STRIP, WORDS])


@frozen
class Typing:
    """The seconds from each key to its letter and to a picture that has it."""

    text_waits: list
    picture_waits: list
    pictures: int
    processor_seconds_a_key: float


class Typist:
    def __init__(self, window):
        self.window = window

    def records(self, kind):
        whole_lines = self.window.frame_log.read_text().split("\n")[:-1]
        rows = [line.split() for line in whole_lines]
        return [tuple(map(float, row[1:])) for row in rows if row[0] == kind]

    def latest(self, kind):
        records = self.records(kind)
        return records[-1][1] if records else 0

    def wait_until_idle(self, seconds=0.8):
        """Wait until the window has done next to nothing for longer than a typing pause."""

        def is_idle():
            before = self.window.processor_seconds()
            time.sleep(seconds)
            return self.window.processor_seconds() - before < 0.03

        wait_for("the window at rest", is_idle)

    def type(self, keys, seconds_apart):
        """Type some keys. The processor time includes all that follows the last one."""
        earlier_keys = len(self.records("key"))
        length = self.latest("text")
        strokes = self.latest("picture")
        processor_before = self.window.processor_seconds()
        presses = ["key", "--delay", 0, "l", "sleep", seconds_apart] * keys
        self.window.xdotool(*presses)
        wait_for("the last key's picture", lambda: self.latest("picture") == strokes + keys)
        self.wait_until_idle()
        processor_seconds = self.window.processor_seconds() - processor_before
        pressed = [moment for (moment,) in self.records("key")[earlier_keys:]]
        assert len(pressed) == keys
        pictures = self.records("picture")
        return Typing(
            text_waits=_waits(pressed, self.records("text"), length),
            picture_waits=_waits(pressed, pictures, strokes),
            pictures=len({count for _, count in pictures if count > strokes}),
            processor_seconds_a_key=processor_seconds / keys,
        )


def _waits(pressed, records, count_before):
    waits = []
    for count, moment in enumerate(pressed, int(count_before) + 1):
        shown = next(shown for shown, shown_count in records if shown_count >= count)
        waits.append(shown - moment)
    return waits


@contextmanager
def typist_at(desktop, path, python=sys.executable):
    """Open a film in the studio, paused, with the caret at the end of its text."""
    with real_window(desktop, FULL_HD, path, python=python, program=PROGRAM) as window:
        typist = Typist(window)
        wait_for("the film", lambda: typist.latest("picture") > 0)
        window.xdotool("key", "Home", "ctrl+e")
        length = len(path.read_text()) + 1
        wait_for("the text", lambda: typist.latest("text") > 1)
        typist.wait_until_idle(0.3)
        window.xdotool("key", "ctrl+End")
        wait_for("all of the text", lambda: typist.latest("text") == length)
        typist.wait_until_idle(0.3)
        yield typist
