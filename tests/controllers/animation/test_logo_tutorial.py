"""The manual's logo, dropped, animated and exported with the mouse alone."""

import json

from logo_journey import DRAWING, animate_the_logo
from PIL import Image, ImageChops
from studio_driver import opens_menus

from funfair.app import export_animation, import_svg, load_animation

pytestmark = opens_menus
DISC = (20, 20, 220, 220)
ROOF = (128, 122)
FIRST_LIGHT = (250, 164)
RED = (239, 111, 108, 255)


def picture(animation, frame, folder):
    export_animation(animation, folder / "frame.png", frame=frame)
    with Image.open(folder / "frame.png") as image:
        return image.convert("RGBA")


def test_the_tent_rises_in_the_disc_and_the_lights_draw_themselves(app, tmp_path):
    animate_the_logo(app, tmp_path)
    loaded = load_animation(tmp_path / "big-top.txt")
    assert not loaded.warnings
    film = loaded.value
    first, rising, drawing, last = (picture(film, frame, tmp_path) for frame in (1, 14, 48, 120))

    assert first.getpixel(ROOF) != RED == last.getpixel(ROOF)
    assert ImageChops.difference(first, rising).getbbox(alpha_only=False)
    assert first.getbbox() == rising.getbbox() == DISC
    lights = (240, 150, 600, 240)
    assert drawing.getpixel(FIRST_LIGHT) == RED
    assert drawing.crop(lights).getbbox()[2] < last.crop(lights).getbbox()[2] - 50

    import_svg(DRAWING, tmp_path / "still.txt")
    still = picture(load_animation(tmp_path / "still.txt").value, 1, tmp_path)
    change = ImageChops.difference(still.getchannel("A"), last.getchannel("A"))
    assert change.getextrema()[1] < 128

    lottie = json.loads((tmp_path / "big-top.json").read_text())
    assert all("layers" in asset for asset in lottie["assets"])  # none is an image
    assert (lottie["w"], lottie["h"], lottie["op"]) == (600, 240, 120)
