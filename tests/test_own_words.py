import shutil

import pytest

import wordelper_gui
from tests.conftest import SAMPLES
from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.options import Options
from wordelper_gui.storage.window_place import Place, load_place

GREEK = (
    "ήλιος κόσμος λόγος δρόμος ΦΊΛΟΣ χρόνος ψωμί θάλασσα ζάχαρη βιβλίο ξύλο πόρτα νύχτα γάλα words"
)
RUSSIAN = "слово книга город школа берёза чайка ёлка щенок экран юбка съезд жираф мышь цифра хлеб"


@pytest.fixture
def state():
    state = AppState(Options.of({}))
    state.wait()
    return state


def take_in(state, kind, path, name=""):
    own = state.own_words
    own.kind, own.path, own.name = kind, f'"{path}"', name
    own.start_import()
    state.wait()
    state.tick()
    return state.workspace.lexicon


def weight(lexicon, word):
    return lexicon.weights[lexicon.find(word)]


def test_format_1_opens_whole(home):
    shutil.copy(SAMPLES / "words-1.json", home / "words.json")
    shutil.copy(SAMPLES / "window-1.json", home / "window.json")
    shutil.copytree(SAMPLES / "lists", home / "lists")
    english = Options.of({}).position()[0].lexicon
    assert ("salet" in english, "crane" in english) == (False, True)
    assert (english.is_answer("crane"), english.is_answer("blint")) == (False, True)
    tiny = Options.of({"language": "tiny"}).position()[0].lexicon
    assert (tiny.words.tolist(), tiny.weights.tolist()) == (["кот", "лед", "ток"], [5, 2, 1])
    assert load_place(pytest.fail) == Place((40, 60), (900, 700), (380, 560), "Play")


def test_marks_are_per_language_and_reach_the_terminal_but_not_the_api(state, cli):
    state.own_words.mark("piano", "refused")
    assert "not in the word list" in cli("suggest", "piano=22222").err
    assert "not in the word list" not in cli("suggest", "piano=22222", "--language", "es").err
    assert wordelper_gui.suggest("piano=22222")["notices"] == []


def test_a_word_that_is_not_the_answer_stays_out_when_widening(state, cli):
    state.own_words.mark("fuzzy", "not-answer")
    assert (
        cli("suggest", "buzzy=02222", "muzzy=02222", "huzzy=02222", "--json").json["boards"][0][
            "candidates"
        ]
        == 0
    )


def test_a_dead_end_names_the_mark_that_caused_it(state, cli):
    state.own_words.mark("fuzzy", "refused")
    assert "FUZZY fits, but you marked it" in cli("suggest", "fuzil=22200", "dizzy=00222").err


def test_a_list_in_another_alphabet_is_not_taken_for_this_language(state, word_file):
    take_in(state, "answers", word_file(RUSSIAN))
    assert "as a new language" in state.own_words.report
    assert state.workspace.shelf.lists == {}


def test_past_answers_are_less_likely_but_possible(state, word_file):
    before = state.workspace.lexicon
    after = take_in(state, "past", word_file("crane\nqqqqq"))
    odds = [weight(lexicon, "crane") / weight(lexicon, "moist") for lexicon in (before, after)]
    assert odds[1] == pytest.approx(odds[0] / 20, rel=1e-3)
    assert "qqqqq" not in after


def test_lists_are_copied_and_their_removal_can_be_undone(state, word_file):
    path = word_file("crane\nmoist\nbanana\n12\n")
    take_in(state, "answers", path)
    assert "took 3 words, skipped 1" in state.own_words.report
    path.unlink()
    assert len(Options.of({}).position()[0].boards[0].candidates) == 2
    assert take_in(state, "accepted", word_file("salet")).words.tolist() == [
        "crane",
        "moist",
        "salet",
    ]
    assert "is not used" in Options.of({"length": 4}).position()[1][0]
    state.own_words.remove_list("accepted")
    assert "accepted" not in state.workspace.shelf.lists
    state.notices.current[-1].remedy[1]()
    state.wait()
    assert len(state.workspace.lexicon) == 3


@pytest.mark.parametrize(
    "content", [b"\x00\x01\x02\xfe", b"[" * 5000, b"12 34 a"], ids=["binary", "deep", "none"]
)
def test_a_refusal_changes_nothing(state, word_file, home, content):
    before = sorted(home.rglob("*"))
    take_in(state, "language", word_file(content))
    assert state.own_words.failed
    assert (sorted(home.rglob("*")), state.settings.language) == (before, "en")


def test_a_language_is_derived_from_its_list(state, word_file):
    lexicon = take_in(state, "language", word_file(GREEK), "en")
    assert (state.settings.language, "words" in lexicon) == ("en-2", False)
    assert lexicon.alphabet.word("φίλος", 5) in lexicon
    assert "".join(state.workspace.keyboard) == "αβγδζηθικλμνξοπρστυφχψω"
    assert max(lexicon.alphabet.frequencies, key=lexicon.alphabet.frequencies.get) == "ο"
    state.own_words.remove_list("language")
    state.tick()
    state.helper.undo()
    assert state.settings.language == "en"


def test_a_damaged_copy_gives_a_message(state, word_file, home, cli):
    take_in(state, "answers", word_file("crane"))
    next((home / "lists").iterdir()).write_text("{")
    assert "Import the list again" in cli("suggest").err


@pytest.mark.parametrize("words", [GREEK, RUSSIAN], ids=["Greek", "Russian"])
def test_from_import_to_a_won_game(open_window, word_file, words):
    player = open_window(strategy="letters")
    player.choose("kind", "language")
    player.click("name")
    player.type("My ##%s own")
    player.click("path")
    player.enter(str(word_file(words)))
    assert "took 1" in player.text
    assert "Your words: My ##%s own" in player.text
    player.click("Play")
    for letter in player.state.play.answers[0]:
        player.click(f"key {letter}")
    player.click("key enter")
    assert "You won" in player.text
    letters = player.state.workspace.lexicon.alphabet.letters
    for font in player.app.ui.fonts:
        assert all(font.is_glyph_in_font(ord(letter)) for letter in letters + letters.upper())


def test_marking_a_word_from_its_menu_and_undoing_it(open_window):
    player = open_window(strategy="entropy")
    player.enter("crane01020")
    best = player.listed[0]
    player.click(best.upper(), button=1)
    player.click("The game refused this word")
    player.settle()
    assert best not in player.listed
    player.click("Settings")
    player.click(f"unmark {best}")
    player.settle()
    assert player.listed[0] == best
