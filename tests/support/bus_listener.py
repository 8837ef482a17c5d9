"""Stands in for a screen reader: prints what comes over the AT-SPI bus, as a line of JSON each.

It is run by the system's Python, which has pyatspi, inside `dbus-run-session`. It starts the
program that its arguments name. Each line on its input asks for the tree of controls, and the end
of its input ends both it and the program.
"""

import json
import subprocess
import sys

import pyatspi
from gi.repository import GLib


def report(kind, **details):
    print(json.dumps({"kind": kind, **details}), flush=True)


def details_of(control):
    return {"role": control.getRoleName(), "text": control.name, "more": control.description}


def on_focus(event):
    if event.detail1:
        try:
            report("focus", **details_of(event.source))
        except GLib.Error:  # the control has gone already
            report("focus", role="", text="", more="")


def on_announcement(event):
    report("announcement", text=event.any_data)


def showing_under(parent):
    for child in parent:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield details_of(child)
            yield from showing_under(child)


def on_request(_source, _condition):
    if not sys.stdin.readline():
        pyatspi.Registry.stop()
        return False
    programs = pyatspi.Registry.getDesktop(0)
    report("tree", controls=[control for program in programs for control in showing_under(program)])
    return True


def main():
    pyatspi.setTimeout(60_000, 60_000)  # a busy machine may be slow to answer
    pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
    pyatspi.Registry.registerEventListener(on_announcement, "object:announcement")
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, on_request)
    with subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=sys.stderr) as program:
        try:
            pyatspi.Registry.start(gil=False)
        finally:
            program.kill()


if __name__ == "__main__":
    main()
