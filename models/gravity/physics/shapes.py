"""The two shapes that the ball can meet, and where a moving ball first meets them."""

import math

from attrs import define

from funfair.models.geometry import Box, Point

GRAZE = 0.02
"""A corner that the ball would cut by less than this is missed, so walls join without a bump."""

_TRIG_STEPS = 1 << 20
# Less of an approach than this, in pixels, is rounding error from sliding along a face.
_NO_APPROACH = 1e-11
# Of a face and a corner that are met at once, the face is the true contact.
_CORNER_DELAY = 1e-12
_NEAR_CORNERS = ((1, 1), (1, -1), (-1, 1))

Touch = tuple[float, float, float]
"""A share of a path or a distance, then the surface's outward normal."""


def direction(degrees: float) -> Point:
    """Return the cosine and sine, rounded so that every machine's maths library agrees."""
    radians = math.radians(degrees % 360)
    cos = round(math.cos(radians) * _TRIG_STEPS)
    sin = round(math.sin(radians) * _TRIG_STEPS)
    length = math.sqrt(cos * cos + sin * sin)
    return cos / length, sin / length


@define
class Slab:
    """A turned rectangle: its centre, half its width and height, and its cosine and sine."""

    x: float
    y: float
    half_width: float
    half_height: float
    cos: float = 1.0
    sin: float = 0.0

    def local(self, x: float, y: float) -> Point:
        """Return a place in the slab's own axes."""
        x = x - self.x
        y = y - self.y
        return x * self.cos + y * self.sin, y * self.cos - x * self.sin

    def turned(self, across: float, down: float) -> Point:
        """Return a vector, given in the slab's own axes, in the world's axes."""
        return across * self.cos - down * self.sin, across * self.sin + down * self.cos

    def bounds(self) -> Box:
        """Return the upright box round the slab."""
        cos = abs(self.cos)
        sin = abs(self.sin)
        across = self.half_width * cos + self.half_height * sin
        down = self.half_width * sin + self.half_height * cos
        return Box(self.x - across, self.y - down, self.x + across, self.y + down)

    def distance(self, x: float, y: float) -> Touch:
        """Return how far outside a place is (negative inside), and the shortest way out."""
        across, down = self.local(x, y)
        out_x = abs(across) - self.half_width
        out_y = abs(down) - self.half_height
        sign_x = 1.0 if across >= 0 else -1.0
        sign_y = 1.0 if down >= 0 else -1.0
        if out_x > 0 and out_y > 0:
            gap = math.sqrt(out_x * out_x + out_y * out_y)
            return gap, *self.turned(sign_x * out_x / gap, sign_y * out_y / gap)
        if out_x > out_y:
            return out_x, *self.turned(sign_x, 0)
        return out_y, *self.turned(0, sign_y)

    def holds(self, x: float, y: float) -> bool:
        """Return whether a place is inside the slab, or on its edge."""
        across, down = self.local(x, y)
        return abs(across) <= self.half_width and abs(down) <= self.half_height

    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float) -> Touch | None:
        """Return when a ball on a straight path first presses on the slab, if it does."""
        cos = self.cos
        sin = self.sin
        half_width = self.half_width
        half_height = self.half_height
        x = x - self.x
        y = y - self.y
        # In the slab's own axes, mirrored so that the ball starts in the positive quarter.
        across = x * cos + y * sin
        local_dx = dx * cos + dy * sin
        sign_x = 1.0
        if across < 0:
            across = -across
            local_dx = -local_dx
            sign_x = -1.0
        if across > half_width + radius and across + local_dx > half_width + radius:
            return None
        down = y * cos - x * sin
        local_dy = dy * cos - dx * sin
        sign_y = 1.0
        if down < 0:
            down = -down
            local_dy = -local_dy
            sign_y = -1.0
        if down > half_height + radius and down + local_dy > half_height + radius:
            return None
        clear = radius - GRAZE / 2
        if (local_dx >= 0 and across - half_width > clear) or (
            local_dy >= 0 and down - half_height > clear
        ):
            return None  # the ball is leaving a face, as after every bounce
        side_time = _meet_face(across - half_width, local_dx, down, local_dy, half_height, radius)
        top_time = _meet_face(down - half_height, local_dy, across, local_dx, half_width, radius)
        if side_time <= top_time:
            time = side_time
            nx = 1.0
            ny = 0.0
        else:
            time = top_time
            nx = 0.0
            ny = 1.0
        is_over_a_face = _stays_within(across, local_dx, half_width) or _stays_within(
            down, local_dy, half_height
        )
        corners = () if is_over_a_face else _NEAR_CORNERS
        for side_x, side_y in corners:
            from_x = across - side_x * half_width
            from_y = down - side_y * half_height
            corner_time = _meet_point(from_x, from_y, local_dx, local_dy, radius)
            if corner_time < time:
                out_x = from_x + local_dx * corner_time
                out_y = from_y + local_dy * corner_time
                if out_x * side_x > -GRAZE and out_y * side_y > -GRAZE and (out_x or out_y):
                    gap = math.sqrt(out_x * out_x + out_y * out_y)
                    time = corner_time
                    nx = out_x / gap
                    ny = out_y / gap
        return None if time > 1 else (time, *self.turned(nx * sign_x, ny * sign_y))


