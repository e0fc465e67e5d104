"""Lists saved as a table, of which one column holds the words."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from huetable.words.lists.entries import Entry, Found, heads_words, is_blank
from huetable.words.lists.reading import MAX_WORD_LENGTH, Note, UnreadableList

_DELIMITERS = "\t;,|"
_TITLE_LINES = 20  # How far down a heading row is looked for.
_ROW_LABEL = re.compile(r"\d+[.)]?|[a-z][.)]|[-*•·\uf0b7]")


class Row(NamedTuple):
    line: int
    cells: list[str]
    source: str

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def cells_of(line: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    except csv.Error:  # A cell past the module's size limit.
        return [line]


def filled_cells(line: str, delimiter: str) -> list[str]:
    return [cell for cell in cells_of(line, delimiter) if cell] if delimiter in line else [line]


def rows_of(lines: list[str], delimiter: str) -> Iterator[Row]:
    """The rows that hold anything. A quoted cell may run over several lines."""
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            source = "\n".join(lines[start : reader.line_num])
            if reader.line_num > start + 1:
                # Left lenient, a stray quotation mark would swallow the rows below it.
                next(csv.reader([source], delimiter=delimiter, skipinitialspace=True, strict=True))
            if not is_blank(source):
                yield Row(start + 1, [cell.strip() for cell in cells], source)
            start = reader.line_num
    except csv.Error:
        if '"' in lines[start]:
            raise UnreadableList("open-quote", line=start + 1) from None
        raise UnreadableList("long-lines", line=start + 1, limit=MAX_WORD_LENGTH) from None


def read_column(lines: list[str], from_spreadsheet: bool) -> Found | None:
    """The column of words, or None if the list is not a table."""
    filled = [line for line in lines if not is_blank(line)]
    if len(filled) < (1 if from_spreadsheet else 2):
        return None
    for delimiter in _DELIMITERS:
        if _has_heading_row(filled, delimiter, from_spreadsheet):
            return _headed_column(list(rows_of(lines, delimiter)))
    for delimiter in "\t;,":
        if len(filled) > 1 and _is_grid(filled, delimiter, from_spreadsheet):
            return _only_column(list(rows_of(lines, delimiter)))
    return None


def _has_heading_row(lines: list[str], delimiter: str, from_spreadsheet: bool) -> bool:
    for index, line in enumerate(lines[:_TITLE_LINES]):
        cells = cells_of(line, delimiter)
        if len(cells) < 2 or not any(map(heads_words, cells)):
            continue
        # In typed text, "Word, Excel" can be an entry like any other, and "word," has a trailing comma.
        below = lines[index + 1 : index + 1 + _TITLE_LINES]
        heads_rows = from_spreadsheet or index == 0 or any(delimiter in row for row in below[:2])
        has_neighbors = sum(map(bool, cells)) > 1 or any(_is_exported(row, delimiter) for row in below)
        if heads_rows and has_neighbors:
            return True
    return False


def _is_exported(line: str, delimiter: str) -> bool:
    """People type a space after a comma, as in "Paris, Texas", except in a number. Programs never do."""
    if len(filled_cells(line, delimiter)) < 2:
        return False
    mark = re.escape(delimiter)
    return delimiter == "\t" or bool(re.search(rf"\D{mark}\S|{mark}[^\s\d]", line))


def _headed_column(rows: list[Row]) -> Found:
    headed = [row for row in islice(rows, _TITLE_LINES) if any(map(heads_words, row.cells))]
    if not headed:
        return _only_column(rows)
    # A title can be "Words" too, but it stands alone in its row.
    heading = next((row for row in headed if sum(map(bool, row.cells)) > 1), headed[0])
    columns = [column for column, cell in enumerate(heading.cells) if heads_words(cell)]
    if len(columns) > 1:
        raise UnreadableList("which-column", line=heading.line)
    entries = []
    for row in rows:
        if row.line < heading.line:
            entries.append(Entry(row.line, " ".join(row.cells), "heading"))
        elif any(row.cells[len(heading.cells) :]):
            entries.append(Entry(row.line, row.source, "extra-cells"))
        elif row.cells != heading.cells:
            entries.append(_entry(row, columns[0]))
    return entries, [Note("column", {"column": columns[0] + 1})]


def _is_grid(lines: list[str], delimiter: str, from_spreadsheet: bool) -> bool:
    wide = [line for line in lines if len(filled_cells(line, delimiter)) > 1]
    mostly_wide = len(wide) * 2 > len(lines)
    padded = bool(wide) and all(delimiter in line for line in lines)
    if not (mostly_wide or padded):
        return False
    if from_spreadsheet and mostly_wide and not heads_words(lines[0].strip(",;")):
        return True
    return sum(_is_exported(line, delimiter) for line in wide) * 2 > len(wide)


def _only_column(rows: list[Row]) -> Found:
    """With no heading to go by, every other column must be empty or merely number the rows."""
    columns = {
        column
        for row in rows
        for column, cell in enumerate(row.cells)
        if cell and not _ROW_LABEL.fullmatch(cell)
    }
    if len(columns) != 1:
        first_wide = next((row for row in rows if sum(map(bool, row.cells)) > 1), rows[0])
        raise UnreadableList("which-column", line=first_wide.line)
    (column,) = columns
    return [_entry(row, column) for row in rows], [Note("column", {"column": column + 1})]


def _entry(row: Row, column: int) -> Entry:
    word = row.cell(column)
    return Entry(row.line, word) if word else Entry(row.line, " ".join(row.cells), "no-word")
