"""How a player's games went."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from wordelper_gui.engine.rules.position import Rules
from wordelper_gui.state.journal.record import counts
from wordelper_gui.state.play import sentences as say_play
from wordelper_gui.storage.user.journal_file import Entry, Source
from wordelper_gui.wording.sentence import Sentence

MOST_EMPTY_BARS = 10


@dataclass(frozen=True)
class Statistics:
    """Replays are counted apart, as the word was known. Helped and restarted games count."""

    played: int
    won: int
    streak: int  # of games won, whatever their days
    best_streak: int
    hinted: int
    restarted: int
    replays: int
    guesses: Counter[int]  # of the games won
    hinted_guesses: Counter[int]

    @classmethod
    def of(cls, entries: Sequence[Entry], totals: Entry | None = None) -> "Statistics":
        """A game's own totals stand in for our entries up to their day, if they have more games."""
        counted = list(filter(counts, entries))
        helped = [entry for entry in counted if entry.helped]
        games, outcomes = counted, [bool(entry.won) for entry in counted]
        guesses, losses = Counter[int](), 0
        if totals and totals.totals and stands_in(totals, counted):
            wins, losses, streak, best = totals.totals
            guesses.update({number: count for number, count in enumerate(wins, 1) if count})
            games = [entry for entry in counted if not _is_within(entry, totals)]
            later = (bool(entry.won) for entry in games if entry.date > totals.date)
            outcomes = [*[True] * best, False, *[True] * streak, *later]
        losses += sum(not entry.won for entry in games)
        guesses.update(entry.guesses for entry in games if entry.won)
        streaks = [len(list(run)) if won else 0 for won, run in groupby(outcomes)] or [0]
        return cls(
            guesses.total() + losses,
            guesses.total(),
            streaks[-1],
            max(streaks),
            len(helped),
            sum(entry.deal.restarted for entry in counted if entry.deal),
            sum(bool(entry.replay) for entry in entries),
            guesses,
            Counter(entry.guesses for entry in helped if entry.won) & guesses,
        )

    @property
    def mean(self) -> float | None:
        """Over the games won."""
        total = sum(guesses * games for guesses, games in self.guesses.items())
        return total / self.won if self.won else None

    @property
    def longest(self) -> int:
        return max(self.guesses, default=0)

    def headline(self, rules: Rules) -> dict[Sentence, int]:
        """The counts that sum it up, by their names. Where the aim is to last, nothing is won."""
        if rules.kind.aims_to_last:
            return {say_play.PLAYED: self.played, say_play.LONGEST: self.longest}
        return {
            say_play.PLAYED: self.played,
            say_play.GAMES_WON: self.won,
            say_play.STREAK: self.streak,
            say_play.BEST_STREAK: self.best_streak,
        }

    def bars(self, rules: Rules) -> list[int]:
        if not rules.kind.has_a_limit:
            return list(range(1, max(Rules().tries, self.longest) + 1))
        usual = range(min(rules.boards, rules.tries), rules.tries + 1)[:MOST_EMPTY_BARS]
        return sorted({*usual, *self.guesses})


def stands_in(totals: Entry, entries: Iterable[Entry]) -> bool:
    known = sum(counts(entry) and _is_within(entry, totals) for entry in entries)
    return bool(totals.totals and totals.totals.games > known)


def _is_within(entry: Entry, totals: Entry) -> bool:
    return entry.source != Source.PLAY and entry.date <= totals.date


def score_of_entry(entry: Entry) -> int:
    """To compare games by: a loss is one guess more than there are tries."""
    return entry.guesses + (not entry.won)


def average(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed)


def rank_of_entry(entry: Entry) -> int:
    """The better game has the lower."""
    return entry.spec.rules.direction * score_of_entry(entry)
