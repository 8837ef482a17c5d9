"""The steps of docs/logo-tutorial.md, with the mouse alone."""

import shutil
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from studio_driver import Studio

DRAWING = Path(__file__).resolve().parents[2] / "docs" / "images" / "big-top.svg"
# Places on the canvas.
ROOF = (128, 122)
LIGHTS = (410, 194)
TITLE = (330, 110)


def animate_the_logo(app, folder):
    """Drop the drawing, give it its entrances, and write `big-top.txt` and `big-top.json`."""
    app.drop(Path(shutil.copy(DRAWING, folder)))
    studio = Studio(app)

    studio.drag(ROOF)
    studio.double_click(ROOF)
    assert studio.selected == ["fair"]
    studio.menu(ROOF, "Entrance", "Slide from Below")

    studio.go_to(16)
    studio.menu(TITLE, "Entrance", "Pop")
    studio.go_to(31)
    studio.menu(LIGHTS, "Entrance", "Draw On")

    app.will_save_to(folder / "big-top.txt")
    studio.button("Save")
    studio.button("Export…")
    exporter = app.controller.exporter
    app.will_save_to(folder / "big-top.json")
    for button in (exporter.dialog.formats.buttons[".json"], exporter.dialog.export_button):
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    app.qtbot.waitUntil(lambda: exporter.dialog is None, timeout=30_000)
