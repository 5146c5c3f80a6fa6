"""Examines an op with the help of the cache."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from harness.backends.process import Worker
from harness.cache.files import Files
from harness.cache.keys import Entry
from harness.cases.context import EFFORTS
from harness.execute import transcript
from harness.execute.op_run import OpRun, Options
from harness.results.model import Results
from harness.spec.catalogue import Catalogue, Spec


def examine(
    spec: Spec,
    catalogue: Catalogue,
    workers: Sequence[Worker],
    options: Options,
    cells: Collection[tuple[str, str]] | None,
    files: Files,
) -> Results:
    def fresh() -> OpRun:
        return OpRun(spec, catalogue, workers, options, cells, files=files)

    run = fresh()
    # A nightly run has a new seed each night, and gigabytes of inputs.
    if options.profile == "nightly" or any(each.sampler for each in spec.variants.values()):
        run.run()
        return run.results()
    entry = _entry(run, files)
    backends = [
        (each.runner, {name: impls[each] for name, impls in run.impls.items()})
        for each in run.started
    ]
    if stored := entry.read():
        if results := transcript.replay(entry.files, stored, backends):
            return results
        run = fresh()
    recorder = transcript.Recorder(entry, [each.runner for each in run.started])
    run.run()
    recorder.store(results := run.results())
    return results


def _entry(run: OpRun, files: Files) -> Entry:
    spec, options = run.spec, run.options
    own = replace(options, replays={spec.name: options.replays.get(spec.name, ())})
    backends = [
        (
            each.runner.backend,
            each.record,
            each.runner.profile,
            each.log.known,
            {dtype.name: each.log.counts[dtype].not_run for dtype in each.dtypes},
            each.warnings,
        )
        for each in run.backend_runs
    ]
    described = spec.name, spec.family, spec.variants, spec.as_yaml()
    return Entry(files, "transcript", described, own, EFFORTS[options.profile], backends)
