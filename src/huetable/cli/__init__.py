"""The `huetable` command. Each file here is one subcommand."""

from importlib import import_module

import typer

_COMMANDS = ("serve", "play", "replay", "words", "arena", "backup", "copy")

app = typer.Typer(
    help="Color Code and Color Nobility, for phones, a TV and the terminal.",
    epilog="Example: huetable serve --lan",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's local variables could show a hand or a password.
    pretty_exceptions_enable=False,
)

for _name in _COMMANDS:
    try:
        _module = import_module(f"huetable.cli.{_name}")
    except ModuleNotFoundError:
        continue
    app.command(epilog=f"Example: {_module.EXAMPLE}")(getattr(_module, _name))


def main() -> None:
    app(prog_name="huetable")
