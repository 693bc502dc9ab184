"""The settings. Every change applies at once and is saved."""

from functools import partial

from imgui_bundle import imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.storage.files import named
from wordelper_gui.storage.games import games
from wordelper_gui.storage.languages import languages
from wordelper_gui.storage.settings import choices
from wordelper_gui.storage.settings_file import settings_path
from wordelper_gui.window import setting_widgets
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.words_panel import draw_own_lists, draw_own_words

LIST_SIZES = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
TEXT_SIZES = tuple(range(70, 201, 10))
STRATEGY_TIP = (
    "Best: looks ahead to the end of the game.\n"
    "Entropy: the most informative guess.\nMinimax: the smallest worst case.\n"
    "Letter split: test the letters that divide the words best.\n"
    "Letters: possible answers with common letters."
)
MODE_TIP = (
    "Hard: greens stay in place, and found letters must be used.\n"
    "Strict: a guess must fit every colour so far."
)
COLOURING_TIP = (
    "Standard: a repeated letter is yellow only as often as the answer has it.\n"
    "Lenient: every letter that the answer contains is at least yellow."
)


def draw_settings_panel(ui: Ui, state: AppState) -> None:
    stepper = partial(setting_widgets.stepper, ui, state)
    switch = partial(setting_widgets.switch, ui, state)

    def choice(name: str, text: str, tip: str, names: dict[str, str] | None = None) -> None:
        plain = {value: value.replace("-", " ").capitalize() for value in choices(name)}
        setting_widgets.choice(ui, state, name, text, tip, names or plain)

    setting_widgets.label(ui, "Game", "Sets everything for a real game at once.")
    current, titles = state.settings.real_game, {code: game.name for code, game in games().items()}
    if picked := setting_widgets.chooser("game", current.code if current else "", titles):
        state.change(game=picked)
    names = {code: each.name for code, each in languages().items()}
    choice("language", "Language", "The words, letters and keyboard.", names)
    language = languages()[state.settings.language]
    stepper("length", "Word length", "Letters in a word.", tuple(language.lengths))
    stepper("tries", "Tries", "Guesses in a game.")
    stepper("boards", "Boards", "Words to find at once, with the same guesses.")
    choice("mode", "Hard mode", MODE_TIP, {"normal": "Off", "hard": "Hard", "strict": "Strict"})
    choice("colouring", "Colouring", COLOURING_TIP)
    if language.accents:
        choice(
            "accents", "Accents", "Fold: á is a. Keep: accented vowels are letters of their own."
        )
    _section(ui, "Advice")
    choice("strategy", "Strategy", STRATEGY_TIP)
    stepper("list_size", "List size", "Suggestions listed at first.", LIST_SIZES)
    switch("gentle", "Gentle hints", "In the helper, reveal the advice only step by step.")
    _section(ui, "Look")
    choice("theme", "Theme", "Dark or light.")
    stepper("text_size", "Text size", "The size of all text.", TEXT_SIZES, "%")
    switch(
        "high_contrast",
        "High contrast",
        "Orange with a dot: right place. Blue with a ring: wrong place.",
    )
    switch("motion", "Motion", "Tiles flip, and a refused row shakes.")
    switch("compact", "Compact", "A small layout, for beside a browser (Ctrl+M).")
    switch("on_top", "Always on top", "Keep the window above the others.")
    _section(ui, f"Your words: {language.name}")
    draw_own_words(ui, state)
    _section(ui, "Your lists and languages")
    draw_own_lists(ui, state)
    imgui.spacing()
    ui.note(f"Saved in {named(settings_path())}")


def _section(ui: Ui, title: str) -> None:
    imgui.spacing()
    ui.heading(title, 0.9, ui.palette.muted)
