"""The jobs that the benchmarks run inside a worker."""

import resource
import time

import numpy as np


def cpu_seconds(session, payload):
    yield time.process_time()


def floor(session, task):
    """The time of the op and its float64 reference alone, on a piece of a sweep, and the peak MB.

    It is CPU time, or on a device time on the clock. Making the inputs is not counted.
    """
    from op_harness_worker import sweep

    session.watch(600)
    screening = sweep.screener(session, task)
    timed = _on_device if task["kit"] else _on_host
    seconds = timed(screening, session.adapter, task["start"], task["stop"])
    yield seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _on_host(screening, adapter, start, stop):
    space, seconds = screening.space, 0.0
    for block in range(start, stop, space.block):
        (x,) = space.operands(space.indices(block))
        given = adapter.from_host(x, space.dtype)
        began = time.thread_time()
        screening.op([given])
        screening.reference([x.astype(np.float64)])
        seconds += time.thread_time() - began
    return seconds


def _on_device(screening, adapter, start, stop):
    (x,) = screening.operands(start, stop)
    # Fetching one element waits for all that is queued.
    adapter.to_host(x[:1])
    began = time.perf_counter()
    screening.op([x])
    adapter.to_host(screening.reference([screening.kit.widen(x)])[:1])
    return time.perf_counter() - began
