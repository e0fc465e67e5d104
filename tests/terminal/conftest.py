import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from huetable.cli import app


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    for variable in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture
def run():
    """Run a command with lines piped in. A traceback fails the test."""

    def run(command, *lines, env=None):
        piped = b"".join((line if isinstance(line, bytes) else line.encode()) + b"\n" for line in lines)
        return CliRunner().invoke(app, command.split(), input=piped, env=env, catch_exceptions=False)

    return run


@pytest.fixture
def write():
    def write(record, name="game.json"):
        Path(name).write_text(json.dumps(record))

    return write
