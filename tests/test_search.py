import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import reference
from tests.conftest import start
from wordelper_gui.engine.advice import advise
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.row_text import parse_row
from wordelper_gui.engine.game.rules import CLUE_RULES, Rules
from wordelper_gui.engine.search import lookahead
from wordelper_gui.engine.search.lookahead import outlook_of
from wordelper_gui.engine.strategies import BEST, STRATEGIES
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.engine.work import finish, last

TRAP = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


def after(position, *rows):
    for row in rows:
        position = position.after(parse_row(row, position))
    return position


@settings(max_examples=150)
@given(
    seed=st.integers(0, 10**6),
    heaviest=st.sampled_from([1, 4, 500]),
    rules=st.builds(
        Rules,
        st.integers(1, 4),
        reference.colourings.map(CLUE_RULES.get),
        st.sampled_from(["normal", "hard", "strict"]),
    ),
)
def test_the_search_equals_brute_force(seed, heaviest, rules):
    chance = random.Random(seed)
    slots = [chance.sample("abcdefgh", chance.choice([1, 2, 7])) for _ in range(3)] + ["abcdefgh"]
    answers = sorted({"".join(map(chance.choice, slots)) for _ in range(chance.randint(5, 20))})
    weights = {answer: chance.randint(1, heaviest) for answer in answers}
    guesses = sorted({*answers, *("".join(chance.choices("abcdefgh", k=4)) for _ in range(6))})
    position, total = Position(Lexicon.of(weights, guesses), rules), sum(weights.values())
    truth = reference.brute_force(weights, guesses, rules)

    advice = last(advise(position, BEST, 3))
    assert advice.proven
    assert truth[advice.words[0]] == min(truth.values())
    for at, word in enumerate(advice.words):
        lost, spent = truth[word]
        assert advice.ranking.win_chance[at] == pytest.approx(1 - lost / total)
        assert advice.ranking.expected_guesses[at] == pytest.approx(spent / total)
    if any(truth[answer] == min(truth.values()) for answer in answers):
        assert advice.words[0] in answers
    lost, spent = truth[guesses[0]]
    assert finish(outlook_of(position, guesses[0]))[:2] == pytest.approx(
        (spent / total, 1 - lost / total)
    )


@given(reference.word_lists(least=8, lengths=(3, 5)), reference.colourings, st.data())
def test_modes_allow_what_the_reference_allows(words, colouring, data):
    mode = data.draw(st.sampled_from(["hard", "strict"]))
    position = Position(Lexicon.of(words), Rules(6, CLUE_RULES[colouring], mode))
    for guess in words[1:3]:
        position = position.after(position.reply(guess, (words[0],)))
    legal = {w for w in words if reference.is_legal(w, position.clues(0), mode, colouring)}
    assert {word for word in words if not position.objection(word)} == legal
    assert set(position.lexicon.words[position.allowed()]) == legal
    for strategy in STRATEGIES:
        assert set(last(advise(position, STRATEGIES[strategy], 99)).words) <= legal


@pytest.mark.parametrize(
    ("row", "guess", "hard", "strict"),
    [
        ("cecum=20100", "candy", "must use C twice", "must fit the colours of CECUM"),
        ("cecum=20100", "cynic", None, None),
        ("tarse=02001", "pagle", None, "must fit the colours of TARSE"),
        ("tarse=02001", "eagre", None, "must fit"),
        ("tarse=02001", "alien", "letter 2 must be A", "must fit"),
    ],
)
def test_hard_and_strict_cases(cli, row, guess, hard, strict):
    for flag, reason in [("--hard", hard), ("--strict", strict)]:
        said = cli("suggest", row, f"{guess}=00000", flag, "--strategy", "letters").err
        assert reason in said if reason else "breaks" not in said


def test_hard_mode_steers_round_a_trap():
    position = Position(Lexicon.of(TRAP, ["blimp", "whelp"]), Rules(4, mode="hard"))
    advice = last(advise(position, BEST, 1))
    assert advice.words[0] in ("blimp", "whelp")
    assert advice.ranking.win_chance[0] == 1 > finish(outlook_of(position, "match")).win_chance


def test_no_proof_is_claimed_when_guesses_were_left_out(monkeypatch):
    assert not last(advise(after(start(), "crane=00000"), BEST, 1)).proven
    chance = random.Random(0)
    position = Position(
        Lexicon.of("".join(chance.choices("abcdefgh", k=3)) for _ in range(60)), Rules()
    )
    assert last(advise(position, BEST, 1)).proven
    monkeypatch.setattr(lookahead, "WIDTH", 1)
    assert not last(advise(position, BEST, 1)).proven


def test_the_window_the_terminal_and_a_simulation_agree_and_repeat():
    position = after(start(language="fi"), "silta=01000")
    *_, live = filter(None, advise(position, BEST, 10, live=True))
    listed = last(advise(replace(position), BEST, 10))
    assert live.words[:10] == listed.words
    assert live.ranking.expected_guesses[:10].tolist() == listed.ranking.expected_guesses.tolist()
    assert last(advise(position, BEST, 1)).words == listed.words[:1]


def test_live_advice_starts_with_one_step_and_makes_progress():
    steps = list(filter(None, advise(after(start(), "crane=00010"), BEST, 10, live=True)))
    progress = [step.progress for step in steps]
    assert len(steps[0].ranking) > 200
    assert progress[0] < progress[-1] == 1
    assert progress == sorted(progress)
