"""The beach's colours at each time of day."""

from attrs import frozen

from funfair.models.crab.level import CrabLevel


@frozen(kw_only=True)
class Colors:
    """The paints of one look. The sand is always light, so that its `shade` stands out."""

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
    "day": Colors(
        sand="#FFEDBE",
        far_sand="#FCE0A2",
        ripple="#EBCB8B",
        wet="#EACB93",
        sea="#2FB1CF",
        shallows="#86DFDD",
        glint="#D9F8FA",
        shade="#5A4678",
        shade_opacity=0.3,
    ),
    "sunset": Colors(
        sand="#FFDDA8",
        far_sand="#FDC59A",
        ripple="#EDAF80",
        wet="#EBAE88",
        sea="#B062A8",
        shallows="#FF9E92",
        glint="#FFDF8A",
        shade="#62307A",
        shade_opacity=0.36,
    ),
    "night": Colors(
        sand="#D6DCEE",
        far_sand="#BEC6E4",
        ripple="#A8B1D6",
        wet="#A3B0D6",
        sea="#22356F",
        shallows="#4A82BA",
        glint="#FFF3BF",
        shade="#1D2266",
        shade_opacity=0.46,
    ),
}


def colors_of(level: CrabLevel) -> Colors:
    """Return the paints of a level's look."""
    return _LOOKS[level.look]
