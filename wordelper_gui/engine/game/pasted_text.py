"""What a pasted text says of a game: rows, words, a shared grid, or words beside one."""

import re
from collections import Counter
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.position import Position, Row
from wordelper_gui.engine.game.row_text import parse_row
from wordelper_gui.engine.game.rules import Twist
from wordelper_gui.engine.game.share_grid import painter_of, parse_grids, squares_on, with_squares
from wordelper_gui.engine.words.alphabet import LENGTHS, Alphabet
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.wording import board as say

LONGEST_GAME = 8000  # characters
FEWEST_IN_A_LIST = 7
_TOKEN = re.compile(r"[^\W\d_]+(?:['’·][^\W\d_]+)*")
_LETTER_TO_A_CELL = re.compile(r"^[^\W\d_](?:[ \t][^\W\d_]){2,}(?=[ \t]*$)", re.MULTILINE)
_SUM = re.compile(r"\d[-+*/×÷\d]+=\d+")
_ROW = re.compile(r"""([^\s"\[,;]+)=([^\s"\]=;]+?)[,.]?(?=[\s"\];]|$)""")
_SPACED_ROW = re.compile(r"(?<=[^\W\d_])[ \t:]+(?=[0-2]{3,}\b)|[ \t]*=[ \t]*")


class Pasted(NamedTuple):
    """Either part may be missing, or shorter than the other."""

    words: list[str]
    grids: list[list[Colours]]  # one for each board, up to its winning row

    def rows(self, blank: Row) -> tuple[Row, ...]:
        """A row that no grid reaches has the colours of `blank`."""
        lines = list(zip_longest(*self.grids))
        return tuple(
            Row(word, lines[at] if at < len(lines) else blank.colours)
            for at, word in enumerate(self.words)
        )


def parse_paste(text: str, position: Position) -> Pasted | None:
    """None for a text that is too long for a game, and so may be a list."""
    if len(text) > LONGEST_GAME:
        return None
    text, alphabet = with_squares(text), position.lexicon.alphabet
    painter = painter_of(text, position.rules.clue_rule)
    widths = [len(squares_on(line, painter)) for line in text.splitlines()]
    if max(widths, default=0) >= LENGTHS[0]:
        return _from_grids(text, widths, position)
    if (rows := _ROW.findall(_SPACED_ROW.sub("=", text))) and _are_rows(rows, alphabet):
        return _from_rows([f"{word}={colours}" for word, colours in rows], position)
    words = _words_in(_LETTER_TO_A_CELL.sub(lambda row: "".join(row[0].split()), text), alphabet)
    if len(words) > position.rules.tries:
        if len(words) >= FEWEST_IN_A_LIST:
            return None
    elif words and len(set(map(len, words))) == 1:
        length = (
            len(words[0]) if words[1:] and len(words[0]) in LENGTHS else position.lexicon.length
        )
        return Pasted([alphabet.word(word, length) for word in words], [])
    raise InputError(say.NOTHING_TO_PASTE())


def _words_in(text: str, alphabet: Alphabet) -> list[str]:
    return list(map(alphabet.fold, (_SUM if alphabet.spells_sums else _TOKEN).findall(text)))


def _are_rows(rows: list[tuple[str, str]], alphabet: Alphabet) -> bool:
    """And not a list of words with counts, or a link's query."""
    fit = sum(len(alphabet.fold(w)) == len(c.split(",")[0]) or c[0] in "-!" for w, c in rows)
    is_near = len(rows) == 1 and rows[0][0].isalpha() and rows[0][1].isdecimal()
    return len(rows) <= 40 and (2 * fit > len(rows) or is_near)


def _from_rows(texts: list[str], position: Position) -> Pasted:
    word, _, colours = texts[0].rpartition("=")
    alphabet, boards = position.lexicon.alphabet, colours.count(",") + 1
    length = len(alphabet.fold(word))
    boards = position.rules.boards if position.rules.twist == Twist.SEQUENCE else boards
    goes_on = len(texts) == 1 and (length, boards) == (
        position.lexicon.length,
        position.rules.boards,
    )
    if not goes_on or position.over:
        length = length if length in LENGTHS else position.lexicon.length
        position = Position(Lexicon.empty(alphabet, length), replace(position.rules, boards=boards))
    before = len(position.rows)
    for text in texts:
        position = position.after(parse_row(text, position))
    if before and position.rows[-1].guess in (row.guess for row in position.rows[:-1]):
        again = [row.guess for row in position.rows].index(position.rows[-1].guess)
        position = position.with_row(again, position.rows[-1]).before(before)
    columns = zip(*(row.colours for row in position.rows), strict=True)
    grids = [[colours for colours in own if colours is not None] for own in columns]
    return Pasted([row.guess for row in position.rows], grids)


def _from_grids(text: str, widths: list[int], position: Position) -> Pasted:
    alphabet, lines = position.lexicon.alphabet, text.splitlines()
    tokens = [_words_in(line, alphabet) for line in lines]
    width = Counter(filter(None, widths)).most_common(1)[0][0]
    beside = [
        next((word for word in words if len(word) == width), "")
        for words, own in zip(tokens, widths, strict=True)
        if own == width
    ]
    if all(beside):
        length, words = width, beside
    else:
        # A heading has the puzzle's number, and a link its punctuation.
        length = position.lexicon.length
        words = [
            word
            for line, own in zip(lines, tokens, strict=True)
            if {len(word) for word in own} == {length} and not re.search(r"\d{2}|[/#]", line)
            for word in own
        ]
    grids = parse_grids(text, length, position.rules.boards, position.rules.clue_rule)
    # The winning word may be left out. Any other number of words is more likely a greeting.
    if not all(beside) and (len(words) < 2 or max(map(len, grids)) - len(words) not in (0, 1)):
        words = []
    return Pasted([alphabet.word(word, length) for word in words], grids)
