"""Cache Noisettes by a plain search over sets of cells, sharing no rule with the product."""

from collections import deque

BOARD = {(row, column) for row in range(4) for column in range(4)}
HOLES = {(0, 2), (1, 0), (2, 1), (3, 3)}
BEDS = {"brown": [(0, 1)], "black": [(1, 1)]}


def shape(squirrel):
    offsets = [(0, 0), (1, 0), *BEDS.get(squirrel.color, [])]
    for _ in range("URDL".index(squirrel.facing)):
        offsets = [(column, -row) for row, column in offsets]
    return offsets


def covered(offsets, head):
    return {(head[0] + row, head[1] + column) for row, column in offsets}


def plain_fewest(position):
    """The fewest moves that win, or None."""
    shapes = [shape(each) for each in position.squirrels]
    start = (tuple((each.head, each.has_nut) for each in position.squirrels), position.filled)
    seen, queue = {start}, deque([(start, 0)])
    if not any(nut for _, nut in start[0]):
        return 0
    while queue:
        state, moves = queue.popleft()
        for following in successors(state, shapes, position.flower):
            if following not in seen:
                if not any(nut for _, nut in following[0]):
                    return moves + 1
                seen.add(following)
                queue.append((following, moves + 1))
    return None


def successors(state, shapes, flower):
    pieces, filled = state
    cells = [covered(offsets, head) for offsets, (head, _) in zip(shapes, pieces, strict=True)]
    for index, ((row, column), nut) in enumerate(pieces):
        taken = {flower}.union(*cells[:index], *cells[index + 1 :])
        for head in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
            moved = covered(shapes[index], head)
            if moved <= BOARD and not moved & taken:
                drops = nut and head in HOLES and head not in filled
                after = (*pieces[:index], (head, nut and not drops), *pieces[index + 1 :])
                yield after, filled | {head} if drops else filled
