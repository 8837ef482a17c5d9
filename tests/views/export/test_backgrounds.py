"""A see-through background stays so in every export that can hold it, with no option."""

import json

import av
import pytest
from PIL import Image
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from funfair.app import export_animation, load_animation_from_string
from funfair.models.documents.background import Background
from funfair.views.animation.frames import AnimationFrames

pytestmark = pytest.mark.usefixtures("qapp")

HALF_BLUE = "rgba(0, 0, 255, 0.6)"
RED = (255, 0, 0, 255)
JUMPS = "Rect|width: 16|height: 16|color: red|Jump|start: 2|x: 32"


def text_of(background, body=JUMPS):
    return f"frames: 3|speed: 5|size: 64, 64|background: {background}|{body}".replace("|", "\n")


@pytest.fixture
def export(tmp_path):
    def write(background, suffix, **options):
        film = load_animation_from_string(text_of(background)).value
        export_animation(film, tmp_path / f"a{suffix}", **options)
        return tmp_path / f"a{suffix}"

    return write


def last_picture(path):
    with Image.open(path) as picture:
        picture.seek(picture.n_frames - 1)
        return picture.convert("RGBA")


@pytest.mark.parametrize(
    ("background", "suffix", "transparent", "behind"),
    [
        ("none", ".png", False, (0, 0, 0, 0)),
        ("none", ".webp", False, (0, 0, 0, 0)),
        ("none", ".gif", False, (0, 0, 0, 0)),
        (HALF_BLUE, ".png", False, (0, 0, 255, 153)),
        (HALF_BLUE, ".webp", False, (0, 0, 255, 153)),
        (HALF_BLUE, ".gif", False, (102, 102, 255, 255)),  # its pixels are solid or clear
        (HALF_BLUE, ".png", True, (0, 0, 255, 153)),
        (HALF_BLUE, ".gif", True, (0, 0, 0, 0)),
        ("blue", ".png", False, (0, 0, 255, 255)),
        ("blue", ".png", True, (0, 0, 0, 0)),
    ],
)
def test_pixels(export, background, suffix, transparent, behind):
    frame = 3 if suffix == ".png" else None
    picture = last_picture(export(background, suffix, transparent=transparent, frame=frame))
    assert picture.getpixel((40, 8)) == RED
    for place in ((8, 8), (40, 40)):  # where the square was, and where it never is
        pixel = picture.getpixel(place)
        assert pixel == behind if behind[3] else pixel[3] == 0


def test_webm_has_the_alpha_and_mp4_lies_over_white(export):
    with av.open(str(export(HALF_BLUE, ".webm"))) as video:
        decoder = av.CodecContext.create("libvpx-vp9", "r")  # ffmpeg's own drops the alpha
        frame = next(frame for packet in video.demux(video=0) for frame in decoder.decode(packet))
    alpha = frame.planes[3]
    assert bytes(alpha)[40 * alpha.line_size + 40] == pytest.approx(153, abs=3)
    with av.open(str(export(HALF_BLUE, ".mp4"))) as video:
        picture = next(video.decode(video=0)).to_image()
    assert picture.getpixel((40, 40)) == pytest.approx((102, 102, 255), abs=5)


@pytest.mark.parametrize(("background", "layers"), [("none", 1), (HALF_BLUE, 2)])
def test_vectors_have_no_white_under_them(export, background, layers):
    assert len(json.loads(export(background, ".json").read_text())["layers"]) == layers
    assert "#ffffff" not in export(background, ".svg").read_text().lower()


def test_a_patch_of_a_see_through_picture_is_wiped_before_it_is_repainted():
    crowd = "|".join(f"Rect|x: {number}|y: 60|width: 1|height: 1" for number in range(40))
    body = f"{JUMPS}|Jump|start: 3|y: 32|{crowd}"
    film = load_animation_from_string(text_of(HALF_BLUE, body)).value
    played, fresh = AnimationFrames(film), AnimationFrames(film)
    played.background = fresh.background = Background.SEE_THROUGH
    for frame in (1, 2, 3):
        played.seek(frame)
        image = played.image(QSize(64, 64))
    fresh.seek(3)
    assert image == fresh.image(QSize(64, 64))


@pytest.fixture
def open_dialog(app, tmp_path):
    def show(background):
        (tmp_path / "film.txt").write_text(text_of(background))
        app.open(tmp_path / "film.txt")
        app.press("Ctrl+Shift+E")
        return app.controller.exporter.dialog

    yield show
    app.controller.exporter.close()


def choose(dialog, name):
    QTest.mouseClick(dialog.formats.buttons[name], Qt.MouseButton.LeftButton)


@pytest.mark.parametrize(
    ("background", "name", "words", "is_ticked", "is_a_choice", "mentions_white"),
    [
        ("blue", ".png", "No background", False, True, False),
        ("blue", ".mp4", "No background", False, False, False),
        ("none", ".gif", "No background", True, False, False),
        ("none", ".mp4", "No background", False, False, True),
        (HALF_BLUE, ".png", "See-through", True, False, False),
        (HALF_BLUE, ".gif", "No background", False, True, True),
    ],
)
def test_the_dialog_tells_what_becomes_of_the_background(
    open_dialog, qtbot, background, name, words, is_ticked, is_a_choice, mentions_white
):
    dialog = open_dialog(background)
    choose(dialog, name)
    box, preview = dialog.transparent, dialog.preview
    assert (box.text(), box.isChecked(), box.isEnabled()) == (words, is_ticked, is_a_choice)
    assert ("over white" in dialog.status.text()) is mentions_white
    qtbot.waitUntil(
        lambda: not preview.image.isNull() and preview.image.hasAlphaChannel() is is_ticked
    )


def test_the_boxes_show_what_a_format_does_and_then_the_users_choice_again(open_dialog):
    def boxes(name):
        choose(dialog, name)
        return dialog.transparent.isChecked(), dialog.once.isChecked(), dialog.once.isEnabled()

    dialog = open_dialog("blue")
    dialog.transparent.click()
    assert boxes(".mp4") == (False, True, False)
    assert boxes(".gif") == (True, False, True)
    dialog.once.click()
    assert boxes(".lottie") == (True, False, False)
    assert dialog.export_button.isEnabled() and "player decides" in dialog.status.text()
    assert boxes(".webp") == (True, True, True)


def test_a_copied_frame_is_see_through_too(app, tmp_path):
    (tmp_path / "film.txt").write_text(text_of("none"))
    app.open(tmp_path / "film.txt")
    app.press("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().image().pixelColor(40, 40).alpha() == 0
