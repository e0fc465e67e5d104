"""`huetable words`: a word list as a table would read it."""

from pathlib import Path
from typing import Annotated

import typer

from huetable.cli.errors import fail
from huetable.words.lists import MAX_BYTES, Reading, UnreadableList, read_list

EXAMPLE = "huetable words holiday.csv"


def words(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A text, CSV or TSV file of words.")],
) -> None:
    """Show the words of a list as a table would use them, and what is left out."""
    reading = read_file(file)
    # As bytes, so that a redirected list is UTF-8 whatever the system's own encoding.
    typer.echo("\n".join(reading.words).encode())
    for remark in (*reading.left_out, *reading.notes):
        typer.echo(str(remark), err=True)
    count = len(reading.words)
    typer.echo(f"Found {count:,} {'word' if count == 1 else 'words'}.", err=True)


def read_file(path: Path) -> Reading:
    """Read a word list, or exit with a message that names the file and the cause."""
    try:
        if path.is_dir():
            fail(f"{path} is a folder. Name a text, CSV or TSV file.")
        with path.open("rb") as file:
            return read_list(file.read(MAX_BYTES + 1), path.name)
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")
    except UnreadableList as error:
        fail(f"{path}: {error}")
