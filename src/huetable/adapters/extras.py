"""Saying what to install."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """For the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'In huetable\'s folder, run: pip install ".[{extra}]"'
        message = f"{error.name} is missing, which comes with huetable's {extra} extra. {advice}"
        raise ModuleNotFoundError(message, name=error.name) from None
