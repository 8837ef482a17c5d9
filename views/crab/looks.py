"""The beach's colours at each time of day."""

from attrs import frozen

from funfair.models.crab.level import CrabLevel

DAY_POOL = "#56BFD8"


@frozen(kw_only=True)
class BeachColors:
    """The colours of one look. The sand is always light, so that its `shade` stands out."""

    sand: str
    far_sand: str
    ripple: str
    wet: str
    sea: str
    shallows: str
    pool: str
    glint: str
    shade: str
    shade_opacity: float
    has_moon: bool = False


_LOOKS = {
    "day": BeachColors(
        sand="#FFF5D2",
        far_sand="#FFEDBC",
        ripple="#EBCB8B",
        wet="#EACB93",
        sea="#2FB1CF",
        shallows="#86DFDD",
        pool=DAY_POOL,
        glint="#D9F8FA",
        shade="#A8621F",
        shade_opacity=0.4,
    ),
    "sunset": BeachColors(
        sand="#FFE6B0",
        far_sand="#FFD3A0",
        ripple="#EDAF80",
        wet="#EBAE88",
        sea="#B062A8",
        shallows="#FF9E92",
        pool=DAY_POOL,
        glint="#FFDF8A",
        shade="#8E3454",
        shade_opacity=0.4,
    ),
    "night": BeachColors(
        sand="#DDD3BA",
        far_sand="#CDBA94",
        ripple="#BCA57C",
        wet="#B5A184",
        sea="#0B2C7E",
        shallows="#3C78BC",
        pool="#3463A8",
        glint="#FFF3BF",
        shade="#301C3A",
        shade_opacity=0.52,
        has_moon=True,
    ),
}


def colors_of(level: CrabLevel) -> BeachColors:
    """Return the colours of a level's look."""
    return _LOOKS[level.look]
