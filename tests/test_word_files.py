import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.platform.desktop import desktop
from wordelper_gui.platform.workers import SteppedWorker
from wordelper_gui.storage.importing.entries import Wanted
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.importing.user_words import read_words, words_of_length
from wordelper_gui.storage.importing.word_files import readings_in
from wordelper_gui.storage.text import decoded

WORDS = ["cañon", "crane", "pöytä"]
COUNTS = {"cañon": 1200, "crane": 30, "pöytä": 5}


def given_file(path):
    return GivenFile.read(desktop(SteppedWorker()), str(path))


def read(path):
    words, _ = read_words(given_file(path), 5, Alphabet(""))
    return dict(zip(words.words.tolist(), words.weights.tolist(), strict=True))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(word_file, encoding, line_end):
    assert list(read(word_file(line_end.join(WORDS).encode(encoding)))) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "cañon crane pöytä",
        "cañon,crane, pöytä\n",
        "cañon;crane;pöytä;",
        "\"CAÑON\"\n\n'Crane'\ncrane\n  po\u0308yta\u0308\t\ncat\nab-cd\n",
        "# other words\ncañon\ncrane // noted\npöytä",
        "Words for today\n\ncañon\ncrane\npöytä",
        "Daily words\ncañon\ncrane\npöytä",
        "My top 3 words\ncañon\ncrane\npöytä",
        "words\ncañon\ncrane\npöytä",
        "1. cañon\n2. crane\n3. pöytä",
        ",word\n0,cañon\n1,crane\n2,pöytä",
        "['cañon', 'crane', 'pöytä']",
        json.dumps(WORDS),
        json.dumps({"title": "Mine", "words": WORDS}, indent=2),
        json.dumps([{"word": word} for word in WORDS]),
    ],
)
def test_plain_forms(word_file, text):
    assert read(word_file(text)) == dict.fromkeys(WORDS, 1)


@pytest.mark.parametrize(
    "text",
    [
        "cañon,1200\ncrane,30\npöytä,5",
        "word,count\ncañon,1200\ncrane,30\npöytä,5\ncrane,30\n,\n",
        "Word counts, 2026\n\nword\tcount\ncañon\t1200\ncrane\t30\npöytä\t5",
        "sep=;\nword;count;\ncañon;1 200;\ncrane;30,0;\npöytä;5,00;",
        '"word","count"\n"cañon","1,200"\n"crane","30"\n"pöytä","5"',
        "count,word\n1.2E+03,cañon\n30,crane\n5,pöytä",
        "rank,word,count,note\n1,cañon,1200,deep\n2,crane,30,\n3,pöytä,5,a table",
        "   1200 cañon\n     30 crane\n      5 pöytä",
        "word,count\ncañon,1200\ncrane,30\npöytä,5\nTotal,1235",
        json.dumps(COUNTS),
        f"```json\n{json.dumps(COUNTS)}\n```",
        json.dumps(list(COUNTS.items())),
        json.dumps([{"word": word, "count": count} for word, count in COUNTS.items()]),
    ],
)
def test_counted_forms(word_file, text):
    assert read(word_file(text)) == COUNTS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("# nothing\n\n", "empty"),
        ("word,count\n", "empty"),
        ("word,count\ncrane,n/a\ncañon,5\npöytä,7", "line 2: 'n/a' is not a count"),
        ("banana\nbandit", "set the length to 6"),
        ("cañon;1.200\ncrane;30", "line 1: '1.200' could be a fraction or thousands"),
        ("cañon,12\ncrane,\npöytä,5", "line 2: The count is missing"),
        ("crane\ncañon,12\npöytä,5", "line 1: The count is missing"),
        ("cañon,12\ncrane,-3", "line 2: '-3' is not a count"),
        ("cañon,12\ncrane,1,200\npöytä,5", "line 2"),
        ('["crane", "cañon"', "JSON is broken"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep JSON"),
        ("[" * 20 + '"crane"' + "]" * 20, "nested"),
        pytest.param("a#1" * 20_000, "no space or comma", id="endless word"),
        pytest.param(
            "crane,1\n" * 400 + "a,1," * 3_000_000, "limit of 2,000,000", id="endless row"
        ),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not a text file"),
        (b"PK\x03\x04crane", "not a text file"),
        ("żółty\nsłowo\n".encode() + "ślady".encode("cp1250"), "Save it as UTF-8"),
        (bytes(range(0x80, 0xC0)), "Save it as UTF-8"),
    ],
)
def test_refusals_name_the_cause(word_file, content, cause):
    with pytest.raises(InputError, match=cause):
        read(word_file(content))


def test_limits(word_file, monkeypatch):
    monkeypatch.setattr("wordelper_gui.storage.importing.entries.MOST_ENTRIES", 2)
    with pytest.raises(InputError, match="limit of 2 entries"):
        read(word_file(" ".join(WORDS)))
    monkeypatch.setattr("wordelper_gui.storage.importing.given_file.MOST_BYTES", 4)
    with pytest.raises(InputError, match="MB"):
        read(word_file("crane"))


def test_what_was_taken_and_skipped_is_reported_as_plain_text(word_file):
    file = GivenFile.of("pasted", "\x1b[31mMy own list\ncrane\nc\x1bt\nmoist\nmoist")
    _, notice = read_words(file, 5, Alphabet(""))
    assert "took 2 words, skipped 2" in notice
    assert "\x1b" not in notice


PIECES = [
    *"\n\n,;\t \"'[]{}:#-.%=²",
    "crane",
    "word",
    "count",
    "total",
    "1",
    "1.200",
    "1e999",
    "null",
]


@given(
    st.binary()
    | st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join).map(str.encode)
)
def test_any_bytes_give_words_or_a_clear_error(data):
    try:
        entries = readings_in(decoded(data)[0], Wanted())[0].read()
    except InputError as error:
        assert str(error).endswith(".")
    else:
        words = words_of_length(entries, 5, Alphabet(""))
        assert all(len(word) == 5 and word.isalpha() for word in words.words.tolist())
        assert (words.weights > 0).all()
