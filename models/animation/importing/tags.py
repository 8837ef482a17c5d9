"""The kinds of SVG element, and the conditions under which one is drawn."""

from funfair.models.animation.importing.node import Node
from funfair.models.i18n.translation import current_language

FORMS = ("rect", "circle", "ellipse", "line", "polygon", "polyline", "path")
GROUPS = ("g", "a", "switch")
DRAWN = (*FORMS, *GROUPS, "svg", "use", "text", "image")
SPANS = ("tspan", "a", "textPath")
GRADIENTS = ("linearGradient", "radialGradient")
DRAWN_ONLY_WHEN_USED = ("symbol", "clipPath", "mask", "marker", "pattern", "filter", *GRADIENTS)
ANIMATIONS = ("set", "animate", "animateTransform", "animateMotion", "animateColor")


def children_to_draw(node: Node) -> list[Node]:
    """Return an element's children. Of a `switch`, return the one that is drawn, if any is."""
    if node.tag == "switch":
        for child in node.children():
            if is_drawable(child):
                return [child]
    return node.children()


def is_drawable(node: Node) -> bool:
    """Return whether an element draws where it stands, and needs no extension or other language."""
    if node.tag not in DRAWN or node.get("requiredExtensions") is not None:
        return False
    languages = node.get("systemLanguage")
    if languages is None:
        return True
    codes = [language.strip().partition("-")[0] for language in languages.split(",")]
    return current_language() in codes
