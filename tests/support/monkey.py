"""A seeded monkey: works the real window at random, and fails on any exception or Qt warning.

The seed fixes every choice, but background work ends when it ends, so two runs can drift apart.
"""

import argparse
import faulthandler
import os
import random
import statistics
import sys
import tempfile
import threading
import time
import traceback
import warnings
from collections import Counter, deque
from pathlib import Path

import pytest
from antics import Antics
from driver import AS_IT_WOULD, Driver
from PySide6.QtCore import QEvent, QObject, QThread, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from funfair.app.gui import THREAD_SWITCH_SECONDS
from funfair.controllers.play.clock import Clock
from funfair.models.i18n.catalogs import languages
from funfair.views.shell import dialogs
from funfair.views.shell.commands import Command
from funfair.views.shell.window import SMALLEST_SIZE

LEVELS = Path(__file__).parents[2] / "levels"
# Not about the app: the offscreen platform says one of itself, and QTest the other of a drag
# that ends outside a window.
NOT_OUR_WARNINGS = ("This plugin does not support", "Mouse event at")
REMEMBERED_ACTIONS = 30
ACTIONS_PER_PAINT = 6
STUCK_SECONDS = 120
MOST_ACTIONS_AWAY = 1000
# The warm-up has several windows. One window takes all the rest, so that its leaks add up.
WARM_UP_SHARE = 0.4
WARM_UP_WINDOWS = 4
MEMORY_SAMPLES = 100
FEWEST_ACTIONS_PER_PROGRESS_LINE = 1000
MOST_OWN_LEVELS = 30  # in each game
ALLOWED_GROWTH = 1.10
LONG_FILM = "frames: 100000\nCircle\nx: 100\ny: 100\nr: 40\n"
FILM_WITH_SCENES = "speed: 10\n" + "Scene\nduration: 2s\nStar\nHide\nstart: 1s\n" * 4


class Files:
    """A scratch folder of good and bad files. No file dialog leads anywhere else."""

    def __init__(self, folder, chance):
        self.folder, self.chance = folder, chance
        folder.mkdir()
        self.samples = {}
        for game in sorted(LEVELS.iterdir()):
            for suffix in (".txt", ".replay"):
                for path in sorted(game.glob(f"*{suffix}"))[:3]:
                    self.samples[folder / f"{game.name}-{path.name}"] = path.read_bytes()
        self.samples[folder / "scenes.txt"] = FILM_WITH_SCENES.encode()
        for path, data in self.samples.items():
            path.write_bytes(data)
        self.saved = {}

    def to_open(self):
        path = self.chance.choice([*self.samples, *self.saved])
        if self.chance.random() < 0.7:
            return path
        bad = self.folder / f"bad{path.suffix}"
        bad.write_bytes(self._damaged(self.chance.choice(list(self.samples.values()))))
        return self.chance.choice([bad] * 6 + [self.folder, self.folder / "missing.txt"])

    def to_save(self, suggested):
        path = self.folder / f"saved-{self.chance.randrange(3)}{suggested.suffix}"
        self.saved[path] = None
        return self.chance.choice([path] * 6 + [None, self.folder / "missing" / path.name])

    def meddle(self):
        """Change a file behind the app's back."""
        path, data = self.chance.choice(list(self.samples.items()))
        path.write_bytes(self.chance.choice([data + b"\n", data, self._damaged(data)]))
        return path

    def _damaged(self, data):
        cut = self.chance.randrange(len(data))
        filler = self.chance.choice([b"", b"\n", b"-", b"999999", self.chance.randbytes(9)])
        return data[:cut] + filler + self.chance.choice([b"", data[cut:], data[cut + 40 :]])


class Shutter(QObject):
    """Holds a window's repaints back until asked: they cost more than all the rest of a run."""

    def __init__(self, window):
        super().__init__(window)
        self._window, self._open = window, False
        window.installEventFilter(self)

    def eventFilter(self, _window, event):
        return event.type() == QEvent.Type.UpdateRequest and not self._open

    def paint(self):
        self._open = True
        QApplication.sendEvent(self._window, QEvent(QEvent.Type.UpdateRequest))
        self._open = False


