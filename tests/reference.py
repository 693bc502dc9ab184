"""The rules in slow, plain Python, for checking the fast engine against."""

import math
from collections import defaultdict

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


colourings = st.sampled_from(["standard", "lenient"])


@st.composite
def word_lists(draw, least=3, most=20, lengths=(3, 12)):
    """Few letters, so that repeats are common."""
    length = draw(st.integers(*lengths))
    letters = draw(st.sampled_from(["abc", "abñçö", "абвгдежз"]))
    word = st.text(letters, min_size=length, max_size=length)
    return draw(st.lists(word, min_size=least, max_size=most, unique=True))
