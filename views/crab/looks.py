"""The beach's colours at each time of day."""

from attrs import frozen

from funfair.models.crab.level import CrabLevel


@frozen(kw_only=True)
class BeachColors:
    """The colours of one look. The sand is always light, so that its `shade` stands out."""

    sand: str
    far_sand: str
    ripple: str
    wet: str
    sea: str
    shallows: str
    glint: str
    shade: str
    shade_opacity: float


_LOOKS = {
    "day": BeachColors(
        sand="#FFF5D2",
        far_sand="#FFEDBC",
        ripple="#EBCB8B",
        wet="#EACB93",
        sea="#2FB1CF",
        shallows="#86DFDD",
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
        glint="#FFDF8A",
        shade="#8E3454",
        shade_opacity=0.4,
    ),
    "night": BeachColors(
        sand="#C4CDE9",
        far_sand="#B2BDE0",
        ripple="#9CA7D1",
        wet="#97A5D0",
        sea="#22356F",
        shallows="#4A82BA",
        glint="#FFF3BF",
        shade="#1D2266",
        shade_opacity=0.42,
    ),
}


def colors_of(level: CrabLevel) -> BeachColors:
    """Return the colours of a level's look."""
    return _LOOKS[level.look]
