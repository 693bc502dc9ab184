"""What answers a guess in Play: hidden words, a liar, boards in a row, or an adversary."""

import random
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from wordelper_gui.engine.game.clue_rule import ClueRule, group_sizes
from wordelper_gui.engine.game.hidden_words import fit_to_hide, hidden_words
from wordelper_gui.engine.game.letter_rules import GREEN, YELLOW
from wordelper_gui.engine.game.lying_rule import LyingRule
from wordelper_gui.engine.game.position import Position, Row, starting_with
from wordelper_gui.engine.game.rules import Rules, Twist
from wordelper_gui.engine.words.lexicon import Array, Ids


@dataclass(frozen=True)
class Opponent:
    secrets: tuple[str, ...]  # one for each board
    seed: str  # for what it leaves to chance

    def opening(self, start: Position) -> Position:
        """With what the game gives away before the first guess."""
        if start.rules.twist != Twist.FIRST_LETTER:
            return start
        return replace(start, known=(starting_with(self.secrets[0][0], start.lexicon.length),))

    def after(self, position: Position, guess: str) -> Position:
        return position.after(position.reply(guess, self.secrets))


class Liar(Opponent):
    def opening(self, start: Position) -> Position:
        words = hidden_words(start.lexicon, 2, f"{self.seed} first")
        first = next((word for word in words if word != self.secrets[0]), None)
        return self.after(start, first) if first else start

    def after(self, position: Position, guess: str) -> Position:
        rule = position.rules.clue_rule
        assert isinstance(rule, LyingRule)
        shown = rule.shown_for(rule.colour(guess, self.secrets[0]))
        # Of all that `random` offers, only this is promised to repeat in every Python.
        lot = random.Random(f"{self.seed} {len(position.rows)} {guess}").random()
        return position.after(Row(guess, (shown[int(lot * len(shown))],)))


class InSequence(Opponent):
    def after(self, position: Position, guess: str) -> Position:
        """A board that comes into view shows every earlier guess."""
        guesses, rule = [*(row.guess for row in position.rows), guess], position.rules.clue_rule
        columns: list[list[str | None]] = []
        is_hidden = False
        for secret in self.secrets:
            rows = guesses.index(secret) + 1 if secret in guesses else len(guesses)
            shown = (
                rule.colour(word, secret) if at < rows else None for at, word in enumerate(guesses)
            )
            columns.append([""] * len(guesses) if is_hidden else list(shown))
            is_hidden |= secret not in guesses
        return replace(position, rows=tuple(map(Row, guesses, zip(*columns, strict=True))))


class Adversary(Opponent):
    def after(self, position: Position, guess: str) -> Position:
        rule, lexicon = position.rules.clue_rule, position.lexicon
        codes = rule.codes_for(guess, lexicon, words_in_reserve(position))
        code = int(replies_kept(codes[None], position.rules, lexicon.length)[0][0])
        return position.after(Row(guess, (rule.colours_of(code, lexicon.length),)))


def opponent_for(rules: Rules, secrets: tuple[str, ...], seed: str = "") -> Opponent:
    kind = {Twist.SEQUENCE: InSequence, Twist.ADVERSARY: Adversary}.get(rules.twist, Opponent)
    return (Liar if rules.clue_rule.lies else kind)(secrets, seed)


def words_in_reserve(position: Position) -> Ids:
    """The adversary's words: a game's own answers, or else the common ones while any fit."""
    lexicon, candidates = position.lexicon, position.boards[0].candidates
    common = candidates[fit_to_hide(lexicon, 1)[candidates]]
    return np.sort(common if lexicon.estimated and len(common) else candidates)


def replies_kept(codes: Array, rules: Rules, length: int) -> tuple[Array, Array]:
    """From codes as [guess, word]: the adversary's reply to each guess, and the words left."""
    place, code_at = _tie_order(rules.clue_rule, length)
    sizes = group_sizes(place.take(codes), len(place))
    return code_at[sizes.argmax(1)], sizes.max(1)


@cache
def _tie_order(rule: ClueRule, length: int) -> tuple[Array, Array]:
    """Fewer greens, then fewer yellows, then the smaller code: each code's place, and back."""
    code_at = np.lexsort((rule.tile_counts(YELLOW, length), rule.tile_counts(GREEN, length)))
    return code_at.argsort(), code_at
