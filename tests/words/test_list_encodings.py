import codecs
import random

import pytest

from huetable.words.decks import deck, deck_names, languages
from huetable.words.lists import read_list

WESTERN = ["ÄÖÜ", "€5", "¿Qué?", "ß", "Ça", "½ kg", "Œuf", "“Hi”", "CAFÉ", "charset=utf-16"]
WORLD = ["寿司", "さくら", "شاي", "Москва", "김치", "🎉", "🇩🇪", "👨‍👩‍👧"]
ENCODINGS = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "cp1252"),
]


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_short_lists_are_decoded_exactly(mark, encoding):
    built_in = {word.text for language in languages() for d in deck_names() for word in deck(d, language)}
    accented = sorted(t for t in built_in if not t.isascii() and max(t) <= "ÿ")
    odd = WESTERN if encoding == "cp1252" else WESTERN + WORLD
    rng = random.Random(1)
    lists = [[word] for word in accented + odd]
    lists += [rng.sample(odd, rng.randint(1, 3)) + rng.sample(accented, 1) for _ in range(300)]
    for words in lists:
        assert read_list(mark + "\r\n".join(words).encode(encoding)).words == tuple(words)


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_an_accent_at_the_end_of_a_long_table_is_decoded(mark, encoding):
    text = '"word"\t"by"\r\n' + "".join(f"Thing {n}\tAnn\r\n" for n in range(2000)) + "Käse\tBo\r\n"
    words = read_list(mark + text.encode(encoding), "export.txt").words
    assert (words[0], words[-1]) == ("Thing 0", "Käse")
