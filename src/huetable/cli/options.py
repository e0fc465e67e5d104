"""Options that several commands share."""

from typing import Annotated

import platformdirs
import typer

DEFAULT_DATABASE = str(platformdirs.user_data_path("huetable", appauthor=False) / "huetable.db")

Database = Annotated[
    str,
    typer.Option(
        envvar="HUETABLE_DATABASE",
        metavar="PATH_OR_URL",
        help="An SQLite file or a postgresql:// URL.",
        show_default="huetable.db in your data folder",
    ),
]
