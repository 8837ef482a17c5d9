"""Hot-air balloons over the funfair at sunrise."""

from examples.props import arc, polar, star, tent
from examples.sketch import BARK, CREAM, GOLD, INK, LEAF, PLUM, RED, SKY, TEAL, Sketch, mix

ABOUT = """Sunrise at the funfair: hot-air balloons drift over the big top.
Try it: change the title's text, or any colour, and watch the picture follow."""
FRAMES, FPS = 360, 30
ONCE = (1, FRAMES // 2, FRAMES)

PEACH = "#FFD9B0"
SUN = (400, 372)
HUB, WHEEL_RADIUS, CABINS = (648, 338), 78, 10

HALF_ENVELOPE = (*arc(50, -90, 30, 12), (35, 37), (22, 52), (11, 64))
BASKET = (
    (-11, 63),
    (11, 63),
    (8, 77),
    (10, 77),
    (8, 91),
    (-8, 91),
    (-10, 77),
    (6.5, 77),
    (8.5, 67),
    (-8.5, 67),
    (-6.5, 77),
    (-8, 77),
)
CLOUD = (
    *arc(16, 90, 270, 30, (-48, 0)),
    *arc(28, 190, 330, 20, (-16, -12)),
    *arc(21, 240, 340, 20, (22, -10)),
    *arc(16, 270, 450, 30, (48, 0)),
)


def draw() -> Sketch:
    """Return the whole scene."""
    sketch = Sketch(ABOUT, FRAMES, FPS, SKY)
    _sky(sketch)
    _title(sketch)
    _land(sketch)
    _wheel(sketch)
    _tents(sketch)
    _balloon(sketch, "A far balloon", (505, 232), 0.36, (-26, -16), (mix(PLUM, SKY, 0.35), CREAM))
    _balloon(sketch, "The gold balloon", (262, 236), 0.6, (30, -30), (GOLD, RED))
    _balloon(sketch, "The teal balloon", (706, 104), 0.95, (-26, 34), (TEAL, CREAM))
    _balloon(sketch, "The red balloon", (104, 176), 1.4, (22, -48), (RED, CREAM))
    return sketch


def _sky(sketch: Sketch) -> None:
    sketch.part("The dawn. Shapes are painted in order, so the farthest come first")
    haze = mix(SKY, CREAM, 0.8)
    blues = [mix(SKY, haze, share) for share in (0.25, 0.5, 0.75, 1)]
    for band, color in enumerate([*blues, mix(haze, PEACH, 0.55), PEACH, mix(PEACH, RED, 0.12)]):
        sketch.ellipse(400, 420, (900 - band * 80, 390 - band * 42), color)
    sketch.part("Sunbeams. Rotate turns them by one beam, so the loop has no seam")
    beams = [p for n in range(12) for p in ((0, 0), *arc(600, n * 30 - 6, n * 30 + 6, 12))]
    sketch.polygon(*SUN, beams, CREAM).styled(opacity=0.2).over("Rotate", 1, FRAMES, angle=30)
    sketch.part("The sun. Scale makes its glow swell and shrink")
    glow = sketch.circle(*SUN, 92, CREAM).styled(opacity=0.5)
    glow.there_and_back("Scale", ONCE, factor=(1.25, 1))
    sketch.circle(*SUN, 72, GOLD)
    sketch.part("Clouds. Each Move glides from its start frame to its end frame")
    for x, y, size, drift in ((70, 60, 0.9, 36), (590, 196, 0.8, 30), (214, 312, 0.7, -34)):
        sketch.polygon(x, y, CLOUD, CREAM, size).there_and_back("Move", ONCE, x=(x + drift, x))


def _title(sketch: Sketch) -> None:
    sketch.part("The title. Tint blends it to red and back")
    sketch.words("Welcome to the", 400, 48, 26, PLUM)
    sketch.words("Funfair", 400, 78, 76, PLUM).there_and_back("Tint", ONCE, color=(RED, PLUM))


def _land(sketch: Sketch) -> None:
    sketch.part("Hills, and the path to the big top")
    sketch.ellipse(130, 440, (300, 92), mix(TEAL, PEACH, 0.55))
    sketch.ellipse(680, 440, (320, 82), mix(TEAL, PEACH, 0.45))
    sketch.ellipse(400, 510, (640, 104), LEAF)
    sketch.polygon(400, 450, ((-22, 0), (22, 0), (70, 50), (-70, 50)), PEACH)
    sketch.part("Flowers")
    for x, y in ((58, 476), (132, 466), (262, 482), (528, 470), (590, 486), (716, 478)):
        sketch.circle(x, y, 3.5, GOLD, rim=(3, CREAM))
    sketch.part("Trees")
    for x, y, r in ((40, 440, 22), (86, 432, 15), (768, 446, 20)):
        sketch.line((x, y), (x, y - r), 5, BARK)
        sketch.ellipse(x, y - r * 1.9, (r, r * 1.3), TEAL)


def _wheel(sketch: Sketch) -> None:
    apart = 360 / CABINS
    sketch.part("The big wheel")
    spokes = sketch.polygon(*HUB, star(CABINS, WHEEL_RADIUS, 7), mix(PLUM, CREAM, 0.25))
    spokes.over("Rotate", 1, FRAMES, angle=2 * apart)
    # A polygon with no inside, there and back along the same corners, leaves only its border.
    ring = arc(WHEEL_RADIUS, 0, 360, 12)
    sketch.polygon(*HUB, ring + ring[-2:0:-1], PLUM).styled(border=3, borderColor=PLUM)
    sketch.polygon(*HUB, ((0, -8), (44, 112), (36, 112), (0, 12), (-36, 112), (-44, 112)), PLUM)
    sketch.circle(*HUB, 9, GOLD)
    sketch.part("Its cabins. Each ends where another of its colour began")
    cabin = [(0, -2), *arc(12, 0, 180, 30, (0, 9)), (0, -2), (0, 1), (-7, 9), (7, 9), (0, 1)]
    for n in range(CABINS):
        places = [polar(WHEEL_RADIUS, (n + step) * apart, HUB) for step in range(3)]
        rider = sketch.polygon(*places[0], cabin, GOLD if n % 2 else RED)
        for leg, (x, y) in enumerate(places[1:]):
            rider.over("Move", ONCE[leg], ONCE[leg + 1], x=x, y=y)


def _tents(sketch: Sketch) -> None:
    sketch.part("The little tent")
    tent(sketch, 196, 448, 0.6, (TEAL, CREAM, INK, GOLD))
    sketch.part("The big top")
    tent(sketch, 400, 452, 1.08, (RED, CREAM, INK, TEAL))


def _balloon(
    sketch: Sketch,
    name: str,
    place: tuple[int, int],
    size: float,
    drift: tuple[int, int],
    colors: tuple[str, str],
) -> None:
    sketch.part(f"{name}: its cloth, stripes and basket all drift together")
    x, y = place
    pieces = []
    for share, color in ((1, colors[0]), (0.68, colors[1]), (0.26, colors[0])):
        right = [(across * share, down) for across, down in HALF_ENVELOPE]
        left = [(-across, down) for across, down in right[:0:-1]]
        pieces.append(sketch.polygon(x, y, right + left, color, size))
    pieces.append(sketch.polygon(x, y, BASKET, BARK, size))
    for piece in pieces:
        piece.there_and_back("Move", ONCE, x=(x + drift[0], x), y=(y + drift[1], y))
