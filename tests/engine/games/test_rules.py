"""The other games' clue rules and opponents, against slow plain references."""

import math
from collections import Counter
from functools import partial
from importlib import import_module
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import reference
from tests.conftest import CLUE_RULES, real, rules_of, start
from tests.engine.games.colouring import colours_by_every_way
from tests.engine.text.test_share_grid import parse_grids
from tools import sums
from tools.word_lists.storage import is_current
from wordelper_gui.engine.advice import advise, outlooks_after
from wordelper_gui.engine.analysis.breakdown import Breakdown
from wordelper_gui.engine.analysis.spelling import Knowledge
from wordelper_gui.engine.games import every_kind
from wordelper_gui.engine.rank.ranking import measured
from wordelper_gui.engine.rules.position import Mode, Position, Row, Rules
from wordelper_gui.engine.strategies import BEST
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.engine.words.sums import is_true_sum
from wordelper_gui.engine.work import finish, last

REFERENCES = {
    "standard": reference.colour,
    "lenient": lambda guess, answer: reference.colour(guess, answer, "lenient"),
    "from-right": partial(reference.colour, colouring="from-right"),
    "nerdle": reference.colour,
    "nerdle-commuting": reference.colour,  # of words: sums are in test_nerdle.py
    "xordle": reference.colour,
    "sutom": reference.colour,
    "word500": reference.counts,
    "fibble": reference.colour,
    "peaks": reference.peaks,
    "antiwordle": reference.colour,
    "spotle": reference.colour,
    "hardle": lambda guess, answer: reference.hardle(guess, answer, is_swapped=False),
    "warmle": partial(reference.warmle, reach=3),
    "warmle-super": partial(reference.warmle, reach=2),
    "warmle-super-plus": partial(reference.warmle, reach=1),
}
FIBBLE = rules_of("fibble", 9)
short_lists = reference.word_lists(lengths=(3, 5))


@pytest.mark.parametrize("name", CLUE_RULES)
@settings(max_examples=40)
@given(words=reference.word_lists())
def test_every_way_to_colour_equals_the_reference(name, words):
    rule, length = CLUE_RULES[name], len(next(iter(words)))
    rows = colours_by_every_way(rule, words, REFERENCES[name])
    highest = max(rule.code_of(colours) for row in rows.values() for colours in row)
    assert highest == rule.winning_code(length) < rule.code_count(length)
    assert all(rule.is_possible(guess, colours) for guess, row in rows.items() for colours in row)


@pytest.mark.parametrize("kind", [k for k in every_kind() if k.words_hidden == 1], ids=repr)
@settings(max_examples=40)
@given(words=short_lists, seed=st.text(max_size=2))
def test_the_answer_is_always_a_candidate(kind, words, seed):
    for rule in kind.colourings:
        secrets = (words[0],)
        position = kind.opening(
            Position(Lexicon.of(words), Rules(30, rule, kind=kind)), secrets, seed
        )
        for guess in words[:0:-1]:
            position = kind.after(position, guess, secrets, seed)
            assert words[0] in position.lexicon.spell(position.boards[0].candidates)
        assert kind.after(position, words[0], secrets, seed).won


@pytest.mark.parametrize("name", [name for name, rule in CLUE_RULES.items() if not rule.counted])
@settings(max_examples=40)
@given(words=short_lists, data=st.data())
def test_an_unseen_tile_stands_for_every_colour(name, words, data):
    rule, lexicon, guess = CLUE_RULES[name], Lexicon.of(words), words[0]
    tiles = st.text("012?", min_size=len(guess), max_size=len(guess))
    shown, every = data.draw(tiles.filter(lambda own: "?" in own)), np.arange(len(lexicon))
    wholes = list(map("".join, product(*(own.replace("?", "012") for own in shown))))
    wholes += [own + "x" for own in wholes if rule.can_go_on and rule.is_win(own)]
    expected = np.any([rule.fitting(guess, own, lexicon, every) for own in wholes], axis=0)
    # These two games say when a word is found. Hardle's win has either colour.
    if name in ("spotle", "xordle"):
        expected[lexicon.find(guess)] = False
    assert rule.fitting(guess, shown, lexicon, every).tolist() == expected.tolist()
    assert [rule.fits(word, ((guess, shown),)) for word in lexicon.words] == expected.tolist()
    assert rule.colours_of(rule.code_of(shown), len(guess)) == shown
    assert rule.is_possible(guess, shown) or not expected.any()


@pytest.mark.parametrize("colouring", ["standard", "lenient", "from-right"])
@settings(max_examples=100)
@given(words=short_lists, data=st.data())
def test_nothing_false_follows_from_an_unseen_tile(colouring, words, data):
    rule, (answer, *guesses) = CLUE_RULES[colouring], words[:4]
    places = st.sets(st.integers(0, len(answer) - 1))
    clues = tuple(
        (g, reference.covered(rule.colour(g, answer), data.draw(places))) for g in guesses
    )
    rows = tuple(Row(guess, (colours,)) for guess, colours in clues)
    position = Position(Lexicon.of(words), Rules(9, rule, Mode.HARD), rows)
    assert position.objection(answer) is None
    assert all((tile != "0") == (key in answer) for key, tile in rule.key_colours(clues).items())
    known = Knowledge.of(clues, rule)
    assert all(known.least[key] <= answer.count(key) <= most for key, most in known.most.items())
    assert not any(answer[at] in barred for at, barred in known.barred.items())
    for guess in words:
        least = known.least_colours(guess, rule)
        assert all(map(str.__le__, least, rule.colour(guess, answer)))


