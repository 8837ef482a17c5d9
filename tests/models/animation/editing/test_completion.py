import pytest

from funfair.models.animation.editing.completion import complete


def words(text):
    before, after = text.split("|")
    *above, typed = before.split("\n")
    return [word.text for word in complete(typed, above[::-1], after.split("\n")[1:]).words]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("speed: 5\ns|", ["size: ", "Star", "Scene", "Sound"]),
        ("frames: 5\n  ci|", ["Circle"]),
        ("Circle\nbor|\nborder: 1\nRect\nborderColor: red", ["borderColor: "]),
        ("Circle\nradius: 4\nr|", ["Rotate", "Rect"]),
        ("Circle\neffect\n\ns|", ["Show", "Scale"]),
        ("Circle\neffect: j|", ["Jump"]),
        ("Circle\nx: 1\nJump\nx|\nJump\nx: 3", ["x: "]),
        ("Circle\nJump\nx: 1\nx|", []),
        ("Circle\nMove\neasing: in|", ["in", "inOut"]),
        ("Line\ncap: |", ["butt", "round", "square"]),
        ("Path\nfillRule: e|", ["evenodd"]),
        ("Star\neffect: mo|", ["Move", "Morph"]),
        ("Circle\nBorder Colour: toma|", ["tomato"]),
        ("Circle\ncolor: red // r|", []),
        ("Text\ntext: r|", []),
        ("Circle\nMove\nstart: n|", ["next"]),
        ("Circle\nMove\nend: n|", []),
        ("Sound\nstart: n|", []),
        ("Camera\neffect: |", ["Move", "Jump", "Rotate", "Scale"]),
        ("Camera\nf|", []),
        ("Camera\nScale\nf|", ["factor: "]),
        ("Scene\nf|", ["fadeIn: "]),
        ("Sound\ne|", ["Ellipse"]),
    ],
)
def test_offers_the_words_that_fit(text, expected):
    assert words(text) == expected


def test_looks_back_only_to_the_open_shape():
    above = iter(["x: 1", "Circle", "unread"])
    complete("", above)
    assert list(above) == ["unread"]
