"""A program that is `funfair` until its first page is shown, or with `--bare` a bare window.

It prints the time of the window's first paint, and then the time of the page's, its peak memory and
its title. Qt is imported no earlier than Funfair imports it, since the order changes the cost.
"""

import os
import sys
import time
from pathlib import Path


def when_painted(widget, act):
    """Act once, when the widget's next paint has been flushed."""
    from PySide6.QtCore import QCoreApplication, QEvent, QObject

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                watched.removeEventFilter(self)
                QCoreApplication.postEvent(self, QEvent(QEvent.Type.User))
            return False

        def customEvent(self, event):
            act()

    widget.installEventFilter(Watcher(widget))


def print_time():
    print(time.monotonic(), flush=True)


def finish(window):
    print_time()
    # VmHWM, because a child's ru_maxrss starts from that of its parent.
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    kilobytes = status.partition("VmHWM:")[2].split()[0]
    print(int(kilobytes) * 1024, window.windowTitle(), sep="\n", flush=True)
    os._exit(0)


def run_bare_window():
    from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget, QWidget

    application = QApplication([])
    window = QMainWindow()
    tabs = QTabWidget()
    tabs.addTab(QWidget(), "One")
    window.setCentralWidget(tabs)
    window.resize(1240, 800)
    when_painted(window, lambda: (print_time(), finish(window)))
    window.show()
    return application.exec()


def run_funfair(arguments):
    from funfair.app import cli, gui

    show_window = gui._show_window

    def show_watched_window(controller, document):
        window = controller.window
        when_painted(window, print_time)
        show_window(controller, document)
        is_fairground = controller.current_spec().name == "fairground"
        picture = (
            window.focusWidget() if is_fairground else controller.current.page.stage.viewport()
        )
        when_painted(picture, lambda: finish(window))

    gui._show_window = show_watched_window
    return cli.main(arguments)


if __name__ == "__main__":
    sys.exit(run_bare_window() if sys.argv[1:] == ["--bare"] else run_funfair(sys.argv[1:]))
