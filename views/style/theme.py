"""One palette and one type scale for the whole app."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from string import Template

from attrs import asdict, define, frozen
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter, QPalette, QPen
from PySide6.QtWidgets import QApplication, QWidget

# The storybook's paints. Pictures keep them in every theme.
INK = "#2E2A45"
PLUM = "#3B2F5C"
CREAM = "#FFF8EC"
RED = "#E0525A"
GOLD = "#FFC24B"
TEAL = "#2A9D8F"
SKY = "#8ECAE6"
LEAF = "#7CBF6B"
BARK = "#8A5A3C"
FESTIVE = (RED, GOLD, TEAL, SKY, CREAM)

TYPEFACE = "Nunito"

FINGER_WIDTH = 40
"""The least width and height of a control for a finger, in pixels."""

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


@frozen(kw_only=True)
class Theme:
    """The colours of the window round the pictures, by the job that each does."""

    window: str
    panel: str
    field: str
    hover: str
    line: str
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    on_accent: str
    focus: str
    good: str
    warning: str
    warning_panel: str
    header: str = PLUM
    header_hover: str = "#54447F"
    on_header: str = CREAM


LIGHT = Theme(
    window="#F6ECDA",
    panel=CREAM,
    field="#FFFFFF",
    hover="#F9E4BC",
    line="#DDCBAB",
    text=INK,
    muted="#655E7B",
    disabled="#ABA3B0",
    accent="#B9323F",
    accent_hover="#9C2633",
    on_accent="#FFFFFF",
    focus="#1D63C9",
    good="#156F65",
    warning="#8A4500",
    warning_panel="#FFE7B3",
)

# The fair after dusk: night-sky plums, with the paints turned up like lanterns.
DARK = Theme(
    window="#231E38",
    panel="#2E2849",
    field="#1C182E",
    hover="#40376A",
    line="#544A80",
    text="#F8F0E1",
    muted="#BFB6D9",
    disabled="#7A7299",
    accent="#FF9790",
    accent_hover="#FFB3AC",
    on_accent="#2A1424",
    focus=SKY,
    good="#62D2BF",
    warning=GOLD,
    warning_panel="#4A3720",
    header="#151124",
    header_hover=PLUM,
)

THEMES = {"light": LIGHT, "dark": DARK}
SYSTEM = "system"
"""In place of a theme's name: whichever matches the desktop."""

# The sizes of controls that can be preferred. Automatic ones grow at the first touch.
AUTOMATIC = "automatic"
LARGE = "large"
COMPACT = "compact"


@define
class AppLook:
    """How the app looks and moves just now.

    Attributes:
        for_fingers: Whether every control is at least `FINGER_WIDTH` each way. When this changes,
            each widget is sent a `StyleChange` event.
    """

    theme: Theme = LIGHT
    reduced_motion: bool = False
    for_fingers: bool = False

    def target_size(self, pixels: int) -> int:
        """Return the size of something to press or drag, given its size for a mouse."""
        return max(pixels, FINGER_WIDTH) if self.for_fingers else pixels


look = AppLook()


def apply_theme(window: QWidget, theme: Theme) -> None:
    """Apply a theme to a window, and to the dialogs that it opens."""
    look.theme = theme
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.panel), QColor(theme.window))
    for color, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.field, (role.Base, role.ToolTipBase)),
        (theme.panel, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.focus, (role.Highlight, role.Link)),
        (theme.field, (role.HighlightedText,)),
    ):
        for color_role in roles:
            palette.setColor(color_role, QColor(color))
    for color_role in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, color_role, QColor(theme.disabled))
    QApplication.setPalette(palette)
    sheet = files("funfair.resources").joinpath("style.qss").read_text(encoding="utf-8")
    if look.for_fingers:
        sheet += files("funfair.resources").joinpath("finger.qss").read_text(encoding="utf-8")
    monospace = ", ".join(f'"{name}"' for name in monospace_families())
    fonts = {"typeface": typeface(), "monospace": monospace}
    window.setStyleSheet(Template(sheet).substitute(asdict(theme) | fonts))


@cache
def typeface() -> str:
    """Load the interface's typeface, and return its name.

    It is not made the application's font, since an animation's text falls back on that.
    """
    for weight in ("Regular", "Bold"):
        QFontDatabase.addApplicationFont(str(typeface_file(weight)))
    return TYPEFACE


def monospace_families() -> list[str]:
    """Return the system's font for code, and then others, since it may name one that it lacks."""
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    return [system.family(), "Consolas", "DejaVu Sans Mono"]


def typeface_file(weight: str) -> Traversable:
    """Return the typeface's Regular or Bold file."""
    return files("funfair.resources") / "fonts" / f"{TYPEFACE}-{weight}.ttf"


def font(pixels: int, bold: bool = True) -> QFont:
    """Return the app's font at a size, for text that is drawn in a scene."""
    result = QFont(typeface())
    result.setPixelSize(pixels)
    result.setBold(bold)
    return result


def faded(color: str | QColor, opacity: float) -> QColor:
    """Return a colour, partly transparent."""
    result = QColor(color)
    result.setAlphaF(min(max(opacity, 0.0), 1.0))
    return result


def round_pen(color: str | QColor, width: float, dotted: bool = False) -> QPen:
    """Return a pen with round ends and joins."""
    style = Qt.PenStyle.DotLine if dotted else Qt.PenStyle.SolidLine
    return QPen(QColor(color), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
