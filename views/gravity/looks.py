"""The worlds that a level can be set in. Each has `NAME-scenery.svg` and `NAME-wall.svg`."""

from attrs import frozen

from funfair.models.geometry import Point


@frozen(kw_only=True)
class Motes:
    """Specks that float in the air. They drift at `drift` px/s, and sway about that."""

    color: str
    count: int
    size: tuple[float, float]
    drift: Point
    sway: float
    twinkles: bool = False


@frozen(kw_only=True)
class WorldLook:
    """A world's colours.

    Attributes:
        sky: The colour of the sky while nothing pulls.
        top: The colour of a wall's upper faces, which catch the light.
        underside: The colour of its lower faces.
        wall_cell: The size of one copy of the wall's pattern.
    """

    name: str
    sky: str
    top: str
    underside: str
    wall_cell: tuple[int, int] = (120, 60)
    motes: Motes | None = None


LOOKS = {
    look.name: look
    for look in (
        WorldLook(
            name="twilight", sky="#4B4382", top="#D9D9E4", underside="#77768E", wall_cell=(80, 30)
        ),
        WorldLook(
            name="wood",
            sky="#3D6678",
            top="#93D06B",
            underside="#6E4A2F",
            motes=Motes(
                color="#F1FF9E", count=12, size=(2, 2), drift=(5, -3), sway=26, twinkles=True
            ),
        ),
        WorldLook(
            name="clockwork",
            sky="#5C3D4C",
            top="#F4CB6A",
            underside="#474C66",
            motes=Motes(
                color="#FFB45E", count=12, size=(1.4, 2.6), drift=(4, -34), sway=9, twinkles=True
            ),
        ),
        WorldLook(
            name="sky",
            sky="#6C6BC0",
            top="#FFDD94",
            underside="#B4ABDD",
            motes=Motes(color="#FFE9F0", count=8, size=(4.5, 1.5), drift=(-30, 9), sway=16),
        ),
    )
}
