"""The words of an animation's file, such as `r` and `dashOffset`, as the panel shows them."""

from funfair.models.animation.header import Header
from funfair.models.i18n.file_words import english_label
from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.fields import Block

STUDIO_PROPERTY = "studio"
"""The context of the panel's labels."""

# The words that would say too little by themselves.
_FULLER_LABELS = {
    "speed": "Speed (fps)",
    "lengthAxis": "Rect length runs",
    "r": "Radius",
    "rx": "Radius x",
    "ry": "Radius y",
    "innerR": "Inner radius",
    "d": "Path data",
    "length": "Height",
    "border": "Thickness",
    "in": "In group",
    "of": "Copy of",
    "dx": "By x",
    "dy": "By y",
    "lines": "More lines",
}
_EASING_MEANINGS = {
    "linear": translatable("an even pace"),
    "in": translatable("starts slowly"),
    "out": translatable("ends slowly"),
    "inOut": translatable("starts and ends slowly"),
    "ease": translatable("CSS's usual pace"),
    "ease-in": translatable("CSS's slow start"),
    "ease-out": translatable("CSS's slow end"),
    "ease-in-out": translatable("CSS's slow start and end"),
    "back": translatable("overshoots, and comes back"),
    "elastic": translatable("quivers to rest"),
    "bounce": translatable("bounces to rest"),
}


def english_studio_label(word: str) -> str:
    """Return the English label of a key's name."""
    return _FULLER_LABELS.get(word) or english_label(word).replace("olor", "olour")


def studio_label(word: str) -> str:
    """Return that label in the user's language."""
    return tr(english_studio_label(word), STUDIO_PROPERTY)


def studio_title(block_type: type[Block]) -> str:
    """Return what the panel calls a block: in every language, its word in the text."""
    return tr("Film") if block_type is Header else block_type.word()


def easing_label(name: str) -> str:
    """Return an easing's name, with what it does if it is one of the named ones."""
    if name not in _EASING_MEANINGS:
        return name
    return tr("{}: {}").format(name, tr(_EASING_MEANINGS[name]))
