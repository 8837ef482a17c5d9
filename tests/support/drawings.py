"""Imports small drawings, and sees that each one's film reads back as it was meant."""

from pictures import svg

from funfair.models.animation.importing.importer import import_drawing
from funfair.models.animation.reading.reader import read_animation

BOX = 'width="10" height="10"'


class HalfSquareFonts:
    """Every letter is half as wide as the text's size, and stands 0.8 of it high."""

    def ascent(self, text):
        return text.size * 0.8

    def descent(self, text):
        return text.size * 0.2

    def advance(self, text):
        return (text.size / 2 + text.letter_spacing) * len(text.text)


def imported_file(data):
    drawing = import_drawing(data, "logo.svg", HalfSquareFonts())
    loaded = read_animation(drawing.text())
    assert [warning for warning in loaded.warnings if "no folder" not in warning.message] == []
    read_back = [element.shape for element in loaded.value.elements]
    assert [shape.report() for shape in read_back] == [shape.report() for shape in drawing.shapes]
    return drawing


def imported(body, *root, **before):
    return imported_file(svg(body, *root, **before))


def shapes(body, *root):
    """Return the shapes of a drawing that needs no warning."""
    drawing = imported(body, *root)
    assert drawing.warnings == ()
    return drawing.shapes


def only(body, *root):
    (shape,) = shapes(body, *root)
    return shape


def messages(drawing):
    return [warning.message for warning in drawing.warnings]


def words(some_shapes):
    return [shape.word() for shape in some_shapes]
