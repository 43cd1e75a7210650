import math

import numpy as np
import pytest

import gridtune
import naive

# Wider than tall, so that rows and columns cannot be mixed up.
HOOK = naive.board(".#..", ".#..", "....")


def test_searches_agree_with_a_queue():
    for walls in naive.random_boards(150):
        if not (floor := naive.floor(walls)):
            continue
        start, finish = floor[0], floor[len(floor) // 2]
        expected = naive.distances(walls, [start])
        found = gridtune.distances(walls, start)
        assert found.dtype == np.int32
        assert np.array_equal(found, expected)
        assert np.array_equal(
            gridtune.distances(walls, [start, finish]), naive.distances(walls, [start, finish])
        )
        length = gridtune.length(walls, start, finish)
        assert length == (expected[finish] if expected[finish] >= 0 else None)
        route = gridtune.route(walls, start, finish)
        assert route.shape == (expected[finish] + 1, 2)
        assert expected[tuple(route.T)].tolist() == list(range(len(route)))
        assert (abs(np.diff(route, axis=0)).sum(axis=1) == 1).all()


def test_measures_agree_with_every_pair():
    for walls in naive.random_boards(100, most_side=9):
        regions, longest = gridtune.measure(walls)
        assert type(regions) is type(longest) is int
        assert (regions, longest) == naive.measure(walls)
        assert len(gridtune.longest_route(walls)) == (longest + 1 if regions else 0)


@pytest.mark.parametrize("threads", [None, 1, 3])
@pytest.mark.parametrize("shape", [(700, 14, 9), (9, 70, 66), (1, 1, 1)])
def test_a_batch_is_each_board_measured_alone(shape, threads):
    batch = np.random.default_rng(1).random(shape) < 0.4
    found = gridtune.measure(batch, threads)
    assert found.regions.dtype == found.longest.dtype == np.int32
    assert list(zip(*found, strict=True)) == [tuple(gridtune.measure(walls)) for walls in batch]


def test_a_batch_of_several_slices_keeps_its_order():
    batch = np.ones((4200, 64, 64), bool)
    for index, walls in enumerate(batch):
        walls[0, : index % 61] = False
    assert gridtune.measure(batch).longest.tolist() == [max(i % 61 - 1, 0) for i in range(4200)]


def test_an_empty_batch_gives_empty_arrays():
    found = gridtune.measure(np.zeros((0, 14, 14)))
    assert found.regions.shape == found.longest.shape == (0,)


@pytest.mark.parametrize(
    ("movement", "length"),
    [
        ({}, 6),
        ({"diagonals": "always"}, 4),
        ({"diagonals": "no-walls"}, 6),
        ({"diagonals": "one_wall", "step_costs": (10, 14)}, 48),
        ({"cost": {3: [(2, 1)]}}, 8),
        ({"cost": np.where(HOOK, np.inf, [1, 1, 2.0, 1])}, 9),
        ({"no_entry": {"left": (2, 1)}}, None),
        ({"no_entry": {"right,up": (2, 1)}}, 6),
        ({"no_exit": {"up": (2, 2)}}, 8),
        ({"fence": {"down": (1, 2)}}, 8),
        ({"link": [((1, 0), [(1, 3), (2, 3)])]}, 4),
        ({"link": ((0, 0), (0, 2))}, 1),
        ({"key": [((2, 3), (0, 2))]}, 8),
        ({"via": (0, 3)}, 8),
        ({"via": [(1, 2), (2, 0)]}, 12),
        ({"via": [[(2, 3), (1, 0)]]}, 6),
        ({"via": np.arange(12).reshape(3, 4) == 3}, 8),
    ],
)
def test_each_rule_of_movement(movement, length):
    assert gridtune.length(HOOK, (0, 0), (0, 2), **movement) == length


def test_a_batch_follows_the_movement():
    batch = np.array([np.eye(3), 1 - np.eye(3)])
    assert gridtune.measure(batch).regions.tolist() == [2, 3]
    assert gridtune.measure(batch, diagonals="always").regions.tolist() == [1, 1]


def test_escape():
    found = gridtune.escape(HOOK, (0, 0), (2, 3), (0, 2))
    assert not found.escapes
    assert found.lost_exits == [((0, 2), 6, 3)]
    assert "(0, 2)" in found.reason

    found = gridtune.escape(HOOK, (0, 0), (0, 3), (2, 1), spread_every=2)
    assert (found.time, found.max_wait, found.reason) == (3, 4, None)
    assert found.route.tolist() == [[0, 0], [1, 0], [2, 0], [2, 1]]
    assert found.closest_call == gridtune.Race((2, 1), 3, 8)
    assert found.fire_arrives[0].tolist() == [14, -1, 2, 0]

    found = gridtune.escape(HOOK, (1, 2), [])
    assert (found.time, found.max_wait) == (2, math.inf)
    assert found.latest_departure[0, 0] == gridtune.UNBOUNDED


def test_checkerboard():
    assert gridtune.checkerboard(["#??", "???"]).rows == ["#.#", ".#."]
    found = gridtune.checkerboard("#?.\n???\n")
    assert (found.possible, found.rows) == (False, None)
    assert found.clash.tolist() == [[0, 0], [0, 2]]
    assert found.repaints.shape == (1, 2)
