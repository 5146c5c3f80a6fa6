import pytest

import harness

torch = pytest.importorskip("torch")
pytest.importorskip("triton")

from triton_softmax import softmax  # noqa: E402


@pytest.mark.gpu
@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA device")
def test_on_a_gpu():
    dtypes = ["float16", "bfloat16", "float32"]
    harness.assert_conforms(softmax, "softmax", backend="torch-cuda", dtypes=dtypes)


def test_in_the_interpreter():
    harness.assert_conforms(softmax, "softmax", backend="triton-interpreter", dtypes="float32")
