import json
import random
import shutil
import subprocess
import sys
import time

import pytest

from tests.conftest import ROOT, SAMPLES
from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.options import Options
from wordelper_gui.state.statistics import Statistics
from wordelper_gui.storage.results import load_results
from wordelper_gui.storage.saved_games import load_games


def playing():
    state = AppState(Options.of({}))
    state.wait()
    state.show("Play")
    return state


def win(state):
    state.play.put_word(state.play.answers[0])
    state.play.submit()


def said(state):
    return " ".join(notice.text for notice in state.notices.current)


def test_format_1_opens_whole(home):
    shutil.copy(SAMPLES / "games-1.json", home / "games.json")
    shutil.copy(SAMPLES / "statistics-1.json", home / "statistics.json")
    state = playing()
    helper, play = state.helper.sheet, state.play
    assert (str(helper.rows[0]), str(helper.row(1))) == ("crane=01020", "rou=21000")
    assert (str(play.sheet.rows[0]), play.answers, play.deal.hinted) == (
        "crane=00000",
        ("moist",),
        True,
    )
    assert play.statistics == Statistics(4, 3, 1, 2, 1, 1, {3: 1, 4: 2}, {4: 1})


def test_two_windows_keep_each_others_results():
    first, second = playing(), playing()
    for _ in range(2):
        for state in (first, second):
            state.play.new_game()
            win(state)
    assert playing().play.statistics.won == 4


@pytest.mark.parametrize("name", ["games.json", "statistics.json"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "ga', "damaged"),
        (b"", "damaged"),
        (b"\x00\xff", "damaged"),
        (b'{"format": 1, "games": {"x": {"rows": 3}}, "results": [{"id": 5}]}', "damaged"),
        (b'{"format": 2}', "newer"),
    ],
)
def test_an_unusable_file_is_kept_aside(home, name, content, cause):
    (home / name).write_bytes(content)
    state = playing()
    win(state)
    assert cause in said(state)
    assert (home / name.replace(".", ".kept-1.")).read_bytes() == content
    assert playing().play.statistics.won == 1


def test_play_goes_on_where_nothing_can_be_saved(home, monkeypatch):
    (home / "file").write_text("")
    monkeypatch.setenv("WORDELPER_HOME", str(home / "file" / "folder"))
    state = playing()
    state.change(theme="light")
    win(state)
    assert "Can't save" in said(state)
    assert state.play.statistics.won == 1


PLAY_FOR_EVER = """
from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.options import Options
state = AppState(Options.of({"language": "fi", "length": 3}))
state.wait()
state.show("Play")
while True:
    state.play.new_game()
    state.play.put_word(state.play.answers[0])
    state.play.submit()
    print(state.play.deal.id, flush=True)
"""


def test_killing_the_process_during_saves_loses_nothing(home):
    chance, confirmed = random.Random(0), set()
    for _ in range(10):
        command = [sys.executable, "-c", PLAY_FOR_EVER]
        pair = [
            subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) for _ in "ab"
        ]
        try:
            confirmed |= {process.stdout.readline().strip() for process in pair}
            time.sleep(chance.uniform(0, 0.05))
        finally:
            for process in pair:
                process.kill()
                confirmed |= set(process.communicate()[0].split())
        assert json.loads((home / "games.json").read_text("utf-8"))["format"] == 1
        assert load_games(pytest.fail)
        assert confirmed <= {result.id.split()[0] for result in load_results(pytest.fail)}
