"""Random animations: a hypothesis strategy in which effects tie, and seeded films of every key."""

import random
import re

from hypothesis import strategies as st

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.instant import ChangeColor, Hide, Jump, Show
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.rect import Rect

FRAMES = 8

_starts = st.integers(0, FRAMES + 1)
_places = st.integers(-50, 50)
_colors = st.tuples(*[st.integers(0, 255)] * 3)
_shapes = st.one_of(
    st.builds(Circle, x=_places, y=_places),
    st.builds(Rect, x=_places, y=_places),
    st.builds(Line, start_x=_places, start_y=_places, end_x=_places, end_y=_places),
)
_effects = st.one_of(
    st.builds(Show, start=_starts),
    st.builds(Hide, start=_starts),
    st.builds(Jump, start=_starts, x=st.none() | _places, y=st.none() | _places),
    st.builds(ChangeColor, start=_starts, color=_colors, border_color=st.none() | _colors),
)
_elements = st.builds(Element, _shapes, st.lists(_effects, max_size=8).map(tuple))

animations = st.lists(_elements, min_size=1, max_size=4).map(
    lambda elements: Animation(frames=FRAMES, fps=10, size=(99, 99), elements=tuple(elements))
)


class RandomFilm:
    """The text of a small, crowded film that a seed decides, with clips, pens and morphs.

    Some of its clips and copies go in circles, which the reader drops with a warning.
    """

    FRAMES = 24
    COLORS = ("navy", "red", "green", "black", "purple", "teal", "#c60", "#00f8", "none")
    EASINGS = ("linear", "inOut", "back", "bounce", "elastic")
    OUTLINES = (
        "M -40 -30 H 40 V 30 H -40 Z M -25 -18 H 25 V 18 H -25 Z",
        "M -30 -30 H 30 V 30 H -30 V -30 H 30 V 30 H -30 Z",
        "M -50 0 L 0 -9 L -50 -18 M 60 30 Q 90 -40 120 30 M -90 50 H -60",
        "M 0 -45 L 28 38 L -43 -14 L 43 -14 L -28 38 Z",
    )

    def __init__(self, seed):
        self.chance = random.Random(seed)
        kinds = ["Group", "Group", "Copy", "Rect", "Rect", "Circle", "Path", "Star", "Line", "Text"]
        self.kinds = self.chance.choices(kinds, k=self.chance.randint(5, 11))

    def text(self):
        lines = [f"frames: {self.FRAMES}", "speed: 10", "size: 200, 160"]
        for number, kind in enumerate(self.kinds):
            keys = self._keys(number, kind)
            lines += [kind, f"name: e{number}", *(f"{name}: {keys[name]}" for name in keys)]
            # resvg is no judge of a dash at a corner, nor of an arrow that follows a morph.
            may_morph = "dash" not in keys and "arrow" not in keys
            for _ in range(self.chance.randint(0, 2)):
                lines += self._effect(kind, may_morph)
        return "\n".join(lines)

    def _keys(self, number, kind):
        pick = self.chance.choice
        between = self.chance.randint
        group = self._name_of(["Group", "Copy"], before=number) if self._one_in(1.7) else None
        spread = (-30, 60) if group or kind in ("Group", "Copy") else (-20, 190)
        keys = {"x": between(*spread), "y": between(*spread), "in": group}
        keys |= self._own_keys(kind, keys)
        if kind not in ("Group", "Copy"):
            keys["color"] = pick(self.COLORS)
        if kind not in ("Group", "Copy", "Text") and (kind == "Line" or self._one_in(3)):
            keys |= {"border": between(5, 14), "cap": pick(["butt", "round", "square"])}
            keys["join"] = pick(["miter", "round"])
            if kind in ("Line", "Circle"):
                keys["dash"] = pick([None, "30, 20"])
            if kind in ("Line", "Path"):
                keys["arrow"] = pick([None, "end", "both"])
        seldom = {
            "clip": (2.5, self._name_of(set(self.kinds) - {"Line"})),
            "template": (7, "yes"),
            "angle": (4, between(-90, 90)),
            "scale": (6, pick(["1.6", "-1, 1", "0.7, 1.3", "0"])),
            "opacity": (7, pick([0, 0.6])),
        }
        keys |= {name: value for name, (odds, value) in seldom.items() if self._one_in(odds)}
        return {name: value for name, value in keys.items() if value is not None}

    def _own_keys(self, kind, place):
        pick = self.chance.choice
        between = self.chance.randint
        match kind:
            case "Copy":
                steps = {"stepX": between(-40, 60), "stepAngle": pick([0, 25]), "stepDelay": 3}
                source = self._name_of(self.kinds)
                return {"of": source, "count": between(1, 3), "delay": between(-8, 8), **steps}
            case "Rect":
                return {"width": between(20, 170), "height": between(20, 130)}
            case "Circle" | "Star":
                return {"r": between(15, 80)}
            case "Path":
                return {"d": pick(self.OUTLINES), "fillRule": pick(["nonzero", "evenodd"])}
            case "Line":
                start = {"x": None, "y": None, "startX": place["x"], "startY": place["y"]}
                return start | {"endX": between(-20, 220), "endY": between(-20, 180)}
            case "Text":
                spacing = {"width": pick([None, 90]), "letterSpacing": pick([0, 12, -4])}
                return {"text": "Oh MY BOX", "size": 44, "bold": "yes", **spacing}
        return {}

    def _effect(self, kind, may_morph):
        pick = self.chance.choice
        between = self.chance.randint
        start = self._start()
        motions = [
            ["Move", f"dx: {between(-120, 120)}", f"dy: {between(-90, 90)}"],
            ["Rotate", f"by: {between(-180, 180)}"],
            ["Scale", f"factor: {pick([0, 0.5, 1, 1.8])}"],
            ["Fade", f"opacity: {pick([0, 0.5, 1])}"],
        ]
        if kind not in ("Group", "Copy", "Text"):
            target = self._name_of(["Rect", "Circle", "Path", "Star", "Line"])
            motions.append(pick([["Draw"], ["Erase"]]))
            if may_morph:
                motions.append(["Morph", f"to: {target}"])
        if self._one_in(4):
            return pick(
                [["Show", start], ["Hide", start], ["Jump", start, f"x: {between(0, 150)}"]]
            )
        timing = [start, f"duration: {between(2, 9)}", f"easing: {pick(self.EASINGS)}"]
        repeats = ["repeat: forever", "alternate: yes"] if self._one_in(4) else []
        return [*pick(motions), *timing, *repeats]

    def _start(self):
        return f"start: {self.chance.randint(1, self.FRAMES)}"

    def _name_of(self, kinds, before=None):
        numbers = [number for number, kind in enumerate(self.kinds[:before]) if kind in kinds]
        return f"e{self.chance.choice(numbers)}" if numbers else None

    def _one_in(self, odds):
        return self.chance.random() * odds < 1


