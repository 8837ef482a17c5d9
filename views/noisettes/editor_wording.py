"""What the puzzle editor tells a screen reader."""

from funfair.models.i18n.translation import tr
from funfair.models.noisettes.arranging import FLOWER, place_of
from funfair.models.noisettes.board import COLORS, Position
from funfair.views.noisettes.wording import cell_name, color_names, way_names


def _piece_name(piece: str) -> str:
    """Return what a piece is called."""
    return tr("flower") if piece == FLOWER else tr("{} squirrel").format(color_names()[piece])


def describe_piece(position: Position, piece: str) -> str:
    """Name a piece for a screen reader, with its square and the way it faces if it has them."""
    parts = [_piece_name(piece)]
    if cell := place_of(position, piece):
        parts.append(cell_name(cell))
    if squirrel := position.squirrel(piece):
        parts.append(tr("facing {}").format(way_names()[squirrel.facing]))
    return ", ".join(parts)


def describe_edit(before: Position, after: Position) -> str:
    """Say which pieces an edit has placed, moved, turned or deleted."""
    sentences = []
    for piece in (*COLORS, FLOWER):
        now = describe_piece(after, piece)
        if now != describe_piece(before, piece):
            is_gone = place_of(after, piece) is None
            pattern = tr("Deleted: {}.") if is_gone else tr("Placed: {}.")
            sentences.append(pattern.format(now))
    return " ".join(sentences)
