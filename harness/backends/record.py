"""What a backend says of itself. It is stored in the results."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow")


class BackendRecord(Record):
    name: str
    library: str
    version: str | None = None
    status: Literal["ran", "not run", "missing"]
    reason: str | None = None
    broken: bool = False
    """Whether it failed to start although its library is installed and its device is there."""
    base: str | None = None
    """The built-in backend that this one is, or is configured from."""
    device: str | None = None
    dispatch: str | None = None
    python: str | None = None
    threads: int | None = None
    packages: dict[str, str] = {}
