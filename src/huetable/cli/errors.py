"""How a command gives up."""

from typing import NoReturn

import typer

from huetable.text import tidy


def fail(message: str) -> NoReturn:
    """Say what went wrong, as plain text, and exit with status 1."""
    typer.echo("\n".join(map(tidy, message.splitlines())), err=True)
    raise typer.Exit(1)
