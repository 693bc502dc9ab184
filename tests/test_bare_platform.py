"""The whole program, on a platform with no threads and no disk, as in a browser."""

import json
from contextlib import contextmanager

import pytest

from wordelper_gui.state.action import Action
from wordelper_gui.state.views import (
    advice,
    board,
    list_offer,
    own_words,
    play,
    review,
    settings,
    why,
    word_lists,
)
from wordelper_gui.state.views.frame import top_bar_view
from wordelper_gui.state.views.word_menu import word_menu


@contextmanager
def bare(computer):
    """Not a fixture: pytest needs the disk back before it can report a failure."""

    def refuse(*arguments, **_):
        pytest.fail(f"This platform has no threads and no disk, but was asked for {arguments}")

    computer.open().change(theme="light")  # so that every module is imported
    with pytest.MonkeyPatch.context() as patch:
        for name in ["builtins.open", "io.open", "os.open", "os.stat", "os.listdir", "os.scandir"]:
            patch.setattr(name, refuse)
        for name in ["os.mkdir", "os.replace", "threading.Thread.start", "time.sleep"]:
            patch.setattr(name, refuse)
        yield computer.open(length=4)


def plain(view):
    """A view as a page would get it."""
    assert json.loads(json.dumps(view, default=vars, allow_nan=False)) is not None
    return view


def press(user, buttons, id):
    [button] = [button for button in buttons if button.id == id]
    assert button.enabled
    user.act.do(Action(*json.loads(json.dumps(button.action))))
    user.settle()


def use_the_helper(user, computer):
    user.enter("tear2221")
    [first, *_] = plain(user.finished(advice.advice_view)).ways_out.repairs
    press(user, [first], first.id)
    assert "likely" in user.finished(advice.advice_view).likely.heading.text
    user.do("new_game").enter("tear0100")
    assert plain(user.finished(word_lists.guesses_view)).status.progress == 1
    [best] = plain(user.view(word_lists.guess_rows, 0, 1))
    assert best.label in plain(user.finished(why.why_view)).heading
    assert plain(user.view(why.group_rows, 0, 3))[0].words
    assert plain(user.view(word_lists.answer_rows, 0, 1))[0].is_likely
    press(user, user.view(word_menu, best.word).choices, "mark refused")
    user.finished(word_lists.guesses_view)
    assert user.view(word_lists.guess_rows, 0, 1)[0].word != best.word

    computer.documents["mine.txt"] = "nice dice"
    press(user, plain(user.view(own_words.own_lists_view)).buttons, "Browse")
    user.session.platform.picker.path = "mine.txt"
    offer = plain(user.settle().settle().view(list_offer.offer_view))
    assert "took 2 words" in offer.found[1].text
    press(user, offer.buttons, "Keep")
    user.act.type_text("nice")
    user.session.platform.clipboard.text = "⬛🟨⬛⬛\n🟩🟩🟩🟩"
    press(user, plain(user.view(board.board_view)).buttons, "Paste")
    assert user.view(board.board_view).prompt.text == "Solved in 2 guesses!"
    assert plain(user.view(settings.settings_view)).saved_in.endswith("memory/settings.toml")
    assert computer.open(length=4).rows == user.rows


def play_and_review(user, _):
    press(user, plain(user.view(top_bar_view)).tabs, "Play")
    press(user, plain(user.view(play.play_view)).buttons, "Word of the day")
    user.enter("jazz")
    for _ in range(3):
        press(user, user.view(play.play_view).hints.buttons, "Nudge")
    assert len(user.finished(play.play_view).hints.hints) == 3
    user.do("show_hints")
    assert user.finished(word_lists.guesses_view).rows == 10
    user.win()
    assert user.view(play.play_view).statistics.figures["Won"] == "1"
    press(user, user.view(board.board_view).buttons, "Share")
    assert "2026-12-25 2/6" in user.session.platform.clipboard.text
    press(user, user.view(board.board_view).buttons, "Review this")
    grades = plain(user.finished(review.review_view)).grades
    assert [row.word for row in grades.rows] == [
        "JAZZ",
        user.session.play.game.deal.secrets[0].upper(),
    ]
    press(user, [row.try_another for row in grades.rows], "open 1")
    assert (user.session.screen, len(user.rows)) == ("Helper", 1)


@pytest.mark.parametrize("visit", [use_the_helper, play_and_review])
def test_with_no_threads_and_no_disk(computer, visit):
    with bare(computer) as user:
        visit(user, computer)
