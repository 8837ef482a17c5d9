"""What a screen reader is given: announcements, and the tree of controls."""

from PySide6 import QtGui
from PySide6.QtGui import QAccessible


def listen(monkeypatch):
    """Return a list to which the text of each announcement is added from now on."""
    heard = []
    make_event = QtGui.QAccessibleAnnouncementEvent

    def note(source, text):
        heard.append(text)
        return make_event(source, text)

    monkeypatch.setattr(QtGui, "QAccessibleAnnouncementEvent", note)
    return heard


def tree(window):
    """Return the accessible interface of a window, and of all that is below it and not hidden."""
    found = []
    waiting = [QAccessible.queryAccessibleInterface(window)]
    while waiting:
        node = waiting.pop()
        if node is not None and node.isValid() and not node.state().invisible:
            found.append(node)
            waiting += [node.child(index) for index in range(node.childCount())]
    return found


def spoken_name(node):
    return node.text(QAccessible.Text.Name)


def spoken_description(node):
    return node.text(QAccessible.Text.Description)
