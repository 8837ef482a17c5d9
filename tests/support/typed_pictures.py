"""A program that is `funfair`, and also prints its keys and what the screen then shows.

Each line is one of these, with a time by `time.monotonic`:

    key TIME              the X server took a key, however much later Funfair did
    text TIME LENGTH      the editor has shown a text of this length
    picture TIME STROKES  the screen has this many magenta strokes across the middle of the stage
"""

import re
import sys
import time

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QImage

# Turns each channel of a pixel into 1 or 0, so that magenta is 1011.
BRIGHT = bytes(ord("1") if value > 150 else ord("0") for value in range(256))
X_CLOCK_WRAP = 2**32


class PaintWatcher(QObject):
    """Makes a call once each paint of its parent has been flushed to the screen."""

    def __init__(self, widget, call):
        super().__init__(widget)
        self.call = call
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.User), 1)
        return False

    def customEvent(self, event):
        self.call()


def print_key(event):
    """X stamps a key in milliseconds of the same clock, which it lets wrap round."""
    now = int(time.monotonic() * 1000)
    age = (now - event.timestamp()) % X_CLOCK_WRAP
    print("key", (now - age) / 1000, flush=True)


def print_picture(stage):
    """Read one row of pixels back from the X server."""
    window = stage.window()
    left = stage.mapTo(window, stage.rect().topLeft())
    middle = left.y() + stage.height() // 2
    row = window.screen().grabWindow(window.winId(), left.x(), middle, stage.width(), 1)
    image = row.toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    bright = bytes(image.constBits()).translate(BRIGHT)
    pixels = b" ".join(re.findall(b"....", bright))
    strokes = re.findall(b"(?:1011 )+", pixels)
    print("picture", time.monotonic(), len(strokes), flush=True)


def watch_editor(editor):
    def print_text():
        print("text", time.monotonic(), editor.document().characterCount(), flush=True)

    editor.watcher = PaintWatcher(editor.viewport(), print_text)


def after_init(widget_type, then):
    init = widget_type.__init__

    def watched_init(widget, *arguments, **options):
        init(widget, *arguments, **options)
        then(widget)

    widget_type.__init__ = watched_init


def watch_stage(stage):
    stage.watcher = PaintWatcher(stage.viewport(), lambda: print_picture(stage))


def run_funfair(arguments):
    from funfair.app.cli import main
    from funfair.views.animation.studio.text.text_editor import TextEditor
    from funfair.views.stage.stage import Stage

    press_key = TextEditor.keyPressEvent

    def press_watched_key(editor, event):
        if event.text().isalpha():
            print_key(event)
        press_key(editor, event)

    TextEditor.keyPressEvent = press_watched_key
    after_init(TextEditor, watch_editor)
    after_init(Stage, watch_stage)
    return main(arguments)


if __name__ == "__main__":
    sys.exit(run_funfair(sys.argv[1:]))
