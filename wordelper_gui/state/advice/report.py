"""Finished advice for one position, as `suggest` and the API give it."""

from collections.abc import Iterable
from math import isnan
from typing import Any, NamedTuple

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.analysis.asides import Asides, asides_to
from wordelper_gui.engine.analysis.entry import false_tiles
from wordelper_gui.engine.analysis.repair import Repair
from wordelper_gui.engine.analysis.traps import trap_on
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Board, Position
from wordelper_gui.engine.words.lexicon import Standing
from wordelper_gui.engine.work import last
from wordelper_gui.state.advice.remarks import hidden_by_marks, troubles
from wordelper_gui.state.advice.ways_out import WaysOut
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.notebook import Notebook
from wordelper_gui.state.one_off import final_advice, position_after
from wordelper_gui.wording import advice as say

MOST_REPAIRS = 10  # unless more words are asked for


def _repair(repair: Repair) -> dict[str, Any]:
    return {
        "row": repair.row + 1,
        "tile": repair.place + 1,
        "colour": int(repair.colour),
        "candidates": repair.candidates,
        "board": repair.board + 1,
        **({"letter": repair.letter} if repair.letter else {}),
    }


class Report(NamedTuple):
    advice: Advice
    asides: Asides
    openers: list[str]
    ways_out: WaysOut
    top: int
    notices: list[str]

    @classmethod
    def of(cls, configuration: Configuration, position: Position, notices: list[str]) -> "Report":
        top, capitals = configuration.request.top, position.lexicon.alphabet.capitals
        marked = hidden_by_marks(position, configuration.sources.own.marks)
        notices = [*notices, *(say.MARKED_WORD_FITS(word=capitals(word)) for word in marked)]
        advice = final_advice(configuration, position, top)
        openers = Notebook(configuration).openers(configuration.spec)
        return cls(
            advice,
            last(asides_to(advice)),
            openers,
            WaysOut.of(position),
            top,
            notices + troubles(position),
        )

    @classmethod
    def asked_for(
        cls, configuration: Configuration, rows: Iterable[str], picture: str | None
    ) -> "Report":
        position, notices = position_after(configuration, rows, picture=picture)
        if position.awaits_first_letter:
            raise InputError(say.NEEDS_FIRST_LETTER())
        return cls.of(configuration, position, notices)

    def as_json(self) -> dict[str, Any]:
        advice = self.advice
        result: dict[str, Any] = {
            "boards": [self._board(board) for board in advice.position.boards],
            "exact": bool(advice.exact),
            "suggestions": [self._suggestion(at, word) for at, word in enumerate(advice.words)],
        }
        if advice.strategy.tests_letters:
            result["letters"] = list(advice.letters)
        if advice.strategy.looks_ahead:
            result["proven"] = advice.proven
        win, rare, position = self.asides.could_win, self.asides.rare, advice.position
        trap = trap_on(position, position.live_boards[0]) if position.live_boards else None
        result |= {
            "vocabulary": "everyday" if position.lexicon.everyday_only else "all",
            "estimated": advice.is_estimated,
            "line": list(advice.line),
            "lies": [{"row": t.row + 1, "tile": t.place + 1} for t in false_tiles(position)],
            "could_win": win and {"word": win.word, "probability": win.chance},
            "rare": rare
            and {
                "word": rare.word,
                "expected_guesses": rare.expected_guesses,
                "win_chance": rare.win_chance,
            },
            "trap": trap
            and {"pattern": trap.pattern, "words": trap.words, "entered": trap.is_entered},
        }
        result["repairs"] = list(map(_repair, self.ways_out.repairs[: max(self.top, MOST_REPAIRS)]))
        result["other_colouring"] = self.ways_out.other_rule and self.ways_out.other_rule.name
        for unlisted in self.ways_out.unlisted:
            known, length = unlisted.knowledge, advice.position.lexicon.length
            result["boards"][unlisted.board] |= {
                "known": {
                    "pattern": known.pattern(length),
                    "needed": known.needed,
                    "ruled_out": known.ruled_out,
                },
                "spellings": unlisted.spellings,
            }
        return {
            **result,
            "solved": advice.position.won,
            "notices": self.notices,
        }

    def _board(self, board: Board) -> dict[str, Any]:
        words = self.advice.position.lexicon.spell(board.candidates[: self.top])
        return {
            "candidates": len(board.candidates),
            "likely": board.likely,
            "widened": board.widened,
            "solved": board.won,
            "answers": [
                {"word": word, "probability": float(chance), **self._nature(id)}
                for word, id, chance in zip(words, board.candidates, board.chances, strict=False)
            ],
        }

    def _nature(self, id: int) -> dict[str, Any]:
        lexicon = self.advice.position.lexicon
        word = lexicon.words.item(id)
        return {
            "written": lexicon.spellings.of(word),
            "offensive": bool(lexicon.standing[id] >= Standing.VULGAR),
            "everyday": bool(lexicon.everyday[id]),
            "past": word in lexicon.past,
            "used_on": lexicon.past.get(word) or None,
        }

    def _suggestion(self, at: int, word: str) -> dict[str, Any]:
        ranking = self.advice.ranking
        figures = ["score", "worst_case", "expected_left", "bits"]
        figures += ["expected_guesses", "win_chance", "cost"] * self.advice.strategy.looks_ahead
        values = {name: getattr(ranking, name)[at].item() for name in figures}
        return {
            "word": word,
            "possible": bool(ranking.chance[at] > 0),
            **self._nature(ranking.ids[at]),
            **{name: None if isnan(value) else round(value, 9) for name, value in values.items()},
        }
