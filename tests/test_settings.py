import pytest

from tests.conftest import SAMPLES
from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.options import Options
from wordelper_gui.storage.settings import defaults
from wordelper_gui.storage.settings_file import load_settings

SAMPLE = (SAMPLES / "settings-1.toml").read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_format_1_opens_however_it_was_saved(home, encoding, line_end):
    (home / "settings.toml").write_bytes(f"# ä\n{SAMPLE}".replace("\n", line_end).encode(encoding))
    expected = {"language": "fi", "length": 6, "tries": 7, "colouring": "lenient"}
    expected |= {"strategy": "minimax", "list_size": 50, "theme": "light"}
    expected |= {"high_contrast": True, "text_size": 120}
    assert load_settings() == (defaults().changed(expected), [])


def test_flags_override_the_file_and_are_not_saved(home):
    (home / "settings.toml").write_text(SAMPLE)
    state = AppState(Options.of({"language": "es"}))
    state.change(tries=4)
    state.tick()
    assert (state.settings.language, state.settings.length) == ("es", 6)
    assert (home / "settings.toml").read_text() == SAMPLE.replace("tries = 7", "tries = 4")


def test_a_new_file_explains_itself(home):
    AppState(Options.of({})).change(length=7)
    assert "3 to 12\nlength = 7" in (home / "settings.toml").read_text()


def test_one_bad_value_spoils_no_other(home, cli):
    (home / "settings.toml").write_text('length = 99\nlanguage = "FI"\ncolor = 1\n')
    result = cli("suggest", "pöytä=00000", "--strategy", "letters")
    assert result.status == 0
    assert "length must be a whole number from 3 to 12" in result.err
    assert "'color' is not a setting" in result.err


@pytest.mark.parametrize("content", [b"length = = 5", b"format = 2", b"\x00\x01\x02\xff"])
def test_a_broken_file_is_kept(home, content):
    (home / "settings.toml").write_bytes(content)
    state = AppState(Options.of({}))
    state.change(theme="light")
    assert state.settings.theme == "light"
    assert (home / "settings.toml").read_bytes() == content
    [notice] = state.notices.current
    notice.remedy[1]()
    assert (home / "settings.kept-1.toml").read_bytes() == content
    assert load_settings()[1] == []


def test_an_open_window_follows_edits_by_hand(home):
    state = AppState(Options.of({}))
    (home / "settings.toml").write_text("theme = light")
    state.tick()
    assert "line 1" in state.notices.current[0].text
    (home / "settings.toml").write_text('theme = "light"')
    state.tick()
    assert (state.settings.theme, state.notices.current) == ("light", [])
