"""The other ways in which a library lets any op be called, as its profile spells them."""

from pydantic import Field, model_validator

from harness.spec.fields import Section, Several

VMAP, OVERLAP, EXPANDED = "vmap", "overlap", "expanded receiver"
RESIZED, ALIASED, IN_GRAPH = "another size", "aliased inputs", "made in the graph"


class Mode(Section):
    """One step of differentiation, as an expression in `$call`, `$x` and `$inner`."""

    gradient: str
    """The gradient of the sum of `$call` by `$x`."""
    tangent: str | None = None
    """The change of `$call` along `$direction`. It stands for the gradient where that serves."""


class Compiled(Section):
    """What a compiler adds."""

    resized: str
    """`$call` as a function of `$names`, on `$others` and then on them. The first may raise."""
    aliased: str
    """`$call` as a function of two `$names`, on copies of them and then on one copy twice."""
    arange: str
    """From `$start` to `$stop` by `$step`, in `$dtype` and `$shape`."""
    full: str
    """`$value` throughout, in `$dtype` and `$shape`."""


class Ways(Section):
    library: str
    """A profile that is `like` this one does not inherit its ways."""
    ones: str = ""
    """An array of ones like `$x`."""
    modes: dict[str, Mode] = Field({})
    derivatives: dict[str, Several[str]] = Field({})
    """For the name of each way to differentiate, its modes, with the innermost first."""
    other_forms: str | None = None
    """The way in which forms after the first are differentiated. It must refuse a function that has
    no derivative, where the plain gradient may give zeros."""
    vmap: str | None = None
    """`$call` as a function of `$names`, on a batch of `$others` and them along `$axis`. It gives
    the results for `$names` alone."""
    overlap: str | None = None
    """`$call` as a function of `$x` and `out`, of `$shape`, which starts `$shift` elements into
    the memory of `$x`."""
    expanded: str | None = None
    """`$call` as a function of `$x`, whose rows are equal, given as one row with a stride of 0."""
    views: dict[str, str] = Field({})
    """`$x` as `negated`, `conjugated` or its `adjoint`, in the same memory."""
    compiled: Compiled | None = None
    float8: Several[str] = ()
    """The bundled ops, and families of them, that are also tried in the 8-bit floats."""
    refusals: Several[str] = ()
    """Patterns of the messages with which it says that an op does not support a way."""
    unpromised: Several[str] = ()
    """Patterns of the forms that owe nothing when their operands overlap."""

    @model_validator(mode="after")
    def _modes_exist(self) -> "Ways":
        for name, modes in self.derivatives.items():
            if not 0 < len(modes) < 3 or not self.modes.keys() >= set(modes):
                raise ValueError(f"`{name}` must list one or two of: {', '.join(self.modes)}")
        return self
