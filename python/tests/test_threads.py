import signal
import subprocess
import sys
import threading

import numpy as np
import pytest

import gridtune


def test_other_threads_run_during_a_search():
    stop, ticks = threading.Event(), []

    def tick():
        while not stop.wait(0.001):
            ticks.append(None)

    # So long that this thread gives the GIL up only of its own accord.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    ticker = threading.Thread(target=tick)
    ticker.start()
    try:
        gridtune.tune(np.zeros((20, 20), bool), longest=250, effort=1e6, time_limit=0.5)
    finally:
        stop.set()
        sys.setswitchinterval(interval)
    ticker.join()
    assert len(ticks) > 20


def test_an_array_that_another_thread_changes_gives_an_answer_for_some_state_of_it():
    batch = np.zeros((200, 9, 9), np.uint8)
    stop = threading.Event()

    def flicker():
        while not stop.is_set():
            batch[:, 4] ^= 1
            batch[0, 0, 0] ^= 1

    other = threading.Thread(target=flicker)
    other.start()
    lengths = set()
    try:
        for _ in range(100):
            assert set(gridtune.measure(batch).regions.tolist()) <= {1, 2}
            try:
                lengths.add(gridtune.length(batch[0], (0, 0), (8, 8)))
            except gridtune.Error as error:
                lengths.add(str(error))
    finally:
        stop.set()
        other.join()
    assert lengths <= {16, None, "the start (0, 0) is inside a wall"}


# One corridor that winds through the whole board and comes back: hours of searches.
LOOP = """
loop = np.zeros((1003, 1001), bool)
loop[1::4, 1:-1] = loop[3::4, 3:] = loop[1:-1, 1] = True
"""


@pytest.mark.parametrize(
    "search",
    [
        "gridtune.tune(np.zeros((60, 60)), longest=2400, effort=1e9)",
        "gridtune.tune(loop, longest=5)",
        "gridtune.measure(loop)",
        "gridtune.measure([loop] * 4, threads=2)",
        "gridtune.measure(np.broadcast_to(loop[:64, :64], (10**8, 64, 64)), threads=1)",
    ],
)
def test_ctrl_c_stops_a_long_search(search):
    program = f"""
import signal, threading, numpy as np, gridtune
{LOOP}
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
{search}
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert ended.returncode == -signal.SIGINT
    assert ended.stderr.endswith(b"KeyboardInterrupt\n")
