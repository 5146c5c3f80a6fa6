"""Keeps the workers' replies on disk, so that an interrupted sweep can go on."""

import contextlib
import hashlib
import json
import zlib
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import numpy as np

from harness.errors import HarnessError
from harness.execute.sweep.plan import SweepPlan
from harness.execute.sweep.pool import Reply
from harness.numerics.dtypes import widen

FOLDER = ".sweep"


class Journal:
    """A line a piece, in a file named after all that the replies depend on.

    It holds no verdicts: the oracle and the known entries are applied afresh when it is read.
    """

    def __init__(self, out: Path, plan: SweepPlan) -> None:
        self.plan = plan
        worker = plan.impl.runner.worker
        digest = hashlib.sha256(repr((plan.task, worker.backend, worker.record)).encode())
        for source in sorted(files("harness.worker").iterdir(), key=str):
            digest.update(source.read_bytes() if source.name.endswith(".py") else b"")
        self.path = out / FOLDER / f"{digest.hexdigest()[:32]}.log"

    def add(self, reply: Reply) -> None:
        body = json.dumps(reply, separators=(",", ":")).encode()
        try:
            self.path.parent.mkdir(exist_ok=True)
            with self.path.open("ab", buffering=0) as file:
                # The opening newline ends a line that a kill has cut short.
                file.write(b"\n%d %s\n" % (zlib.crc32(body), body))
        except OSError as error:
            raise HarnessError(f"cannot write to {self.path}: {error.strerror}") from None

    def replies(self) -> Iterator[Reply]:
        """Those that are whole, and that the backend still bears out."""
        with contextlib.suppress(OSError), self.path.open("rb") as file:
            for line in file:
                check, _, body = line.rstrip(b"\n").partition(b" ")
                if body and check == b"%d" % zlib.crc32(body):
                    reply = json.loads(body)
                    if not reply["skipped"] and self._still_holds(reply):
                        yield reply

    def _still_holds(self, reply: Reply) -> bool:
        """A kernel can be edited without a change of version."""
        indices, values = recorded(reply)
        # Whole vectors, as in the sweep: a kernel may treat the tail of an array in another way.
        length = -(-len(indices) // 128) * 128
        (outcome,) = self.plan.impl.runner.run([self.plan.call(np.resize(indices, length))])
        now = outcome.outputs[0].array if len(outcome.outputs) == 1 else None
        if now is None or now.shape != (length,):
            return False
        return repr(widen(now)[: len(values)].astype(float).tolist()) == repr(values)

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            self.path.unlink(missing_ok=True)
            self.path.parent.rmdir()


def recorded(reply: Reply) -> tuple[list[int], list[float]]:
    """The inputs whose results a reply holds: of each segment, its points and then its suspects."""
    indices, values = [], []
    for segment in reply["segments"]:
        indices += [index for index, _, _ in segment["points"]]
        values += [got for _, got, _ in segment["points"]]
        for _, kept, got in segment["suspects"]:
            indices += kept
            values += got
    return indices, values
