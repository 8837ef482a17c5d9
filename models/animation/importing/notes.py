"""The warnings of an import: what was left out, and what stays a picture."""

from funfair.models.animation.importing.names import label_of
from funfair.models.animation.importing.node import Node
from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.problems import Problem, Warnings, quoted

# Each of these is given the part that it speaks of.
LINKED_FILE = translatable("{} is left out: it is in another file; embed that in the drawing")
HIDDEN = translatable("{} is left out: it is hidden")
ANIMATION = translatable("{} is left out: the drawing's own animation is not imported")
MISSING = translatable("{} refers to something that the drawing doesn't hold")
CIRCLE = translatable("{} refers to itself; that reference is left out")

STYLE_SHEET = translatable("a linked style sheet is left out; embed that in the drawing")


class Notes:
    """Collects warnings, each once, however often a part is used."""

    def __init__(self) -> None:
        self._warnings = Warnings()
        self._given: set[tuple[int, str]] = set()
        self._given_anywhere: set[str] = set()

    def add(self, line: int, message: str) -> None:
        """Note a problem on a line."""
        if (line, message) not in self._given:
            self._given.add((line, message))
            self._warnings.add(line, message)

    def add_once(self, line: int, message: str) -> None:
        """Note a problem on the first line that has it."""
        if message not in self._given_anywhere:
            self._given_anywhere.add(message)
            self._warnings.add(line, message)

    def about(self, node: Node, pattern: str) -> None:
        """Note one of this module's messages, or another that takes the part's name."""
        self.add(node.line, tr(pattern).format(described(node)))

    def unread_value(self, node: Node, name: str, value: str) -> None:
        """Note an attribute or a CSS property that is passed over."""
        message = tr("{value} is not understood as {name}, and is passed over")
        self.add_once(node.line, message.format(value=quoted(value), name=quoted(name)))

    def sorted(self) -> tuple[Problem, ...]:
        """Return the warnings in the order of their lines."""
        return self._warnings.sorted()


def described(node: Node) -> str:
    """Return how a message names an element: by its label or id, its layer's, or its tag."""
    name = label_of(node) or node.get("id")
    layer = node.parent
    if not name and layer is not None and layer.tag == "g" and len(layer) == 1:
        name = label_of(layer)
    return quoted(name or f"<{node.tag}>")


class UnsayableError(Exception):
    """The language has no way to say a part, so it must stay a picture.

    Attributes:
        reason: What the part has, in the user's language: "a filter", say.
    """

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
