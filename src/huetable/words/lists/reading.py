"""What comes of reading a word list: the words and remarks, or a refusal. Lines count from 1."""

from typing import Literal

import msgspec

MAX_WORD_LENGTH = 40
MAX_WORDS = 5000
MAX_BYTES = 256 * 1024

LeftOutReason = Literal[
    "too-long",  # Over MAX_WORD_LENGTH characters.
    "repeat",  # The same as an earlier word, but for case, spacing or Unicode form.
    "heading",  # A title or a heading.
    "no-word",  # Only punctuation, or a row with nothing in the column of words.
    "extra-cells",  # A row with more cells than the heading row, so its word cannot be told.
]

NoteCode = Literal[
    "column",  # column: which of several columns was read, counting from 1.
    "split",  # line: the first line that was split into several words.
    "kept-whole",  # line: the first line that holds a comma, semicolon or tab, yet was read as one word.
    "more-left-out",  # count: how many more entries were left out than are listed.
]

ListErrorCode = Literal[
    "too-large",  # limit: in KB.
    "too-many-words",  # limit.
    "no-words",
    "long-lines",  # line: the first that is too long; limit: characters. Prose, or words split by spaces.
    "which-column",  # line: the first with several columns, when not exactly one is headed "word".
    "open-quote",  # line: where the quotation mark opens.
    "spreadsheet",  # A workbook. The fix is to save it as CSV.
    "not-a-list",  # format: a name that needs no translation, such as PDF, DOCX, PNG or JSON.
    "not-text",  # Any other binary file, or an encoding that is not read.
]

_REASONS: dict[LeftOutReason, str] = {
    "too-long": f"longer than {MAX_WORD_LENGTH} characters",
    "repeat": "already in the list",
    "heading": "a heading",
    "no-word": "no word in it",
    "extra-cells": "more cells than there are headings",
}

_NOTES: dict[NoteCode, str] = {
    "column": "The words were read from column {column}.",
    "split": "Line {line} was split into several words.",
    "kept-whole": "Line {line} was read as one word. If it holds several, put each on a line of its own.",
    "more-left-out": "And {count:,} more left out.",
}

_ERRORS: dict[ListErrorCode, str] = {
    "too-large": "The list is larger than {limit} KB. Split it into smaller lists.",
    "too-many-words": "The list has more than {limit:,} words. Split it into smaller lists.",
    "no-words": "The list has no words in it.",
    "long-lines": (
        "This reads like running text, not a word list: line {line} is longer than {limit} characters. "
        "Put each word on a line of its own."
    ),
    "which-column": (
        "Line {line} has several columns, and it is unclear which holds the words. "
        'Head exactly one column "word", or put each word on a line of its own.'
    ),
    "open-quote": "A quotation mark on line {line} is never closed. Close it or remove it.",
    "spreadsheet": "This is a spreadsheet file, not a word list. Save it as CSV, or copy the words from it.",
    "not-a-list": "This file is {format}, not a word list. Save the words as plain text, one on each line.",
    "not-text": "This is not a word list in UTF-8, UTF-16 or Windows-1252. Save it as plain text in UTF-8.",
}


class LeftOut(msgspec.Struct, frozen=True):
    """An entry that did not become a word. Its text is tidied, and cut short if it is long."""

    line: int
    text: str
    reason: LeftOutReason

    def __str__(self) -> str:
        return f'Line {self.line}: left out "{self.text}" ({_REASONS[self.reason]}).'


class Note(msgspec.Struct, frozen=True):
    """A choice made in reading, for the list's owner to check. It gives none of the words away."""

    code: NoteCode
    params: dict[str, str | int] = {}

    def __str__(self) -> str:
        return _NOTES[self.code].format_map(self.params)


class Reading(msgspec.Struct, frozen=True):
    words: tuple[str, ...]
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[Note, ...] = ()


class UnreadableList(ValueError):
    """The file is no word list, is ambiguous, or is past a limit."""

    def __init__(self, code: ListErrorCode, **params: str | int) -> None:
        super().__init__(code)
        self.code: ListErrorCode = code
        self.params = params

    def __str__(self) -> str:
        return _ERRORS[self.code].format_map(self.params)