@given(short_lists, st.data())
def test_a_liars_candidates_and_false_tiles(words, data):
    guess = words[0]
    any_tiles = st.text("012", min_size=len(guess), max_size=len(guess))
    shown = data.draw(any_tiles | st.just("2" * len(guess) + "x"))
    position = Position(Lexicon.of(words), FIBBLE, (Row(guess, (shown,)),))
    fit = sorted(w for w in words if reference.could_be_shown_by_a_liar(guess, w, shown))
    assert sorted(position.lexicon.spell(position.boards[0].candidates)) == fit
    lies = {
        at for w in fit for at, own in enumerate(reference.colour(guess, w)) if own != shown[at]
    }
    assert [tile.place for tile in position.rules.kind.false_tiles(position)] == (
        list(lies) if len(lies) == 1 else []
    )


@settings(max_examples=30)
@given(short_lists)
def test_every_possible_lie_is_weighed(words):
    position = Position(Lexicon.of({word: n for n, word in enumerate(words, 1)}), FIBBLE)
    guess, total, chances, sizes = words[0], sum(range(len(words) + 1)), Counter(), Counter()
    noise = 0
    for weight, answer in enumerate(words, 1):
        replies = [*map("".join, product("012", repeat=len(guess))), "2" * len(guess) + "x"]
        shown = [c for c in replies if reference.could_be_shown_by_a_liar(guess, answer, c)]
        chances.update(dict.fromkeys(shown, weight / total / len(shown)))
        sizes.update(shown)
        noise += weight / total * math.log2(len(shown))
    breakdown = Breakdown.of(guess, position.boards[0], position)
    replies = map(breakdown.reply, range(len(breakdown.sizes)))
    assert {each.colours: each.chance for each in replies} == pytest.approx(dict(chances))
    ranking = finish(measured(position, np.array([position.lexicon.find(guess)])))
    assert ranking.worst_case[0] == max(sizes.values())
    bits = -sum(chance * math.log2(chance) for chance in chances.values()) - noise
    assert ranking.bits[0] == pytest.approx(bits)


def test_words_that_a_liars_reply_cannot_part_are_still_to_be_guessed():
    position = Position(Lexicon.of(["bills", "fills", "hills", "mills"]), FIBBLE)
    # CRATE tells nothing, so two whole bits are left after it.
    assert last(outlooks_after(position, ["crate"]))[0] == pytest.approx(
        2 + FIBBLE.kind.scale * 2**FIBBLE.kind.power
    )


@settings(max_examples=40)
@given(reference.word_lists(most=12, lengths=(3, 4)))
def test_the_adversary_and_the_shortest_win(words):
    def left_after(guess, answers):
        reply = reference.adversarys_reply(guess, answers)
        return reply, frozenset(w for w in answers if reference.colour(guess, w) == reply)

    position = Position(Lexicon.of(words), rules_of("absurdle", 99))
    level, fewest = {frozenset(words)}, 1
    while min(map(len, level)) > 1:
        level, fewest = {left_after(g, left)[1] for left in level for g in words}, fewest + 1
    line, left = last(advise(position, BEST, 1)).line, words
    for guess in line:
        position = position.rules.kind.after(position, guess, (), "")
        reply, left = left_after(guess, left)
        assert position.rows[-1].colours == (reply,)
    assert (position.won, len(line)) == (True, fewest)


def test_a_sutom_share():
    assert parse_grids("#SUTOM #12 2/6\n\n🟥🟦🟡🟦🟦🟡", 6) == [["201001"]]
    assert parse_grids("🟥🟦🟡🟦🟦🟡", 6, rule=CLUE_RULES["sutom"]) == [["201001"]]
    assert parse_grids("nerdlegame 9 1/6\n🟪⬛🟩⬛⬛🟪", 6) == [["102001"]]


def test_our_sums_are_nerdles():
    assert len(start(game="mini-nerdle").lexicon) == 206
    ours = start(game="nerdle").lexicon.words.tolist()
    assert sorted(ours) == sorted(real("nerdle-answers.txt").read_text().split())


@pytest.mark.slow
def test_the_sums_are_what_their_tool_makes():
    assert [path for path, text in sums.files().items() if not is_current(path, text)] == []


def test_any_true_sum_is_a_guess():
    assert all(map(is_true_sum, ["01+02=03", "2+3*4=14", "1/2*8=04", "-1+5=004", "3-10=-07"]))
    assert not any(map(is_true_sum, ["2+3*4=20", "1/0*0=00", "7/2=0003", "12=3*4+0", "1++1=002"]))


@pytest.mark.parametrize(
    ("game", "first"), [("fibble", "22222x"), ("hardle", "22222x"), ("xordle", "22222")]
)
def test_a_green_row_before_the_end_of_a_grid_is_no_win_unless_two_words_are_hidden(game, first):
    rule = import_module(f"wordelper_gui.engine.games.{game}").RULE
    assert rule.from_a_grid(["22222", "01200", "22222"]) == [first, "01200", "22222"]
