"""Whatever is passed gives a right answer or a clear error."""

import fractions
import itertools
import pickle
import re

import numpy as np
import pytest

import gridtune
import naive

WALLS = naive.board(".#..", ".#..", "....")
EXPECTED = naive.distances(WALLS, [(0, 0)])


def read_only(array):
    array = array.copy()
    array.flags.writeable = False
    return array


@pytest.mark.parametrize(
    "walls",
    [
        *(WALLS.astype(kind) for kind in ("u1", "i8", ">i2", "f2", "f4", "g", "c8", "O")),
        WALLS.tolist(),
        tuple(map(tuple, WALLS.astype(int).tolist())),
        [[fractions.Fraction(int(each), 3) for each in row] for row in WALLS],
        WALLS * 256,
        WALLS * -0.25,
        np.where(WALLS, np.inf, -0.0),
        (WALLS * 2).astype(np.uint8).view(bool),
        np.asfortranarray(WALLS),
        WALLS[::-1, ::-1].copy()[::-1, ::-1],
        WALLS.repeat(2, axis=1)[:, ::2],
        read_only(WALLS),
        memoryview(WALLS.astype(np.uint8)),
    ],
)
def test_any_layout_and_number_type(walls):
    before = np.array(walls)
    assert np.array_equal(gridtune.distances(walls, (0, 0)), EXPECTED)
    assert gridtune.measure([walls, walls]).longest.tolist() == [7, 7]
    assert gridtune.tune(walls, (0, 0), (0, 2), length=4).edits.tolist() == [[1, 1]]
    assert np.array_equal(walls, before)


@pytest.mark.parametrize(
    "start",
    [
        [1, 3],
        np.array([1, 3], np.uint8),
        (np.int64(1), np.int64(3)),
        (1.0, 3.0),
        [(1, 3)] * 2,
        EXPECTED == 6,
        np.nonzero(EXPECTED == 4),
        np.nonzero(EXPECTED >= 6),
    ],
)
def test_each_way_to_name_cells(start):
    assert gridtune.length(WALLS, start, (2, 3)) == 1


