"""Finished advice for one position, as `suggest` and the API give it."""

from dataclasses import dataclass
from math import isnan
from typing import Any

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.analysis.repair import Repair
from wordelper_gui.engine.game.position import Board, Position
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.options import Options
from wordelper_gui.state.remarks import hidden_by_marks, troubles
from wordelper_gui.state.rescue import Rescue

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


@dataclass(frozen=True)
class Report:
    advice: Advice
    rescue: Rescue
    top: int
    notices: list[str]

    @classmethod
    def of(cls, position: Position, options: Options, notices: list[str]) -> "Report":
        advice = options.advice(position, options.top)
        marked = hidden_by_marks(position, options.sources.shelf.marks)
        notices = notices + [
            f"{capitals(w)} fits, but you marked it. The window's settings can undo that."
            for w in marked
        ]
        return cls(advice, Rescue.of(position), options.top, notices + troubles(position))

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
        result["repairs"] = list(map(_repair, self.rescue.repairs[: max(self.top, MOST_REPAIRS)]))
        result["other_colouring"] = self.rescue.colouring
        for unlisted in self.rescue.unlisted:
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
                {"word": word, "probability": float(chance)}
                for word, chance in zip(words, board.chances, strict=False)
            ],
        }

    def _suggestion(self, at: int, word: str) -> dict[str, Any]:
        ranking = self.advice.ranking
        figures = ["score", "worst_case", "expected_left", "bits"]
        figures += ["expected_guesses", "win_chance"] if self.advice.strategy.looks_ahead else []
        values = {name: getattr(ranking, name)[at].item() for name in figures}
        return {
            "word": word,
            "possible": bool(ranking.chance[at] > 0),
            **{name: None if isnan(value) else round(value, 9) for name, value in values.items()},
        }
