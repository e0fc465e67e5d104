"""Options that several commands share."""

from typing import Annotated

import platformdirs
import typer

DATA_FOLDER = platformdirs.user_data_path("huetable", appauthor=False)
DEFAULT_DATABASE = str(DATA_FOLDER / "huetable.db")

Database = Annotated[
    str,
    typer.Option(
        envvar="HUETABLE_DATABASE",
        metavar="PATH_OR_URL",
        help="An SQLite file or a postgresql:// URL.",
        show_default="huetable.db in your data folder",
    ),
]
