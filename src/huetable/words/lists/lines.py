"""Lists with a word on each line, or all their words on one."""

import re

from huetable.text import likeness
from huetable.words.lists.columns import cells_of, filled_cells, rows_of
from huetable.words.lists.entries import HEADINGS, Entry, Found, check_count, heads_words, is_blank
from huetable.words.lists.markers import is_marked
from huetable.words.lists.reading import MAX_WORD_LENGTH, Note, UnreadableList

# The first that divides a line is its separator, so "Paris, Texas; Rome" is two words.
_SEPARATORS = "\t;；؛|,，、،"
_AROUND_A_WORD = " \u00a0\u3000" + _SEPARATORS.replace("|", "")
_TITLE_LINES = 5
_TITLE_WORDS = HEADINGS | {"list", "liste", "lista", "wordlist", "wortliste"}


def read_lines(lines: list[str], from_spreadsheet: bool) -> Found:
    if from_spreadsheet:
        entries = [Entry(row.line, row.source.replace("\n", " ")) for row in rows_of(lines, ",")]
    else:
        entries = [Entry(number, line) for number, line in enumerate(lines, 1) if not is_blank(line)]
    entries = [Entry(entry.line, entry.text.strip().strip(_AROUND_A_WORD)) for entry in entries]
    start = _title_length(entries, from_spreadsheet)
    headings = [entry._replace(fault="heading") for entry in entries[:start]]
    body = []
    for entry in entries[start:]:
        if _is_heading(entry.text):
            headings.append(entry._replace(fault="heading"))
        else:
            body.append(entry)
    words, notes = _split(body, from_spreadsheet) or _whole(body)
    return sorted(headings + words, key=lambda entry: entry.line), notes


def _is_heading(text: str) -> bool:
    return text.startswith(("# ", "## ", "### ")) or (text.endswith(":") and text[0].isalpha())


def _title_length(entries: list[Entry], from_spreadsheet: bool) -> int:
    """How many entries at the top are a title, or a heading "word", or both."""
    if len(entries) < 2:
        return int(any(heads_words(entry.text) for entry in entries))
    first, second = entries[:2]
    names_a_list = not _TITLE_WORDS.isdisjoint(re.findall(r"\w+", likeness(first.text[:100])))
    for index, entry in enumerate(entries[:-1][:_TITLE_LINES]):
        if heads_words(entry.text):
            set_apart = entry.line > index + 1 and entries[index + 1].line == entry.line + 1
            if index == 0 or from_spreadsheet or set_apart or names_a_list or _is_heading(first.text):
                return index + 1
    if is_marked(first.text):
        return 0
    underlined = re.fullmatch(r"={3,}|-{3,}", second.text) is not None
    above_items = len(entries) > 2 and all(is_marked(entry.text) for entry in entries[1:])
    return int(underlined or above_items or (names_a_list and second.line > first.line + 1))


def _split(entries: list[Entry], from_spreadsheet: bool) -> Found | None:
    """The words of a list that runs along its lines, or None if it runs down them."""
    separator = next((s for s in _SEPARATORS if entries and len(filled_cells(entries[0].text, s)) > 1), None)
    if separator is None:
        return None
    rows = [filled_cells(entry.text, separator) for entry in entries]
    if len(rows) == 1:
        text = entries[0].text
        reads_as_one = len(rows[0]) == 2 and separator == "," and ", " in text and '"' not in text
        if reads_as_one and not from_spreadsheet and len(text) <= MAX_WORD_LENGTH:
            return None
    elif any(len(row) < 3 for row in rows[:-1]) or len(rows[-1]) < 2 or is_marked(entries[0].text):
        return None
    elif len({len(row) for row in rows}) == 1:
        raise UnreadableList("which-column", line=entries[0].line)
    check_count(sum(map(len, rows)))
    words = [Entry(entry.line, cell) for entry, row in zip(entries, rows, strict=True) for cell in row]
    return words, [Note("split", {"line": entries[0].line})]


def _whole(entries: list[Entry]) -> Found:
    divided = next((e for e in entries if re.search("[,;\t]", e.text) and not _is_quoted(e.text)), None)
    words = [Entry(e.line, cells_of(e.text, ",")[0]) if _is_quoted(e.text) else e for e in entries]
    return words, [Note("kept-whole", {"line": divided.line})] if divided else []


def _is_quoted(text: str) -> bool:
    return len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', "")
