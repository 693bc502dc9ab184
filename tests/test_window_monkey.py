import logging
import random

from wordelper_gui.engine.advice import advise
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.search.lookahead import Limits
from wordelper_gui.engine.search.openers import Plan
from wordelper_gui.engine.strategies import STRATEGIES
from wordelper_gui.engine.work import last
from wordelper_gui.state.options import Options
from wordelper_gui.storage.opener_book import OpenerBook
from wordelper_gui.storage.settings import NAMES, RANGES, choices

KEYS = [*["enter"] * 3, "backspace", "tab", "escape", "space", "f1", "f2"]
KEYS += [f"{way}_arrow" for way in ("up", "down", "left", "right")]
WITH_CTRL = [*"zzynrgebfcvmk", "comma", *(f"_{tab}" for tab in "11123")]
SIZES = [(1400, 1000), (1366, 768), (420, 760), (800, 480), (200, 150)]
CLIPBOARDS = ["", "crane", "🟩🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", "##%s\x00"]


def change_a_setting(state, chance):
    name = chance.choice(NAMES)
    if isinstance(getattr(state.settings, name), bool):
        values = [True, False, False]
    else:
        # Long words are slow to load, and go down the same paths.
        values = {"length": range(3, 7), **{n: r for n, r in RANGES.items() if n != "length"}}.get(
            name
        ) or choices(name)
    state.change(**{name: chance.choice(values)})


def enter_a_word(player, chance):
    state = player.state
    state.workspace.wait()
    player.frames()
    if len(words := state.workspace.lexicon.words):
        guess = chance.choice([*state.table.answers, str(chance.choice(words))])
        colours = state.table.position.reply(
            guess, (str(words[7]),) * state.settings.boards
        ).colours
        player.type(guess + "".join(filter(None, colours)))
        player.press("enter")


def click_something(player, chance):
    if names := [name for name in player.spots if not name.startswith("Browse")]:
        player.click_at(*player.spots[chance.choice(names)], chance.choice([0, 0, 0, 1]))


def test_20000_random_actions(open_window, caplog, monkeypatch):
    # Shorter searches run the same code, and leave the processor to the window.
    monkeypatch.setattr(
        "wordelper_gui.engine.search.lookahead.limits_for", lambda _: Limits(5000, 60)
    )
    monkeypatch.setattr("wordelper_gui.engine.advice.AT_ONCE", Plan((2, 1, 0), 5000, 800))
    monkeypatch.setattr("wordelper_gui.engine.search.lookahead.ONE_WORD_WORK", 5000)
    monkeypatch.setattr("os.fsync", lambda _: None)
    player, chance = open_window(), random.Random(2026)
    monkeypatch.setattr("imgui_bundle.portable_file_dialogs.open_file", lambda *_: None)
    state = player.state
    actions = {
        lambda: click_something(player, chance): 35,
        lambda: player.click_at(
            chance.uniform(0, player.size.x), chance.uniform(0, player.size.y)
        ): 10,
        lambda: player.type(chance.choice("aeioustrnlkxñäç0011223§?·É #")): 26,
        lambda: player.press(chance.choice(KEYS)): 14,
        lambda: player.press(chance.choice(WITH_CTRL), ctrl=True): 7,
        lambda: enter_a_word(player, chance): 4,
        lambda: change_a_setting(state, chance): 2,
        lambda: player.scroll(chance.randint(-9, 9)): 1,
        lambda: player.resize(*chance.choice(SIZES)): 0.5,
        lambda: setattr(player, "clipboard", chance.choice(CLIPBOARDS)): 0.5,
    }
    for action in chance.choices(list(actions), list(actions.values()), k=20_000):
        action()

    player.resize(*SIZES[0])
    state.show("Helper")
    state.change(gentle=False, tries=30)
    player.settle()
    if not state.table.position.live_boards:
        state.table.new_game()
    player.settle()
    shown = state.advice_task()
    shown.wait()
    fresh, _ = Options(state.settings).position()
    fresh = Position(fresh.lexicon, fresh.rules, state.table.sheet.rows)
    expected = last(
        advise(fresh, STRATEGIES[state.settings.strategy], 10, OpenerBook(fresh.lexicon))
    )
    assert shown.latest.words[: len(expected.words)] == expected.words != []
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
