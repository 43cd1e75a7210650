"""Slow, literal versions of what the package does."""

from collections import deque

import numpy as np


def distances(walls, starts):
    moves = np.full(walls.shape, -1)
    queue = deque(starts)
    for cell in starts:
        moves[cell] = 0
    while queue:
        row, column = queue.popleft()
        for cell in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            is_on = 0 <= cell[0] < walls.shape[0] and 0 <= cell[1] < walls.shape[1]
            if is_on and not walls[cell] and moves[cell] < 0:
                moves[cell] = moves[row, column] + 1
                queue.append(cell)
    return moves


def floor(walls):
    return [tuple(cell) for cell in np.argwhere(~walls).tolist()]


def measure(walls):
    fields = [distances(walls, [cell]) for cell in floor(walls)]
    regions = {(field >= 0).tobytes() for field in fields}
    return len(regions), max((field.max() for field in fields), default=0)


def board(*rows):
    return np.array([[glyph == "#" for glyph in row] for row in rows])


def random_boards(count, most_side=12):
    random = np.random.default_rng(1)
    for _ in range(count):
        yield random.random(random.integers(1, most_side + 1, 2)) < random.uniform(0, 0.6)