def _stays_within(along: float, slide: float, half_length: float) -> bool:
    """Return whether a path starts and ends opposite a face, clear of its corners."""
    limit = half_length - 2 * GRAZE
    return along < limit and -limit < along + slide < limit


def _meet_face(
    height: float, climb: float, along: float, slide: float, half_length: float, radius: float
) -> float:
    """Return the share of a path at which the ball meets a face; infinity if it never does.

    The ball's centre starts at a `height` over the face, and `along` from the face's middle. Over
    the whole path, those change by `climb` and `slide`.
    """
    if climb > -_NO_APPROACH or height < 0:
        return math.inf
    time = (radius - height) / climb if height > radius else 0.0
    along += slide * time
    if abs(along) > half_length:
        if along * slide >= 0:
            return math.inf
        # The ball may yet come over the face, having only grazed the corner on its way.
        time += (abs(along) - half_length) / abs(slide)
        if height + climb * time < radius - 2 * GRAZE:
            return math.inf
    return time


def _meet_point(x: float, y: float, dx: float, dy: float, radius: float) -> float:
    """Return the share of a path at which the ball meets the origin; infinity if it never does."""
    towards = -(x * dx + y * dy)
    length_squared = dx * dx + dy * dy
    if towards < _NO_APPROACH:
        return math.inf
    miss_squared = x * x + y * y - towards * towards / length_squared
    if miss_squared >= (radius - GRAZE) * (radius - GRAZE):
        return math.inf
    time = (towards - math.sqrt(length_squared * (radius * radius - miss_squared))) / length_squared
    return max(time, 0.0) + _CORNER_DELAY


@define
class Disc:
    """A circle that the ball passes through, and is noticed by."""

    x: float
    y: float
    radius: float

    def bounds(self) -> Box:
        """Return the square round the disc."""
        radius = max(self.radius, 0)
        return Box(self.x - radius, self.y - radius, self.x + radius, self.y + radius)

    def distance(self, x: float, y: float) -> Touch:
        """Return how far outside a place is (negative inside). A disc's normal is zero."""
        x = x - self.x
        y = y - self.y
        return math.sqrt(x * x + y * y) - self.radius, 0.0, 0.0

    def holds(self, x: float, y: float) -> bool:
        """Return whether a place is inside the disc, or on its edge."""
        return self.distance(x, y)[0] <= 0

    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float) -> Touch | None:
        """Return when a ball on a straight path first overlaps the disc: 0, if it does already."""
        x = x - self.x
        y = y - self.y
        radius = radius + self.radius
        time = 0.0 if x * x + y * y <= radius * radius else _meet_point(x, y, dx, dy, radius)
        return None if time > 1 else (time, 0.0, 0.0)


CollisionShape = Slab | Disc
