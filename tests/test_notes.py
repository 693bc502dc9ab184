"""Past answers, favourite openers and their cheat sheets."""

from pathlib import Path

import pytest

from tests.conftest import SAMPLES
from wordelper_gui import suggest
from wordelper_gui.platform.desktop import desktop
from wordelper_gui.platform.workers import SteppedWorker
from wordelper_gui.state.views import advice, board, notes
from wordelper_gui.state.views.list_offer import offer_view
from wordelper_gui.state.views.sheet import sheet_rows, sheet_view

FEW = "batch catch hatch latch match crane crate trace moist"


def odds(user, word):
    """Against its usual weight, beside a word that is no past answer."""
    now, usual = user.session.helper.lexicon, user.session.words.lexicon
    return round(
        now.weights[now.find(word)]
        / now.weights[now.find("about")]
        / (usual.weights[usual.find(word)] / usual.weights[usual.find("about")]),
        3,
    )


def past(user):
    return [row.word for row in user.view(notes.past_rows, 0, 99)]


def test_a_solved_answer_is_remembered_for_that_game_alone(computer):
    user = computer.open().enter("slate00000", "round22222")
    assert (past(user), odds(user, "round")) == (["ROUND"], 1)
    assert "ROUND is remembered" in user.finished(advice.advice_view).remarks[-1].text.text
    assert odds(user.do("new_game"), "round") == odds(computer.open(mode="hard"), "round") == 0.05
    assert (past(computer.open(game="quordle")), odds(computer.open(game="quordle"), "round")) == (
        [],
        1,
    )
    assert user.do("show", "Play").session.play.position.lexicon is user.session.words.lexicon


def test_remembering_can_be_undone(computer):
    user = computer.open().enter("round22222")
    assert past(user.do("undo")) == []
    assert past(user.do("redo")) == ["ROUND"]
    user.act.do(user.finished(advice.advice_view).remarks[-1].buttons[0].action)
    assert (past(user.settle()), user.rows) == ([], ["round=22222"])
    assert past(computer.open()) == []
    assert past(user.do("undo")) == ["ROUND"]


def test_only_real_answers_are_remembered(computer):
    user = computer.open().enter("crane20000", "moist22222")
    assert past(user) == []
    user.do("show", "Review").do("type_review_words", "slate round").do("grade")
    assert past(user.do("try_another_guess", 1).enter("round22222")) == []
    assert past(computer.open(game="dordle").enter("crane2222200000")) == ["CRANE"]


def test_remembered_answers_do_not_cost_the_stored_openers(computer, monkeypatch):
    monkeypatch.setattr("wordelper_gui.engine.advice.search_openers", pytest.fail)
    user = computer.open().enter("round22222").do("new_game")
    assert user.finished(advice.advice_view).answer.word.word == suggest()["suggestions"][0]["word"]


def test_the_terminal_remembers_lists_and_forgets(cli):
    def chance():
        answers = cli("suggest", "crane=01020", "--json").json["boards"][0]["answers"]
        return next(entry["probability"] for entry in answers if entry["word"] == "round")

    usual = chance()
    assert "ROUND is remembered" in cli("solve", "--strategy", "letters", typed="round!\n").err
    assert chance() < usual / 10
    assert [entry["word"] for entry in cli("past", "--json").json["answers"]] == ["round"]
    assert "ROUND" in cli("past").out
    assert cli("past", "--forget", "crane").status == 2
    assert (cli("past", "--forget", "ROUND").out, chance()) == ("", usual)


def test_past_answers_for_one_run(cli, word_file):
    history = word_file("date,number,word\n2024-01-01,1,round\n2024-01-02,2,burnt\n")
    result = cli("suggest", "crane=01020", "--past", history, "--json").json
    assert {"round", "burnt"} < {entry["word"] for entry in result["boards"][0]["answers"][4:]}
    assert result["boards"] == suggest("crane=01020", past=["round", "burnt"])["boards"]


def test_the_tip_is_for_the_first_run(computer, cli):
    user = computer.open()
    tip = user.finished(advice.advice_view).tip
    assert "quarter of a guess" in tip.text.text
    user.act.do(tip.buttons[0].action)
    computer.documents["mine.txt"] = "cigar"
    assert user.do("take_file", "mine.txt").view(offer_view).questions[0].chooser.chosen == "past"
    assert computer.open().finished(advice.advice_view).tip is None
    assert ["quarter of a guess" in cli("solve").err for _ in range(2)] == [True, False]


