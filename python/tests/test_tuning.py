import dataclasses
import pickle
import subprocess

import numpy as np
import pytest

import gridtune
import naive

HOOK = naive.board("######", "#.#..#", "#.#..#", "#....#", "######")


def test_a_length():
    result = gridtune.tune(HOOK, (1, 1), (1, 3), length=2)
    assert (result.status, result.length_before, result.length) == ("tuned", 6, 2)
    assert (result.optimal, result.lower_bound, result.reason) == (True, 1, None)
    assert result.edits.tolist() == np.argwhere(result.walls != HOOK).tolist() == [[1, 2]]
    assert repr(result) == "<gridtune.Tuning: route 6 -> 2, 1 wall removed (proved fewest)>"


@pytest.mark.parametrize(
    "target", [4, 4.0, np.int8(4), (3, 5), [3, 4], np.array([3.0, 5.0]), range(3, 5), "3..5"]
)
def test_each_way_to_write_a_target(target):
    assert gridtune.tune(HOOK, (1, 1), (1, 3), length=target).length == 4


def test_a_refusal_leaves_the_walls_and_says_why():
    result = gridtune.tune(HOOK, (1, 1), (1, 3), length=3)
    assert (result.status, result.nearest, result.lower_bound) == ("impossible", [2, 4], None)
    assert "parity" in result.reason
    assert np.array_equal(result.walls, HOOK)
    assert result.edits.shape == (0, 2)
    reason = gridtune.tune(naive.board("..#.", "..##"), connect=True).reason
    assert reason.endswith(", as at (0, 3); it can be done with free_edge=True")


@pytest.mark.parametrize("locked", [(1, 2), [(1, 2)], {(1, 2)}, HOOK, HOOK.astype(int)])
def test_locked_cells_stay(locked):
    assert gridtune.tune(HOOK, (1, 1), (1, 3), length=2, locked=locked).status == "impossible"


def test_alternatives_differ():
    result = gridtune.tune(HOOK, (1, 1), (1, 3), length=(0, 4), alternatives=2)
    assert {result.length, result.alternatives[0].length} == {2, 4}


def test_random_boards_are_repaired():
    boards = np.random.default_rng(1).random((10, 14, 14)) < 0.5
    for walls in boards:
        result = gridtune.tune(walls, longest=(30, None), connect=True, free_edge=True)
        assert naive.measure(result.walls) == (1, result.longest)
        assert result.longest >= 30
        assert result.lower_bound <= len(result.edits) == (result.walls != walls).sum()


def test_the_command_is_installed_and_makes_the_same_edits(tmp_path):
    walls = np.random.default_rng(1).random((12, 15)) < 0.5
    np.save(tmp_path / "in.npy", walls)
    options = "--walls value:1 --connect --longest 45.. --free-edge --seed 3"
    command = f"gridtune tune in.npy {options} -o out.npy"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    result = gridtune.tune(walls, connect=True, longest=(45, None), free_edge=True, seed=3)
    assert np.array_equal(np.load(tmp_path / "out.npy"), result.walls)


def test_a_time_limit_stops_the_search():
    result = gridtune.tune(np.zeros((60, 60)), longest=2000, effort=1e6, time_limit=0.05)
    assert result.stopped_early


@pytest.mark.parametrize(
    "make",
    [
        lambda: gridtune.tune(HOOK, longest=4),
        lambda: gridtune.tune(HOOK, (1, 1), (1, 3), length=3),
        lambda: gridtune.measure(HOOK),
        lambda: gridtune.measure([[1]]),
        lambda: gridtune.escape(HOOK, (1, 1), (1, 4), (3, 1)),
        lambda: gridtune.checkerboard(["#?"]),
    ],
)
def test_results_have_pictures_and_can_go_to_another_process(make):
    result = make()
    assert result._repr_png_().startswith(b"\x89PNG")
    copy = pickle.loads(pickle.dumps(result))
    assert repr(copy) == repr(result)
    assert copy._repr_png_() is None
    assert not any("drawing" in name for name in dataclasses.asdict(result))


def test_measures_compare_by_value():
    assert gridtune.measure(HOOK) == gridtune.measure(HOOK) != gridtune.measure([[1]])
    assert gridtune.measure([HOOK, ~HOOK]) == gridtune.measure([HOOK, ~HOOK])


def test_it_says_when_mixed_edits_are_far_fewer():
    hall = ["#" + "." * 13 + "#"] * 6
    corridors = ["#.###########.#", "#.#...........#", "#.#.###########", "#.#...........#"]
    walls = naive.board("#" * 15, *hall, *corridors, "#" * 15)
    adding = gridtune.tune(walls, (1, 1), (10, 1), length=33, effort=0.05)
    mixing = gridtune.tune(walls, (1, 1), (10, 1), length=33, effort=0.05, edits="any")
    assert (adding.mixed_edits, len(mixing.edits), mixing.mixed_edits) == (2, 2, None)
    assert adding.summary.endswith('; with edits="any" it takes only 2 edits')
