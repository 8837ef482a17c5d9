"""Keeps account of what an SVG asks for that may not be drawn, such as HTML and fonts."""

from xml.etree.ElementTree import Element

from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.problems import quoted

STYLE_SHEET = translatable("is drawn without the style sheet that it links to; embed that in it")
OTHER_FILE = translatable("is drawn without what it takes from another file; embed that in it")
VARIABLES = translatable("is drawn without its CSS variables; write their values in their place")
WIDE_COLOR = translatable("is drawn without its colours that are beyond sRGB; save it in sRGB")
EMBEDDED_FONT = translatable("is drawn without the font that it embeds; convert its text to paths")
MOTION = translatable("is drawn without its own animation; give its Image effects instead")
_HTML = translatable("is drawn without the HTML in it; convert that to text or paths")
_FLOWED_TEXT = translatable("is drawn without its flowed text; convert that to text or paths")

_ANIMATING_TAGS = ("animate", "animateTransform", "animateMotion", "set")
_MOST_NAMED = 5


def local_name(name: str) -> str:
    """Return a tag or an attribute's name without its namespace."""
    return name.rpartition("}")[2]


class SvgSurvey:
    """Notes on one SVG file, and on those that are embedded in it."""

    def __init__(self) -> None:
        self._omissions: set[str] = set()
        self._unread_css: set[str] = set()
        self._font_lists: set[tuple[str, ...]] = set()
        self._letters: set[str] = set()

    def omissions(self) -> tuple[str, ...]:
        """Return a message, to follow the file's name, for each kind of thing that is not drawn."""
        omissions = set(self._omissions)
        if not self._letters:
            omissions.discard(EMBEDDED_FONT)
        messages = [tr(omission) for omission in sorted(omissions)]
        if self._unread_css:
            names = ", ".join(quoted(name) for name in sorted(self._unread_css)[:_MOST_NAMED])
            message = tr("is drawn without some of its CSS ({}); save it as plain SVG, in paths")
            messages.append(message.format(names))
        return tuple(messages)

    def font_lists(self) -> tuple[tuple[str, ...], ...]:
        """Return the names in each `font-family`. They matter only if there is text."""
        return tuple(sorted(self._font_lists)) if self._letters else ()

    def letters(self) -> str:
        """Return each letter of the text, once."""
        return "".join(sorted(self._letters))

    def note_omission(self, omission: str) -> None:
        """Note one of this module's messages."""
        self._omissions.add(omission)

    def note_unread_css(self, name: str) -> None:
        """Note a property, a rule or a selector that the renderer passes over."""
        self._unread_css.add(name)

    def note_fonts(self, names: tuple[str, ...]) -> None:
        """Note the names in one `font-family`."""
        self._font_lists.add(names)

    def note_instruction(self, text: str) -> None:
        """Look at an XML processing instruction."""
        if text.startswith("xml-stylesheet"):
            self._omissions.add(STYLE_SHEET)

    def note_element(self, element: Element, parent_tag: str) -> None:
        """Note an element that is not drawn, or the letters of one that is text."""
        tag = local_name(element.tag)
        if tag == "foreignObject" and parent_tag != "switch":  # which offers something else
            self._omissions.add(_HTML)
        elif tag == "text":
            words = "".join(element.itertext())
            self._letters.update(letter for letter in words if not letter.isspace())
        elif tag == "flowRoot" and "".join(element.itertext()).strip():
            self._omissions.add(_FLOWED_TEXT)
        elif tag in _ANIMATING_TAGS:
            self._omissions.add(MOTION)
