import pytest

from harness.config import Config
from harness.execute import op_run, run


@pytest.fixture(scope="package")
def numpy_bench():
    workspace = run.Workspace(run.setup(Config(), [], ["numpy"], op_run.Options(known=False)))
    yield workspace
    workspace.close()


@pytest.fixture
def examine(numpy_bench, tmp_path):
    """The results of a bundled sampler whose NumPy form is replaced, in one dtype."""

    def examine(op, call, dtype="float64", more="", seed=0, profile="quick"):
        path = tmp_path / "planted.yaml"
        forms = "{standard: null, rows: null}"
        path.write_text(
            f"like: random_{op}\nalso: null\n{more}\n"
            f"numpy: {{call: {{call: {call!r}, lacks: []}}, forms: {forms}, lacks: []}}\n"
        )
        spec = type(numpy_bench.catalogue)().spec_at(path)
        options = op_run.Options(seed, profile, known=False)
        cells = {("numpy", dtype)}
        results = op_run.examine(spec, numpy_bench.catalogue, numpy_bench.workers, options, cells)
        assert results.errors == []
        return results

    return examine
