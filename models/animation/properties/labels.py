"""The words of an animation's file, such as `Circle` and `dashOffset`, as the panel shows them."""

from funfair.models.i18n.file_words import english_label
from funfair.models.i18n.translation import tr

STUDIO_PROPERTY = "studio"
"""The context of the panel's labels."""

# The words that would say too little by themselves.
_FULLER_LABELS = {
    "Header": "Film",
    "Rect": "Rectangle",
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


def english_studio_label(word: str) -> str:
    """Return the English label of a block's word or a key's name."""
    return _FULLER_LABELS.get(word) or english_label(word).replace("olor", "olour")


def studio_label(word: str) -> str:
    """Return that label in the user's language."""
    return tr(english_studio_label(word), STUDIO_PROPERTY)