class RandomStory(RandomFilm):
    """A `RandomFilm` with scenes, fades, cameras, fixed elements, delays and `start: next`."""

    BACKGROUNDS = ("white", "gold", "#cdf", "linear-gradient(pink, lightblue)")

    def text(self):
        lines = [f"frames: {self.FRAMES}", "speed: 10", "size: 200, 160", *self._camera()]
        blocks = re.split(r"\n(?=\w+\nname: )", super().text())[1:]
        for block in blocks:
            if self._one_in(3):
                lines += [*self._scene(), *self._camera()]
            lines.append(block)
        return "\n".join(lines)

    def _scene(self):
        lines = ["Scene", f"duration: {self.chance.randint(3, 12)}"]
        if self._one_in(2):
            lines.append(f"fadeIn: {self.chance.randint(1, 5)}")
        if self._one_in(2):
            lines.append(f"background: {self.chance.choice(self.BACKGROUNDS)}")
        return lines

    def _camera(self):
        if self._one_in(2.5):
            return []
        pick = self.chance.choice
        between = self.chance.randint
        lines = ["Camera", f"x: {between(20, 130)}", f"y: {between(20, 110)}"]
        lines += [f"zoom: {pick([0.6, 1, 2])}", f"angle: {pick([0, 0, 30])}"]
        for _ in range(between(0, 3)):
            path = self._name_of(["Rect", "Circle", "Path", "Star", "Line"])
            lines += pick(
                [
                    ["Move", f"dx: {between(-120, 120)}", f"dy: {between(-90, 90)}"],
                    ["Move", f"along: {path}", f"turn: {pick(['yes', 'no'])}"],
                    ["Rotate", f"by: {between(-180, 180)}"],
                    ["Scale", f"factor: {pick([0.5, 1.8, 4])}"],
                ]
            )
            lines += [self._start(), f"duration: {between(2, 14)}", f"easing: {pick(self.EASINGS)}"]
            if self._one_in(3):
                lines += [f"repeat: {pick([2, 3, 'forever'])}", f"alternate: {pick(['yes', 'no'])}"]
        if self._one_in(4):
            lines += ["Jump", self._start(), f"x: {between(0, 150)}"]
        return lines

    def _keys(self, number, kind):
        keys = super()._keys(number, kind)
        if self._one_in(4):
            keys["fixed"] = "yes"
        if kind == "Group" and self._one_in(2):
            keys["delay"] = self.chance.randint(-6, 6)
        return keys

    def _start(self):
        return "start: next" if self._one_in(4) else f"start: {self.chance.randint(0, 9)}"
