"""How well `best` plays, on real games' lists."""

import csv
from pathlib import Path

import pytest

from tests.conftest import ROOT, real, sanapeli_flags, skip, wordle_flags, wordle_start
from tools.measure_languages import measured
from wordelper_gui.engine.advice import advise
from wordelper_gui.engine.analysis.simulation import Results, simulate
from wordelper_gui.engine.rules.position import Row
from wordelper_gui.engine.strategies import BEST
from wordelper_gui.engine.work import last

pytestmark = pytest.mark.slow
SCOWL = Path("/usr/share/dict/scowl")


@pytest.mark.parametrize(
    ("opener", "flags", "total"),
    [
        pytest.param("salet", [], 7920, marks=pytest.mark.usual),
        pytest.param("salet", ["--hard"], 8122, marks=pytest.mark.usual),
        ("salet", ["--tries", 5], 7920),
        ("reast", [], 7923),
        ("crate", [], 7926),
        ("crane", [], 7930),
        ("reast", ["--hard"], 8134),
        ("crane", ["--hard"], 8155),
    ],
)
def test_proven_optimal_totals(cli, opener, flags, total):
    report = cli("simulate", *wordle_flags(), "--opener", opener, *flags, "--json").json
    assert (report["won"], report["total_guesses"]) == (2315, total)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_proven_optimal_positions(mode):
    with real("optimal-positions.tsv").open() as file:
        lines = list(csv.DictReader(file, delimiter="\t"))
    for line in lines:
        position = wordle_start(mode=mode).after(Row(line["guess"], (line["colours"],)))
        games = [(word,) for word in position.lexicon.spell(position.boards[0].candidates)]
        results = Results(list(simulate(position, lambda p: last(advise(p, BEST, 1)), games)))
        assert results.won == int(line["candidates"])
        assert results.total_guesses - results.won == int(line[f"{mode}_total"]), line


def test_openers_finds_salet(cli):
    assert cli("openers", *wordle_flags(), "--json").json["openers"][0] == {
        "word": "salet",
        "words": ["salet"],
        "expected_guesses": pytest.approx(7920 / 2315),
        "win_chance": 1,
    }


def simulated(cli, secrets, *flags):
    return cli("simulate", "--secrets", real(f"{secrets}.txt"), *flags, "--json").json


@pytest.mark.parametrize(
    ("flags", "secrets", "accepted", "mean", "won"),
    [
        ("--language en", "wordle-answers", "wordle-guesses", 3.471, 1),
        ("--language es", "spanish-answers", "spanish-guesses", 3.52, 0.995),
        ("--language ca", "catalan-answers", "catalan-guesses", 3.73, 0.995),
        ("--language fi --tries 5 --colouring lenient", *["sanapeli-words"] * 2, 3.51, 0.995),
    ],
)
def test_knowing_only_the_shipped_lists(cli, flags, secrets, accepted, mean, won):
    every = simulated(cli, secrets, *flags.split(), "--vocabulary", "all")
    everyday = simulated(cli, secrets, *flags.split())
    assert every["total_guesses"] / every["won"] <= mean
    assert everyday["won"] >= every["won"] >= won * every["games"]
    assert everyday["mean"] <= every["mean"] + 0.05
    accepts = set(real(f"{accepted}.txt").read_text("utf-8").split())
    for plays in (every["plays"].values(), everyday["plays"].values()):
        later = [guess in accepts for play in plays for guess in play[1:]]
        assert sum(later) / len(later) >= 0.97
        assert {play[0] for play in plays} <= accepts


# A prototype's per cent of answers held and of games won, and its mean, on the same lists.
PROTOTYPE = {
    "fr": (99.8, 99.9, 3.63),
    "de": (99.9, 99.8, 3.47),
    "it": (98.6, 98.9, 3.63),
    "pt": (100, 100, 3.47),
    "nl": (99.9, 99.4, 3.36),
    "sv": (99.1, 99.1, 3.74),
    "da": (99.2, 98.7, 3.87),
    "no": (98.8, 97.3, 4.20),
    "pl": (99.8, 99.8, 3.56),
    "tr": (98.9, 98.3, 3.77),
    "ru": (100, 100, 3.34),
    "el": (99.7, 99.7, 3.46),
    "uk": (99.1, 99.1, 3.67),
}


@pytest.mark.parametrize("language", PROTOTYPE)
def test_the_common_recipe_plays_as_well_as_its_prototype(language):
    held, won, mean = PROTOTYPE[language]
    found = measured(language, real("languages").parent)
    assert found.held >= (99.3 if language == "it" else held - 0.5)
    assert found.every.won >= won - 0.5
    assert found.every.mean <= mean + 0.05
    # In Turkish the gap is 0.078: there the two vocabularies have different openers.
    assert found.everyday.mean <= found.every.mean + (0.08 if language == "tr" else 0.06)
    for play in (found.every, found.everyday):
        assert play.opener_is_accepted
        assert play.accepted >= 95
    assert found.row in (ROOT / "docs" / "languages.md").read_text("utf-8")


def test_default_advice_wins_every_wordle_with_words_that_players_know(cli):
    if not SCOWL.is_dir():
        skip("needs Debian's scowl package")
    lists = (path for path in SCOWL.glob("*-words.*") if int(path.suffix[1:]) <= 50)
    familiar = {word for path in lists for word in path.read_text("utf-8").split()}
    report = simulated(cli, "wordle-answers")
    assert report["won"] == 2315
    assert report["mean"] <= 3.51
    odd = [answer for answer, play in report["plays"].items() if set(play) - familiar - {answer}]
    assert len(odd) <= 0.02 * 2315


def test_default_advice_in_hard_mode(cli):
    assert simulated(cli, "wordle-answers", "--hard")["won"] >= 2312


def test_past_answers_shorten_a_year_of_games(cli, word_file):
    with real("nyt-history.csv").open() as file:
        words = [line["word"] for line in csv.DictReader(file)]
    past, year = word_file("\n".join(words[:-365])), word_file("\n".join(words[-365:]), "year.txt")
    report = cli("simulate", "--past", past, "--secrets", year, "--json").json
    assert report["won"] == report["games"] == len(set(words[-365:]))
    assert report["mean"] <= 3.25


def test_sanapeli_wins_every_game_by_its_first_hint(cli):
    report = cli("simulate", "--game", "sanapeli", *sanapeli_flags(), "--json").json
    assert {play[0] for play in report["plays"].values()} == {"litra"}
    assert (report["games"], report["won"]) == (2803, 2803)
    assert report["mean"] <= 3.62
