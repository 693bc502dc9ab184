"""A review, as `review --json` gives it."""

from typing import Any

from wordelper_gui.engine.analysis.review import Review, is_lost
from wordelper_gui.engine.game.position import Position
from wordelper_gui.state.advice.grading import reason_for


def review_json(game: Position, review: Review) -> dict[str, Any]:
    rows = [
        {name: getattr(grade, name) for name in _PUBLIC}
        | {"reason": reason_for(grade, game.lexicon.alphabet)}
        for grade in review.grades
    ]
    ours = review.own_game
    return {
        "rows": rows,
        "won": game.won,
        "lost": is_lost(game),
        "costliest_row": None if review.costliest is None else review.costliest + 1,
        "estimated": game.rules.clue_rule.lies,
        "wordelper": ours and {"guesses": list(ours.guesses), "won": ours.won},
    }


_PUBLIC = (
    *("guess", "colours", "before", "after", "expected_guesses", "best", "best_expected_guesses"),
    *("skill", "luck", "legal", "win_chance", "best_win_chance"),
)
