"""Batch `measure` against the same answers from SciPy, on one thread."""

import statistics
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse
from scipy.sparse import csgraph

import gridtune

Walls = NDArray[np.bool_]

# gridtune gets a whole batch. SciPy gets its first few boards, since one may take it a second.
BOARDS = 2000
BOARDS_FOR_SCIPY = {14: 200, 28: 40, 64: 8}


def measure_with_scipy(walls: Walls) -> tuple[int, int]:
    """Labels the regions, and takes all pairs of each that could hold a longer route."""
    labels, regions = ndimage.label(~walls)
    sizes = np.bincount(labels.ravel(), minlength=2)[1:]
    longest = 0
    for region in np.argsort(-sizes):
        size = int(sizes[region])
        if size - 1 <= longest:
            break
        cells = labels == region + 1
        index = np.cumsum(cells).reshape(cells.shape) - 1
        across, down = cells[:, :-1] & cells[:, 1:], cells[:-1] & cells[1:]
        firsts = np.concatenate([index[:, :-1][across], index[:-1][down]])
        seconds = np.concatenate([index[:, 1:][across], index[1:][down]])
        graph = sparse.csr_array((np.ones(len(firsts)), (firsts, seconds)), shape=(size, size))
        lengths = csgraph.shortest_path(graph, method="D", directed=False, unweighted=True)
        longest = max(longest, int(lengths.max()))
    return regions, longest


def median_seconds(action: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def compare(side: int, wall_percent: int) -> float:
    """Prints a row, and returns its ratio."""
    batch = np.random.default_rng(1).random((BOARDS, side, side)) < wall_percent / 100
    few = batch[: BOARDS_FOR_SCIPY[side]]
    if [measure_with_scipy(walls) for walls in few] != list(
        zip(*gridtune.measure(few), strict=True)
    ):
        raise SystemExit(f"bench: the answers differ on {side}x{side} boards")
    theirs = median_seconds(lambda: [measure_with_scipy(walls) for walls in few]) / len(few)
    ours = median_seconds(lambda: gridtune.measure(batch, threads=1)) / len(batch)
    name = f"{side}x{side}, {wall_percent}% walls"
    print(f"| {name} | {theirs * 1e6:,.0f} µs | {ours * 1e6:.1f} µs | {theirs / ours:,.0f}x |")
    return theirs / ours


def main() -> None:
    print("\n### Regions and the longest route, for each board of a batch\n")
    print("| Boards | SciPy | gridtune | Ratio |\n| --- | --: | --: | --: |")
    for wall_percent in (25, 50):
        ratios = [compare(side, wall_percent) for side in BOARDS_FOR_SCIPY]
        print(f"| geometric mean | | | {statistics.geometric_mean(ratios):,.0f}x |")


if __name__ == "__main__":
    main()
