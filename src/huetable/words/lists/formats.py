"""From bytes to text, naming the files that people mistake for word lists."""

import math
import re

from charset_normalizer import from_bytes

from huetable.words.lists.reading import MAX_BYTES, UnreadableList

_SIGNATURES = {
    "PDF": rb"%PDF-",
    "RTF": rb"\{\\rtf",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "HEIC": rb"....ftyp(?:hei|mif)",
    "TIFF": rb"II\*\x00|MM\x00\*",
    "DOCX": rb"PK\x03\x04.*word/document",
    "ODT": rb"PK\x03\x04.*opendocument\.text",
    "DOC": rb"\xd0\xcf\x11\xe0",
    "ZIP": rb"PK\x03\x04",
}
_MARKUP = {
    "HTML": r"(?i)<!doctype html|<html.*</html>",
    "XML": r"<\?xml",
    "JSON": r'(?:\[\s*)?(?:\{\s*"[^"]*"\s*:|\[\s*"[^"]*"\s*,)',
}
_OFFICE_CONTAINERS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WORKBOOK_PARTS = (b"xl/work", b"opendocument.spreadsheet", "Workbook".encode("utf-16-le"))
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def text_of(data: bytes, filename: str) -> str:
    # The format comes before the size: making a photo smaller would not help.
    _refuse_other_formats(data[:MAX_BYTES], filename)
    if len(data) > MAX_BYTES:
        raise UnreadableList("too-large", limit=MAX_BYTES // 1024)
    # A list is too short and too odd to be judged as prose, which garbles "€5" and many emoji. With a
    # sample of one byte and no threshold, only the byte-order mark and which encoding fits the bytes count.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in str(match):
        raise UnreadableList("not-text")
    text = str(match)
    for name, pattern in _MARKUP.items():
        if re.match(pattern, text.strip(), re.DOTALL):
            raise UnreadableList("not-a-list", format=name)
    return text


def _refuse_other_formats(data: bytes, filename: str) -> None:
    if data.startswith(_OFFICE_CONTAINERS) and (
        filename.lower().endswith(_WORKBOOK_SUFFIXES) or any(part in data for part in _WORKBOOK_PARTS)
    ):
        raise UnreadableList("spreadsheet")
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise UnreadableList("not-a-list", format=name)
