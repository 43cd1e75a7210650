import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

import gridtune

EXAMPLES = Path(__file__).parents[2] / "examples"
HOOK = "######\n#S#F.#\n#.#..#\n#....#\n######\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hook.txt").write_text(HOOK)


def test_a_level_is_tuned_and_saved():
    level = gridtune.load("hook.txt")
    assert (level.starts.tolist(), level.finishes.tolist()) == ([[1, 1]], [[1, 3]])
    assert (level.walls.shape, level.fires.shape, level.length) == ((5, 6), (0, 2), 6)
    result = level.tune(length=2)
    assert np.array_equal(level.walls, result.walls)
    assert (level.length, level.measure().regions) == (2, 1)
    level.save(Path("out.txt"))
    assert Path("out.txt").read_text() == HOOK.replace("S#F", "S.F")
    assert Path("hook.txt").read_text() == HOOK
    with pytest.raises(ValueError, match="read-only"):
        level.walls[0, 0] = False


def test_edits_add_up_and_can_be_saved_in_place_again_and_again():
    level = gridtune.load("hook.txt")
    for length in (4, 2, 6):
        level.tune(length=length)
        level.save("hook.txt")
        assert gridtune.load("hook.txt").length == length


def test_locks_hold_for_one_call():
    level = gridtune.load("hook.txt")
    assert level.tune(length=2, locked=(1, 2)).status == "impossible"
    assert level.tune(length=2).status == "tuned"


def test_another_writer_is_not_overwritten():
    level = gridtune.load("hook.txt")
    level.tune(length=2)
    Path("hook.txt").write_text("S.F\n")
    with pytest.raises(gridtune.Error, match="has changed on disk"):
        level.save("hook.txt")
    assert Path("hook.txt").read_text() == "S.F\n"


def test_a_level_remembers_its_folder():
    level = gridtune.load("hook.txt")
    level.tune(length=2)
    os.mkdir("elsewhere")
    os.chdir("elsewhere")
    level.save("../hook.txt")
    assert "S.F" in Path("../hook.txt").read_text()


def test_options_are_selectors_or_cells_and_outrank_the_settings():
    Path("gridtune.toml").write_text('start = "1,3"\nlength = 2\n')
    assert gridtune.load("hook.txt").starts.tolist() == [[3, 1]]
    assert gridtune.load("hook.txt", no_config=True).tune(length=4).length == 4
    assert gridtune.load("hook.txt", start="4,1").starts.tolist() == [[1, 4]]
    assert gridtune.load("hook.txt", start=[(1, 4), (3, 2)]).starts.tolist() == [[1, 4], [3, 2]]
    assert gridtune.load("hook.txt", start=(1, 1)).tune().length == 2
    assert gridtune.load("hook.txt", diagonals="always", step_costs=(2, 3)).length == 7


def test_cells_index_the_array_even_if_the_editor_counts_from_elsewhere():
    Path("far.tmx").write_text(
        '<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8"'
        ' infinite="1">'
        '<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>'
        '<layer name="Walls" width="9" height="9"><data encoding="csv">'
        '<chunk x="-6" y="-2" width="3" height="2">1,0,1,1,0,1</chunk></data></layer></map>'
    )
    assert gridtune.load("far.tmx", start=(0, 1)).starts.tolist() == [[0, 1]]
    assert gridtune.load("far.tmx", start="-5,-1").starts.tolist() == [[1, 1]]


def test_thin_walls_show_as_cells():
    Path("maze.txt").write_text("+--+--+\n|     |\n+--+  +\n|     |\n+--+--+\n")
    level = gridtune.load("maze.txt", thin_walls=True, start=(1, 1), finish=(3, 1))
    assert (level.walls.shape, level.starts.tolist(), level.length) == ((5, 5), [[1, 1]], 3)
    assert level.tune(length=1).edits.tolist() == [[2, 1]]
    level.save("maze.txt")
    assert "+  +  +" in Path("maze.txt").read_text()


def test_repainting_writes_what_the_command_does():
    shutil.copytree(EXAMPLES / "meadow", "game")
    level = gridtune.load("game/meadow.tmx")
    result = level.tune(length=19, repaint=True)
    level.save("ours.tmx")
    command = (
        "gridtune tune game/meadow.tmx --length 19 --repaint -o theirs.tmx --art --image theirs.png"
    )
    subprocess.run(command.split(), check=True, capture_output=True)
    assert Path("ours.tmx").read_bytes() == Path("theirs.tmx").read_bytes()
    assert result.png() == Path("theirs.png").read_bytes()
    assert level._repr_png_().startswith(b"\x89PNG")

    assert level.tune(length=23).status == "tuned"
    level.save("ours.tmx")
    assert gridtune.load("ours.tmx", config="game/gridtune.toml").length == 23


def test_stale_art_is_warned_of():
    level = gridtune.load(EXAMPLES / "meadow" / "meadow.tmx")
    level.tune(length=19, repaint=False)
    with pytest.warns(UserWarning, match="may now be stale"):
        level.save("out.tmx")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gridtune.load("absent.txt"), r"absent\.txt: "),
        (lambda: gridtune.load(os.fsdecode(b"\xff.txt")), r"\\xff\.txt: "),
        (lambda: gridtune.load(3), "3 is not the name of a file"),
        (lambda: gridtune.load("hook.txt", wals="x"), "there is no option 'wals'"),
        (lambda: gridtune.load("hook.txt", cell_size=0), "cell_size: '0' is not"),
        (lambda: gridtune.load("hook.txt", start=(9, 9)), r"\(9, 9\), which is off"),
        (lambda: gridtune.load("hook.txt", start=np.zeros((5, 6))).tune(length=2), "has no start"),
        (lambda: gridtune.load("hook.txt").save("absent/out.txt"), r"out\.txt: "),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(gridtune.Error, match=message):
        call()