class Monkey:
    """Acts from a timer, which also fires inside the event loop of any dialog."""

    def __init__(self, seed, folder, verbose):
        self.seed, self.verbose = seed, verbose
        self.chance = random.Random(seed)
        self.files = Files(folder / "files", self.chance)
        self.recent = deque(maxlen=REMEMBERED_ACTIONS)
        self.by_tab = Counter()
        self.memory, self.peak = [], ""
        self.done = self.closed_in_mid_export = self.reopened = 0
        self.app = None
        self._acting_in = []
        self._timer = QTimer(singleShot=True, interval=0)
        self._timer.timeout.connect(self._step)
        self._patch = pytest.MonkeyPatch()
        self._patch.setattr(Clock, "by_hand", True)
        self._patch.setattr(dialogs, "choose_file_to_open", lambda *_: self._pick_to_open())
        self._patch.setattr(dialogs, "choose_file_to_save", self._pick_to_save)
        self._patch.setattr(dialogs, "choose_files", lambda *_: [self._pick_to_open()])
        self._patch.setattr(dialogs, "choose_folder", lambda *_: self._pick_to_open().parent)
        random.seed(seed)  # the games draw their seeds from here

    def run(self, actions):
        """Leave the last window as the real app does: closed, but alive until Python exits."""
        warm_up = int(actions * WARM_UP_SHARE)
        ends = [warm_up * (n + 1) // WARM_UP_WINDOWS for n in range(WARM_UP_WINDOWS)]
        self._away = 0
        self._sample_every = max(actions // MEMORY_SAMPLES, 1)
        for end in [*ends, actions]:
            self._use_a_window(end, may_reopen=end < actions)
            while self.done < end:
                if self.app.controller.reopen_as is None:
                    self.fail(f"The window closed by itself after {self.done} of {end} actions.")
                self._use_a_window(end, may_reopen=True)

    def _use_a_window(self, end, may_reopen):
        """Act until the window closes: at the end, or for another player or language."""
        player = None
        if self.app is not None:
            player = self.app.controller.reopen_as
            self.app.dispose()
        self.note("launch")
        language = self.chance.choice(languages())
        number = player and player.number
        self.app = Driver(QtBot(None), self._patch, language, AS_IT_WOULD, player=number)
        if not self.app.services.players.others():
            self.app.services.players.add(f"Guest {self.done}", "owl")
        self._keep_it_open(may_reopen)
        self.app.services.controls.gamepads.start()
        self.app.controller.start_listening()
        self.app.window.resize(SMALLEST_SIZE)
        QApplication.processEvents()  # the first picture, before the shutter closes
        self._shutter = Shutter(self.app.window)
        self.antics = Antics(self.app, self.chance, self.files, self.note)
        self._script = self._life(end)
        self._timer.start()
        QApplication.exec()
        self._timer.stop()
        self.reopened += self.app.controller.reopen_as is not None

    def _keep_it_open(self, may_reopen):
        """A pad can reach Quit, and another player or language would close the window too."""
        self.app.window.commands[Command.QUIT].triggered.disconnect()
        if not may_reopen:  # a patch would keep the window alive for good
            self.app.controller.switch_player = lambda player: False

    def _thin_my_levels(self):
        """Delete the oldest, or a long run would measure its own hoard instead of any leak."""
        for folder in self.app.services.files.folder.glob("levels/*/"):
            paths = sorted(folder.glob("*.txt"), key=os.path.getmtime)
            for path in paths[:-MOST_OWN_LEVELS]:
                path.unlink()

    def note(self, action):
        self.recent.append(f"{self.done:>7} {action}")
        if self.verbose:
            print(self.recent[-1], flush=True)

    def fail(self, reason):
        story = "\n".join(self.recent)
        print(f"Last actions:\n{story}\n\nSeed {self.seed} failed:\n{reason}", file=sys.stderr)
        sys.stdout.flush()
        os._exit(1)  # an exception can't get out of a slot, a paint or another thread

    def _step(self):
        self._timer.start()
        depth = QThread.currentThread().loopLevel()
        if depth in self._acting_in or not self.app.window.isVisible():
            return
        faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True)
        self._acting_in.append(depth)
        action = self.antics.do_one if depth > 1 else next(self._script)
        if action is not None:
            action()
            self._count()
        self._acting_in.pop()

    def _count(self):
        self.done += 1
        front = self.antics.front
        self._away = 0 if front is self.app.window else self._away + 1
        if front is QApplication.activePopupWidget() and not front.isVisible():
            self.fail(f"A hidden menu of {front.parent()} holds the mouse and the keyboard.")
        if self._away > MOST_ACTIONS_AWAY:
            self.fail(f"It can't get out of {front} (visible: {front.isVisible()}).")
        self.by_tab[self.app.controller.current_spec().name] += 1
        if self.done % ACTIONS_PER_PAINT == 0:
            self.note("paint")
            self._shutter.paint()
        if self.done % self._sample_every == 0:
            self._thin_my_levels()
            self._sample_memory()

    def _sample_memory(self):
        megabytes = resident_megabytes()
        self.memory.append(megabytes)
        if megabytes is None:
            return
        if self._sample_every >= FEWEST_ACTIONS_PER_PROGRESS_LINE:
            blocks = sys.getallocatedblocks()
            print(
                f"{self.done:>9,} actions: {megabytes:.0f} MB, {blocks:,} Python blocks", flush=True
            )
        if megabytes >= max(self.memory):
            exporting = f"Exporting: {self.app.controller.exporter.busy}"
            self.peak = "\n".join([exporting, *list(self.recent)[-8:]])

    def _life(self, end):
        """Yield one window's actions, or None to let a worker get on."""
        while self.done < end:
            yield self.antics.do_one
            while self.app.controller.opener.busy:
                time.sleep(0.001)
                yield None
        while True:  # a question about unsaved work may be answered with Cancel
            yield from self._start_a_long_export()
            yield self._close

    def _start_a_long_export(self):
        film = self.files.folder / "long.txt"
        film.write_text(LONG_FILM)
        exporter = self.app.controller.exporter
        while self.antics.front is not self.app.window and not exporter.busy:
            yield self.antics.do_one
        if exporter.busy:
            return
        yield lambda: self.antics.drop_file(film)
        while self.app.controller.opener.busy:
            yield None
        yield self.app.window.commands[Command.EXPORT].trigger
        if exporter.dialog is not None:
            exporter.dialog.choose_format(".gif")
            yield exporter.dialog.export_button.click
            time.sleep(self.chance.random() / 10)

    def _close(self):
        if self.app.controller.exporter.busy:
            self.note("close in mid-export")
            self.closed_in_mid_export += self.app.window.close()

    def _pick_to_open(self):
        path = self.files.to_open()
        self.note(f"  and open {path.name}")
        return path

    def _pick_to_save(self, _parent, _title, suggested):
        path = self.files.to_save(suggested)
        self.note(f"  and save to {path and path.relative_to(self.files.folder)}")
        return path


def resident_megabytes():
    """Return the memory in use or, where there is no /proc, the most that has been."""
    statm = Path("/proc/self/statm")
    if sys.platform == "linux":
        return int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    return None


def memory_before_and_after(samples):
    """Return the medians of the run's sixth and last tenths: films and pictures come and go."""
    tenth = len(samples) // 10
    return statistics.median(samples[5 * tenth : 6 * tenth]), statistics.median(samples[-tenth:])


def watch_for_faults(fail):
    def on_exception(_kind, error, _trace):
        fail("".join(traceback.format_exception(error)))

    def on_message(kind, _context, text):
        is_chatter = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if not is_chatter and not text.startswith(NOT_OUR_WARNINGS):
            fail(f"Qt warned: {text}\n{''.join(traceback.format_stack(limit=12))}")

    faulthandler.enable()
    warnings.simplefilter("error")
    sys.excepthook = on_exception
    sys.unraisablehook = threading.excepthook = lambda it: on_exception(None, it.exc_value, None)
    qInstallMessageHandler(on_message)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--actions", type=int, default=1000)
    parser.add_argument("--check-memory", action="store_true", help="fail if it keeps growing")
    parser.add_argument("--verbose", action="store_true", help="print every action")
    options = parser.parse_args()
    print(f"Seed {options.seed}", flush=True)
    with tempfile.TemporaryDirectory(prefix="funfair-monkey-") as name:
        os.environ.update(FUNFAIR_HOME=f"{name}/home", FUNFAIR_NO_SOUND="1")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        qt_api.set_qt_api("pyside6")
        QApplication([]).setStyle("Fusion")
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)  # as in the real app
        monkey = Monkey(options.seed, Path(name), options.verbose)
        watch_for_faults(monkey.fail)
        began = time.monotonic()
        monkey.run(options.actions)
        seconds = time.monotonic() - began
        if leftovers := list(Path(name).rglob("*.part")):
            monkey.fail(f"Half-written files were left: {leftovers}")
    print(f"{monkey.done} actions in {seconds:.0f} s, {monkey.done / seconds:.0f} a second")
    print(f"Processor time: {time.process_time():.0f} s")
    print(f"By tab: {dict(monkey.by_tab)}")
    print(f"Closed in mid-export {monkey.closed_in_mid_export} times")
    print(f"Reopened for a player or a language {monkey.reopened} times")
    if options.check_memory and None in monkey.memory:
        monkey.fail("Memory can't be measured on this system.")
    elif options.check_memory:
        before, after = memory_before_and_after(monkey.memory)
        print("Memory in MB:", *(round(sample) for sample in monkey.memory[4::5]))
        print(f"The most was {max(monkey.memory):.0f} MB, after:\n{monkey.peak}")
        print(f"{before:.0f} MB after warm-up, {after:.0f} MB at the end")
        if after > before * ALLOWED_GROWTH:
            monkey.fail("Memory kept growing after warm-up.")
    return monkey


if __name__ == "__main__":
    kept_until_exit = main()