def test_favourite_openers_lead_the_advice_of_their_game(computer):
    user = computer.open().do("set_opener", "adieu", True).do("set_opener", "story", True)
    answer = computer.open().finished(advice.advice_view).answer
    assert (answer.word.word, answer.sentence) == ("adieu", "It is your opener.")
    assert [aside.word.word for aside in answer.asides] == ["trace", "story"]
    assert user.do("take_first_suggestion").game.word == "adieu"
    assert "story" in [
        aside.word.word for aside in user.enter("").finished(advice.advice_view).answer.asides
    ]
    assert computer.open(game="dordle").view(notes.notes_view).openers == []
    assert computer.open(length=6).view(notes.notes_view).openers == []
    assert len(user.do("undo").do("undo").view(notes.notes_view).openers) == 1


def test_the_star_saves_the_typed_word_as_an_opener(computer):
    user = computer.open().do("type_text", "adieu")
    for saved in (1, 0):
        user.act.do(user.view(board.board_view).buttons[-1].action)
        assert len(user.view(notes.notes_view).openers) == saved
    assert "star" not in [button.id for button in user.enter("").view(board.board_view).buttons]


def test_a_cheat_sheet_gives_the_advice_for_every_reply(cli, word_file):
    lists = ["--answers", word_file(FEW)]
    sheet = cli("sheet", "CRANE", *lists, "--json").json
    assert sheet["opener"] == "crane"
    assert sum(reply["candidates"] for reply in sheet["replies"]) == len(FEW.split()) - 1
    for reply in sheet["replies"]:
        advised = cli("suggest", f"crane={reply['colours']}", *lists, "--json").json
        assert (reply["guess"], reply["candidates"]) == (
            advised["suggestions"][0]["word"],
            advised["boards"][0]["candidates"],
        )


def test_the_window_copies_and_saves_the_text_that_the_terminal_prints(computer, cli, word_file):
    computer.documents["few.txt"] = FEW
    user = computer.open("few.txt").do("open_sheet", "crane")
    view = user.finished(sheet_view)
    for button in view.buttons:
        user.act.do(button.action)
    user.finished(sheet_view)
    text = cli("sheet", "crane", "--answers", word_file(FEW)).out
    assert user.session.platform.clipboard.text == computer.documents["wordelper-crane.txt"] == text
    assert "00000  MOIST  1 likely answer\n" in text
    assert "saved as downloads/wordelper-crane.txt" in user.said
    assert [line.is_on_board for line in user.enter("crane00000").view(sheet_rows, 0, 2)] == [
        True,
        False,
    ]
    assert user.change(game="quordle").view(sheet_view) is None


def test_a_saved_document_replaces_no_other(tmp_path):
    save = desktop(SteppedWorker()).save_document
    paths = [Path(save("sheet.txt", text)) for text in ("ä", "b")]
    assert [(path.name, path.read_text("utf-8")) for path in paths] == [
        ("sheet.txt", "ä"),
        ("sheet-2.txt", "b"),
    ]


def test_the_terminal_saves_and_forgets_an_opener(cli, word_file):
    lists = ["--answers", word_file(FEW)]
    assert "Name an opener" in cli("sheet", *lists).err
    assert "saved as your opener" in cli("sheet", "moist", "--save", *lists).err
    assert cli("sheet", *lists, "--json").json["opener"] == "moist"
    assert cli("suggest", *lists).out.startswith("Play MOIST. It is your opener.")
    cli("sheet", "moist", "--forget", *lists)
    assert cli("sheet", *lists).status == 2
    assert "for one board" in cli("sheet", "crane", "--game", "dordle").err


def test_format_1_opens_whole(computer):
    computer.folder.files["notes.json"] = (SAMPLES / "notes-1.json").read_bytes()
    user = computer.open()
    assert (past(user), user.view(notes.notes_view).openers[0].word) == (
        ["MOIST", "ROUND"],
        "ADIEU",
    )
    assert (user.view(advice.tip_view), user.said) == (None, "")


def test_no_opener_is_offered_once_letters_are_known(computer):
    user = computer.open().do("set_opener", "adieu", True).do("set_known", "_ight")
    answer = user.finished(advice.advice_view).answer
    assert "adieu" not in [answer.word.word, *(aside.word.word for aside in answer.asides)]


def test_a_second_go_still_expects_the_games_own_answer(computer):
    user = computer.open().enter("slate00000")
    likely = user.session.helper.position.boards[0].likely
    user.enter("round22222").do("review_game", "Helper").do("try_another_guess", 1)
    assert past(user) == ["ROUND"]
    for each in (user, computer.open()):
        assert each.session.helper.position.boards[0].likely == likely
    assert user.do("new_game").enter("slate00000").session.helper.position.boards[0].likely < likely
