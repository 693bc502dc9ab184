"""The rules in slow, plain Python, for checking the fast engine against."""

import math
from collections import defaultdict
from functools import cache

from hypothesis import strategies as st


def colour(guess, answer, colouring="standard"):
    spare = [a for g, a in zip(guess, answer, strict=True) if g != a]
    colours = ""
    for g, a in zip(guess, answer, strict=True):
        if g == a:
            colours += "2"
        elif g in spare:
            colours += "1"
            spare.remove(g)
        else:
            colours += "1" if colouring == "lenient" and g in answer else "0"
    return colours


def groups(guess, answers, colouring):
    split = defaultdict(list)
    for answer in answers:
        split[colour(guess, answer, colouring)].append(answer)
    return split


def figures(guess, weights, colouring):
    """Worst case, words left on average, bits."""
    total = sum(weights.values())
    split = groups(guess, weights, colouring).values()
    shares = [(len(group), sum(map(weights.get, group)) / total) for group in split]
    return (
        max(size for size, _ in shares),
        sum(size * share for size, share in shares),
        -sum(share * math.log2(share) for _, share in shares),
    )


def is_legal(guess, history, mode, colouring):
    for played, colours in history:
        if mode == "strict" and colour(played, guess, colouring) != colours:
            return False
        found = [letter for letter, tile in zip(played, colours, strict=True) if tile != "0"]
        needed = found if colouring == "standard" else list(set(found))
        moved = any(t == "2" and p != g for p, g, t in zip(played, guess, colours, strict=True))
        if mode == "hard" and (moved or any(guess.count(n) < needed.count(n) for n in needed)):
            return False
    return True


def brute_force(weights, guesses, rules):
    """For each first guess, the least (weight lost, weighted guesses) over all ways to go on."""

    @cache
    def after(guess, answers, allowed, tries):
        lost, spent = 0, sum(map(weights.get, answers))
        for colours, group in groups(guess, answers, rules.clue_rule.name).items():
            if group == [guess]:
                continue
            if tries == 1:
                lost += sum(map(weights.get, group))
                continue
            history = [(guess, colours)]
            legal = tuple(
                g for g in allowed if is_legal(g, history, rules.mode, rules.clue_rule.name)
            )
            best = min(after(g, tuple(group), legal, tries - 1) for g in legal)
            lost, spent = lost + best[0], spent + best[1]
        return lost, spent

    return {guess: after(guess, tuple(weights), tuple(guesses), rules.tries) for guess in guesses}


colourings = st.sampled_from(["standard", "lenient"])


@st.composite
def word_lists(draw, least=3, most=20, lengths=(3, 12)):
    """Few letters, so that repeats are common."""
    length = draw(st.integers(*lengths))
    letters = draw(st.sampled_from(["abc", "abñçö", "абвгдежз"]))
    word = st.text(letters, min_size=length, max_size=length)
    return draw(st.lists(word, min_size=least, max_size=most, unique=True))


def counts(guess, answer):
    return "".join(sorted(colour(guess, answer), reverse=True))


def could_be_shown_by_a_liar(guess, answer, shown):
    if guess == answer or set(shown) == {"2"}:
        return guess == answer and set(shown) == {"2"}
    return sum(a != b for a, b in zip(colour(guess, answer), shown, strict=True)) == 1


def adversarys_reply(guess, answers):
    split = groups(guess, answers, "standard")
    return min(split, key=lambda c: (-len(split[c]), c.count("2"), c.count("1"), c))


def peaks(guess, answer):
    order = sorted({*guess, *answer})
    gaps = (order.index(a) - order.index(g) for g, a in zip(guess, answer, strict=True))
    return "".join("0" if gap < 0 else "1" if gap else "2" for gap in gaps)
