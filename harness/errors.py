"""The one exception that stands for a mistake in what the user gave us."""


class HarnessError(Exception):
    """Bad input or a bad environment. Its text is the whole message: no traceback is shown."""
