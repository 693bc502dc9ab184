import random

import pytest

from tests.conftest import start
from tools.store_openers import searched_page, wanted
from wordelper_gui.engine import advice
from wordelper_gui.engine.search.book import page_key
from wordelper_gui.engine.search.openers import IN_DEPTH, search_openers
from wordelper_gui.engine.strategies import BEST, LETTER_SPLIT
from wordelper_gui.storage.opener_book import shipped_pages


def test_the_stored_pages_are_for_todays_lists_and_rules():
    assert {page_key(*each) for each in wanted()} == set(shipped_pages())


@pytest.mark.parametrize(
    "flags",
    [
        {"language": "fi", "length": 3},
        {"length": 3, "mode": "hard"},
        {"language": "fi", "length": 6},
    ],
)
def test_stored_pages_are_what_the_search_finds(flags):
    position = start(**flags)
    assert searched_page(position, BEST)._asdict() == shipped_pages()[page_key(position, BEST)]


@pytest.fixture
def words(word_file):
    chance = random.Random(3)
    return word_file("\n".join("".join(chance.choices("abcdefghijklm", k=5)) for _ in range(330)))


def test_a_users_openers_are_cached_by_lists_and_rules(cli, words, home, monkeypatch):
    searches = []
    monkeypatch.setattr(
        advice, "search_openers", lambda *a: searches.append(a) or search_openers(*a)
    )
    command = ["suggest", "--answers", words, "--guesses", words, "--json"]
    first = cli(*command).json
    assert (cli(*command).json, len(searches)) == (first, 1)
    [cached] = (home / "openers").iterdir()
    cached.write_text('{"format": 1, "words": ["zzzzz"], "figures": [], "searched": 5}')
    assert (cli(*command).json, len(searches)) == (first, 2)
    cli(*command, "--tries", 4)
    words.write_text(words.read_text() + "\nmmmmm")
    cli(*command)
    assert len(searches) == 4


def test_many_cores_find_what_one_does(cli, words):
    found = cli("openers", "--answers", words, "--guesses", words, "--json").json["openers"]
    position = start(words, words)
    alone = advice.page_of(position, advice.last(search_openers(position, IN_DEPTH, 10)))
    assert [opener["word"] for opener in found] == alone.words[:10]


def test_sanapelis_first_hints_are_stored(cli):
    position = start(game="sanapeli")
    page = shipped_pages()[page_key(position, LETTER_SPLIT)]
    assert searched_page(position, LETTER_SPLIT)._asdict() == page
    result = cli("suggest", "--game", "sanapeli", "--json").json
    assert [entry["word"] for entry in result["suggestions"]] == page["words"][:10]
    assert result["exact"]
