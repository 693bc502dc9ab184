"""A review in words: the reason for each grade, and how the game could have gone."""

from collections.abc import Iterable, Sequence

from wordelper_gui.engine.analysis.review import LEAST_RISK, Grade, Review, has_luck, is_lost
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.wording import review as say
from wordelper_gui.wording.numbers import percent
from wordelper_gui.wording.sentence import joined


def verdict(game: Position, grades: Sequence[Grade]) -> str:
    own = [grade for grade in grades if not grade.is_given] or grades
    skill = round(sum(grade.skill for grade in own) / len(own))
    luck = round(sum(grade.luck for grade in grades) / len(grades))
    if game.won and not has_luck(game):
        return say.WON_BY_SKILL(count=len(game.rows), skill=skill)
    outcome = say.WON if game.won else say.LOST if is_lost(game) else say.UNFINISHED
    return outcome(count=len(game.rows), skill=skill, luck=luck)


def reason_for(grade: Grade, alphabet: Alphabet) -> str:
    best, wins, best_wins = alphabet.capitals(grade.best), grade.win_chance, grade.best_win_chance
    if grade.is_given:
        return say.GIVEN_WORD()
    if grade.is_last_try:
        if best_wins - wins < LEAST_RISK:
            return say.BEST_LAST_TRY(chance=percent(wins))
        return say.WORSE_LAST_TRY(chance=percent(wins), word=best, best=percent(best_wins))
    if grade.best == grade.guess:
        return say.NONE_BETTER(own=grade.expected_guesses) if grade.before > 1 else say.ONLY_WORD()
    reasons = [say.TOLD_NOTHING()] if grade.tells_nothing else []
    if best_wins - wins >= LEAST_RISK and percent(wins) == percent(best_wins):
        reasons.append(say.GAVE_UP_A_LITTLE(word=best, lost=percent(best_wins - wins)))
    elif best_wins - wins >= LEAST_RISK:
        reasons.append(
            say.GAVE_UP(
                own=percent(wins),
                word=best,
                best=percent(best_wins),
                lost=percent(best_wins - wins),
            )
        )
    # As the two figures are shown, so that the sentence adds up.
    if (cost := round(grade.expected_guesses, 2) - round(grade.best_expected_guesses, 2)) > 0:
        reasons.append(
            say.COST(
                own=grade.expected_guesses,
                word=best,
                best=grade.best_expected_guesses,
                cost=cost,
            )
        )
    return joined(*reasons) or say.ALL_BUT_BEST(word=best)


def afterthoughts(game: Position, review: Review) -> list[str]:
    """What could have saved a lost game, and how Wordelper would have played."""
    capitals, sentences = game.lexicon.alphabet.capitals, []

    def listed(words: Iterable[str]) -> str:
        return ", ".join(map(capitals, words))

    if is_lost(game) and review.is_complete:
        if way := review.way_out:
            sentences.append(
                say.COULD_HAVE_WON(
                    row=way.start + 1, count=len(way.guesses), words=listed(way.guesses)
                )
            )
        elif (row := review.costliest) is not None:
            sentences.append(say.BEST_CHANCE(row=row + 1, word=capitals(review.grades[row].best)))
        else:
            sentences.append(say.NOTHING_WOULD_HELP())
    if (ours := review.own_game) and ours.won:
        words = [*(row.guess for row in game.rows[: ours.start]), *ours.guesses]
        sentences.append(say.WE_WIN(count=len(words), words=listed(words)))
    elif ours:
        sentences.append(say.WE_LOSE(words=listed(ours.guesses)))
    return sentences
