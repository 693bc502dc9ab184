"""Dear ImGui draws all text from the left, so right-to-left words are turned round for it."""

import re

# Hebrew and Arabic, with the signs that stand for a hidden or an unknown letter.
_RIGHT_TO_LEFT = re.compile(r"[_*]*[\u0590-\u07ff][\u0590-\u07ff_*]*")


def as_drawn(text: str) -> str:
    return text if text.isascii() else _RIGHT_TO_LEFT.sub(lambda word: word[0][::-1], text)


def column_of(place: int, length: int, right_to_left: bool) -> int:
    return length - 1 - place if right_to_left else place
