"""Sound kernels that differ in blocking, rounding and algebra, and their faulty twins."""

from tests.formula.kernels import layers, norms, softmaxes

FAMILIES = {**norms.FAMILIES, **softmaxes.FAMILIES, **layers.FAMILIES}
