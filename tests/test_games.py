import pytest

from tests.conftest import start
from wordelper_gui.engine.game.hidden_words import hidden_words
from wordelper_gui.engine.words.lexicon import Lexicon, Standing
from wordelper_gui.storage.games import games
from wordelper_gui.storage.settings import defaults
from wordelper_gui.storage.settings_file import load_settings


@pytest.mark.parametrize("code", games())
def test_a_game_sets_everything_whatever_came_before(code):
    fresh = defaults().changed({"game": code})
    assert fresh.real_game.code == code
    assert defaults().changed({"game": "sanapeli", "length": 9}).changed({"game": code}) == fresh


def test_sanapeli():
    settings = defaults().changed({"game": "sanapeli"})
    assert (settings.tries, settings.colouring, settings.strategy) == (5, "lenient", "letter-split")
    assert start(game="sanapeli").lexicon.alphabet.letters == "abcdefghijklmnopqrstuvwyzåäö"
    assert settings.changed({"language": "en"}) == defaults()


def test_flags_override_the_game():
    assert start(game="sanapeli", tries=7).rules.tries == 7


def test_every_answer_of_the_accent_game_has_one():
    lexicon = start(game="palabra-tildes").lexicon
    assert all(set(word) & set("áéíóúü") for word in lexicon.words[lexicon.weights > 0])
    assert "perro" in lexicon
    assert start(language="es", accents="keep").lexicon.is_answer("perro")


def test_a_game_named_by_hand_applies(home):
    (home / "settings.toml").write_text('game = "sanapeli"\nlanguage = "en"\ntries = 6')
    settings, problems = load_settings()
    assert settings == defaults().changed({"game": "sanapeli"})
    assert "overrides" in str(problems[0])


@pytest.mark.parametrize("language", ["en", "es", "ca", "fi"])
def test_hidden_words_are_common_and_varied(language):
    lexicon = start(language=language).lexicon
    words = [hidden_words(lexicon, 1, str(seed))[0] for seed in range(200)]
    assert {lexicon.standing[lexicon.find(word)] for word in words} == {Standing.COMMON}
    assert len(set(words)) > 165


def test_the_word_of_the_day_does_not_depend_on_other_words():
    words = start().lexicon.words[::40].tolist()
    [word] = hidden_words(Lexicon.of(words), 1, "2026-12-25")
    assert hidden_words(Lexicon.of([word, *words[::2]]), 1, "2026-12-25") == (word,)
