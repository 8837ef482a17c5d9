"""What a screen reader is told of a puzzle in play. People count rows and columns from 1."""

from collections.abc import Iterable, Sequence

from funfair.models.i18n.translation import tr, tr_n
from funfair.models.noisettes.board import (
    CELLS,
    HOLES,
    SIDE,
    Cell,
    Position,
    Squirrel,
    SquirrelMove,
    color_name,
)
from funfair.models.noisettes.level import move_count
from funfair.views.input.shortcuts import DESCRIBE, shortcut_name
from funfair.views.noisettes.wording import cell_name, way_names


def describe_key() -> str:
    """Say which key describes the board."""
    return tr("{} describes the board.").format(shortcut_name(DESCRIBE))


def opening(title: str, position: Position, moves: int) -> str:
    """Introduce a puzzle, which may have been begun before."""
    sentences = [title if title.endswith((".", "!", "?")) else f"{title}."]
    if moves:
        sentences.append(tr("{} so far.").format(move_count(moves)))
    return " ".join([*sentences, nuts_left(position), describe_key()])


def nuts_left(position: Position) -> str:
    """Say how many nuts are still to be hidden."""
    if position.won:
        return tr("Every nut is hidden.")
    nuts = len([squirrel for squirrel in position.squirrels if squirrel.has_nut])
    return tr_n("{} nut to hide.", "{} nuts to hide.", nuts).format(nuts)


def selection(squirrel: Squirrel) -> str:
    """Say which squirrel has been selected, and where it is."""
    if squirrel.has_nut:
        pattern = tr("{color} squirrel selected, at {place}, with its nut.")
    else:
        pattern = tr("{color} squirrel selected, at {place}, without its nut.")
    return _capitalised(
        pattern.format(color=color_name(squirrel.color), place=cell_name(squirrel.head))
    )


def short_move(move: SquirrelMove) -> str:
    """Word a move in the least time."""
    return f"{color_name(move.color)} {way_names()[move.direction]}"


def slide(before: Position, move: SquirrelMove, after: Position) -> str:
    """Say who moved, which way, where its head now is, and whether its nut dropped."""
    squirrel = after.squirrel(move.color)
    assert squirrel is not None
    words = tr("{move}, to {place}.").format(move=short_move(move), place=cell_name(squirrel.head))
    if after.filled != before.filled:
        words = " ".join([words, tr("Nut dropped."), nuts_left(after)])
    return _capitalised(words)


def blocked(position: Position, move: SquirrelMove) -> str:
    """Say what is in the way of a move that can't be made."""
    cells = position.cells_in_the_way(move)
    other = position.squirrel_at(cells[0])
    if any(cell not in CELLS for cell in cells):
        obstacle = tr("the edge of the board")
    elif other is None:
        obstacle = tr("the flower")
    else:
        obstacle = tr("the {} squirrel").format(color_name(other.color))
    pattern = tr("{color} can't go {way}: blocked by {obstacle}.")
    way = way_names()[move.direction]
    return _capitalised(pattern.format(color=color_name(move.color), way=way, obstacle=obstacle))


def jump(cause: str, before: Position, after: Position) -> str:
    """Follow a sentence such as "Undone." with each squirrel that it moved, and the nuts."""
    sentences = [cause]
    for old, new in zip(before.squirrels, after.squirrels, strict=True):
        if old.head != new.head:
            pattern = tr("{color} is at {place}.")
            words = pattern.format(color=color_name(new.color), place=cell_name(new.head))
            sentences.append(_capitalised(words))
    if after.filled != before.filled:
        sentences.append(nuts_left(after))
    return " ".join(sentences)


def move_list(moves: Sequence[SquirrelMove]) -> str:
    """List the moves of a win."""
    return tr("The moves were: {}.").format(", ".join(short_move(move) for move in moves))


def whole_board(position: Position, selected: str | None, with_keys: bool = True) -> str:
    """Describe all that is on the board, a line for each squirrel and each kind of thing."""
    lines = [tr("{0} rows by {0} columns, from the top left.").format(SIDE)]
    for number, squirrel in enumerate(position.squirrels, start=1):
        heading = [_capitalised(tr("{} squirrel").format(color_name(squirrel.color)))]
        if with_keys:
            heading.append(tr("key {}").format(number))
        if squirrel.color == selected:
            heading.append(tr("selected", "a squirrel"))
        lines.append(_line(", ".join(heading), _parts_of(squirrel)))
    empty = [hole for hole in HOLES if hole not in position.filled and hole != position.flower]
    if empty:
        lines.append(_list_of(tr_n("Empty hole", "Empty holes", len(empty)), empty))
    if position.filled:
        full = sorted(position.filled)
        lines.append(_list_of(tr_n("Full hole", "Full holes", len(full)), full))
    if position.flower is not None:
        lines.append(_list_of(tr("Fixed flower"), [position.flower]))
    lines.append(nuts_left(position))
    return "\n".join(lines)


def _parts_of(squirrel: Squirrel) -> list[str]:
    head = tr("head with nut at {}") if squirrel.has_nut else tr("head without nut at {}")
    patterns = (head, tr("tail at {}"), tr("flower bed at {}"))
    return [patterns[index].format(cell_name(cell)) for index, cell in enumerate(squirrel.cells)]


def _list_of(heading: str, cells: Iterable[Cell]) -> str:
    return _line(heading, [cell_name(cell) for cell in cells])


def _line(heading: str, items: Sequence[str]) -> str:
    separator = tr("; ", "between the items of a list")
    return tr("{heading}: {items}.").format(heading=heading, items=separator.join(items))


def _capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
