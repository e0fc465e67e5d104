import pytest
import typer
from typer.testing import CliRunner

from huetable.cli.words import words


def run(path):
    app = typer.Typer()
    app.command()(words)
    return CliRunner().invoke(app, [str(path)], catch_exceptions=False)


def test_words_go_to_standard_output_and_remarks_to_standard_error(tmp_path):
    path = tmp_path / "holiday.csv"
    path.write_text("by;word\nAnn;Käse\nBo;寿司\nCy;KÄSE\n", encoding="utf-16")
    result = run(path)
    assert (result.exit_code, result.stdout) == (0, "Käse\n寿司\n")
    assert result.stderr.splitlines() == [
        'Line 4: left out "KÄSE" (already in the list).',
        "The words were read from column 2.",
        "Found 2 words.",
    ]


def test_markup_stays_text_and_escape_codes_never_reach_the_terminal(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("[bold]Owl[/nope] :smile:\n\x1b]0;title\x07Cat\n" * 2, encoding="utf-8")
    result = run(path)
    assert result.stdout == "[bold]Owl[/nope] :smile:\n]0;titleCat\n"
    assert "[bold]Owl[/nope] :smile:" in result.stderr
    assert "\x1b" not in result.stderr


@pytest.mark.parametrize(("name", "cause"), [("missing.txt", "No such file"), (".", "is a folder")])
def test_a_path_that_is_no_file_gets_a_message(tmp_path, name, cause):
    result = run(tmp_path / name)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_huge_file_is_refused(tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(20_000_000)
    result = run(path)
    assert result.exit_code == 1
    assert "huge.txt: The list is larger than 256 KB" in result.stderr