def test_results_outlive_their_call_and_are_the_callers_own():
    first = gridtune.distances(WALLS, (0, 0))
    gridtune.distances(WALLS, (2, 3))[:] = 9
    assert np.array_equal(first, EXPECTED)
    assert not first.flags.owndata


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gridtune.measure([0, 1]), "(H, W) or (N, H, W), not (2,)"),
        (lambda: gridtune.length(np.zeros((2, 2, 2)), (0, 0), (0, 0)), "two dimensions"),
        (lambda: gridtune.measure([[]]), "shape (1, 0) has no cells"),
        (lambda: gridtune.measure(np.zeros((3, 0, 2))), "shape (0, 2) has no cells"),
        (lambda: gridtune.measure([[0, 1], [0]]), "not an array of numbers"),
        (lambda: gridtune.measure(["#.", ".."]), "must hold numbers or booleans"),
        (lambda: gridtune.measure([[0, None]]), "NaN at (0, 1)"),
        (lambda: gridtune.measure([[[0, 0]], [[0, np.nan]]]), "NaN at (1, 0, 1)"),
        (lambda: gridtune.measure(np.broadcast_to(0, (10**6, 10**6))), "limit of 2^28 cells"),
        (lambda: gridtune.measure(WALLS, threads=0), "threads must be None or from 1"),
        (lambda: gridtune.distances(WALLS, (3, 0)), "cell (3, 0), which is off a board"),
        (lambda: gridtune.distances(WALLS, (0, -1)), "cell (0, -1), which is off"),
        (lambda: gridtune.distances(WALLS, (0, 2**32)), "which is off"),
        (lambda: gridtune.distances(WALLS, (0, 0.5)), "whole numbers"),
        (lambda: gridtune.distances(WALLS, (0, np.nan)), "whole numbers"),
        (lambda: gridtune.distances(WALLS, (0, 0, 0)), "but its shape is (3,)"),
        (lambda: gridtune.distances(WALLS, []), "start has no cells"),
        (lambda: gridtune.distances(WALLS, (0, 1)), "the start (0, 1) is inside a wall"),
        (
            lambda: gridtune.distances(WALLS, (2, 0), key=[((0, 0), (2, 0))]),
            "(2, 0) is inside a door",
        ),
        (lambda: gridtune.distances(WALLS, (0, 0), step_costs=(1, 0)), "step_costs: '1,0' is not"),
        (lambda: gridtune.distances(WALLS, (0, 0), step_costs=0), "such as 10,14"),
        (
            lambda: gridtune.distances(WALLS, (0, 0), step_costs=(10**9, 1)),
            "make step_costs or cost",
        ),
        (lambda: gridtune.distances(WALLS, (0, 0), cost=WALLS * 2), "whole number from 1"),
        (
            lambda: gridtune.distances(WALLS, (0, 0), fence={"above": (0, 0)}),
            "'above' is not a side",
        ),
        (lambda: gridtune.tune(WALLS), 'as in length=38, longest="30.." or connect=True'),
        (lambda: gridtune.tune(WALLS, length=3), "the level has no start"),
        (lambda: gridtune.tune(WALLS, longest=(5, 3)), "longest: the range 5..3 runs backwards"),
        (lambda: gridtune.tune(WALLS, longest=2.5), "a (least, most) pair, not 2.5"),
        (lambda: gridtune.tune(WALLS, longest=range(2, 9, 2)), "pair, not range(2, 9, 2)"),
        (lambda: gridtune.tune(WALLS, connect=True, time_limit=np.nan), "seconds, not nan"),
        (lambda: gridtune.distances(WALLS, np.nonzero(EXPECTED == 5)), "could be two cells, or"),
        (lambda: gridtune.measure(np.ma.masked_equal(WALLS, True)), "walls has masked values"),
        (lambda: gridtune.distances(WALLS, (0, 0), fence={("up",): (0, 0)}), "by their sides"),
        (lambda: gridtune.tune(WALLS, connect=True, effort=np.nan), "effort: 'nan' is not"),
        (
            lambda: gridtune.tune(WALLS, connect=True, time_limit=-1),
            "time_limit cannot be negative",
        ),
        (lambda: gridtune.checkerboard(["#.", "#"]), "2:"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(gridtune.Error, match=re.escape(message)) as caught:
        call()
    assert isinstance(caught.value, ValueError)
    assert type(pickle.loads(pickle.dumps(caught.value))) is gridtune.Error


def test_a_misspelt_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="'conect'"):
        gridtune.tune(WALLS, conect=True)


ODDITIES = [
    *(None, True, -1, 0, 2**70, 10**400, 1.5, np.nan, np.inf, 1j, "", "\ud800", b"x", object()),
    *([], [[]], [None], [[None, 1]], ["a", "b"], (0, 0), [(0, 0)], [((0, 0), (9, 9))], {}, {1: 2}),
    *(
        {"up": None},
        {None: (0, 0)},
        {1, "a"},
        range(3),
        np.array(3),
        np.zeros((0, 2)),
        WALLS,
        WALLS * 1j,
    ),
]


@pytest.mark.parametrize("function", [gridtune.tune, gridtune.escape, gridtune.measure])
def test_no_argument_raises_anything_but_an_error(function):
    sound = {
        gridtune.tune: {"walls": WALLS, "start": (0, 0), "finish": (0, 2), "length": 4},
        gridtune.escape: {"walls": WALLS, "start": (0, 0), "fire": (0, 2)},
        gridtune.measure: {"walls": [WALLS]},
    }[function]
    names = {*function.__annotations__, *gridtune.Movement.__annotations__} - {"return", "movement"}
    refused = 0
    for name, value in itertools.product(sorted(names), ODDITIES):
        try:
            function(**{**sound, name: value})
        except gridtune.Error:
            refused += 1
        except Exception as error:
            pytest.fail(f"{name}={value!r} raised {error!r}")
    assert refused > len(names) * len(ODDITIES) // 2
