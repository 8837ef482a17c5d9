"""Small films, and the check that a player shows their exports as our own frames do."""

import io

import resvg_py
from attrs import evolve
from PIL import Image, ImageFilter
from players import MOST_THAT_DIFFER, PLAYERS, VISIBLY, apart, differences, on_white, our_picture

from funfair.app import export_animation, load_animation_from_string


def film_of(lines, folder=None, frames=40):
    text = f"frames: {frames}|speed: 10|size: 200, 160|{lines}".replace("|", "\n")
    loaded = load_animation_from_string(text, folder)
    assert not loaded.warnings
    return loaded.value


def draws_anything(animation, frames, size, transparent):
    """Return whether our own picture is more than its background in any of some frames."""
    background = our_picture(evolve(animation, elements=()), 1, size, transparent)
    pictures = (our_picture(animation, frame, size, transparent) for frame in frames)
    return any(apart(picture, background, VISIBLY).getbbox() for picture in pictures)


def assert_plays_the_same(page, player, animation, folder, looked_at, **options):
    start, suffix = PLAYERS[player]
    export_animation(animation, folder / f"film{suffix}", animate=True, **options)
    size = tuple(round(side * options.get("scale", 1)) for side in animation.size)
    picture = start(page, folder / f"film{suffix}", size, animation.fps)
    first = options.get("frames", [1])[0]
    transparent = options.get("transparent", False)
    assert draws_anything(animation, looked_at, size, transparent)  # two blanks would agree
    shares = differences(animation, picture, looked_at, size, first, transparent)
    print(f"{player}: at worst {max(shares.values()):.2%} of {len(shares)} frames")
    assert {frame: share for frame, share in shares.items() if share > MOST_THAT_DIFFER} == {}


def still_picture(svg):
    """Return a still SVG's picture over white, as resvg draws it."""
    data = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    return on_white(Image.open(io.BytesIO(bytes(data))))


def differ_only_at_edges(ours, theirs):
    """Return whether no square of three pixels differs visibly."""
    return apart(ours, theirs, VISIBLY).filter(ImageFilter.MinFilter(3)).getbbox() is None
