from importlib.resources import files

from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from funfair.models.animation.shapes.text import Text
from funfair.views.animation.drawing.fonts import font_of
from funfair.views.animation.studio.text.text_editor import TextEditor
from funfair.views.style.theme import font


def test_the_interface_is_set_in_the_shipped_typeface_which_has_its_licence(app):
    app.go_to("crab")
    assert QFontInfo(app.button("New game").font()).family() == "Nunito"
    assert QFontInfo(font(12)).family() == "Nunito"
    assert "Open Font License" in (files("funfair.resources") / "fonts/OFL.txt").read_text("utf-8")


def test_an_animations_text_keeps_the_systems_font(app):
    family = QFontInfo(font_of(Text(name="words", text="Hello"))).family()
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    assert family == QFontInfo(system).family() != "Nunito"


def test_the_studios_text_stays_in_columns(app):
    app.go_to("animation").set_editing(True)
    QApplication.processEvents()
    letters = app.window.findChild(TextEditor).fontMetrics()
    assert letters.horizontalAdvance("iii") == letters.horizontalAdvance("WWW")
