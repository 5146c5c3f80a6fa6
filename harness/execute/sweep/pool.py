"""Shares the pieces of a sweep among several workers of one backend."""

import queue
import threading
import time
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Any

from harness.backends.process import DiedError, Worker
from harness.errors import HarnessError

Reply = dict[str, Any]
"""What `worker.sweep.run` says of a piece, with its `start`, `stop` and `skipped` blocks, and
the seconds `elapsed` since the reply before it."""

MOST_SKIPPED = 8
"""After this many blocks have raised, crashed or hung, the sweep is given up."""


class WorkerPool:
    def __init__(self, first: Worker, size: int) -> None:
        # One process keeps a GPU busy.
        others = 0 if first.backend.on_accelerator else size - 1
        self.workers = [first, *(Worker(first.backend) for _ in range(others))]

    def close(self) -> None:
        for worker in self.workers:
            worker.close()


class PoolJob:
    """A pool's work on one sweep."""

    def __init__(self, pool: WorkerPool, task: Mapping[str, Any]) -> None:
        self.task, self.size = task, len(pool.workers)
        self.troubles: dict[int, str] = {}
        """For each block that could not be run, what happened."""
        self._over = threading.Event()
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        for worker in reversed(pool.workers):
            self._idle.put(worker)

    def replies(self, pieces: Sequence[range]) -> Generator[Reply, None, None]:
        """As they come. Close it to stop the work."""
        threads, last = ThreadPoolExecutor(self.size), time.monotonic()
        try:
            # No list of the futures is kept, so that each reply is freed once it is used.
            for future in as_completed(threads.submit(self._take, piece) for piece in pieces):
                if reply := future.result():
                    now = time.monotonic()
                    yield reply | {"elapsed": now - last}
                    last = now
        finally:
            self._over.set()
            threads.shutdown(cancel_futures=True)

    def _take(self, piece: range) -> Reply | None:
        worker = self._idle.get()
        try:
            return self._sweep(worker, piece)
        finally:
            self._idle.put(worker)

    def _sweep(self, worker: Worker, piece: range) -> Reply | None:
        """A block is skipped only when it fails twice: the machine may be short of memory."""
        task, failed = dict(self.task), set[int]()
        place: Reply = {"start": piece.start, "stop": piece.stop, "skipped": []}
        while not self._over.is_set() and len(self.troubles) < MOST_SKIPPED:
            try:
                (reply,) = worker.job(".sweep:run", task | place)
            except DiedError as death:
                reply = {"trouble": death.cause, "mark": death.mark}
            if "segments" in reply:
                return place | dict(reply)
            if "no reference" in reply:
                raise HarnessError(
                    "there is no reference to screen with: give the oracle a `screen`, or let "
                    f"the op take float64 ({reply['no reference']})"
                )
            mark = reply["mark"]
            if mark in failed:
                if mark < 0:
                    raise HarnessError(f"the worker failed between calls: {reply['trouble']}")
                place["skipped"].append(mark)
                self.troubles[mark] = reply["trouble"]
            failed.add(mark)
            # The host's small blocks narrow down what went wrong with a whole piece on a device.
            if task["kit"]:
                task["kit"], failed = None, set()
        return None
