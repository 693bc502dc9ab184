"""Beside a game: its hints, its ending and the statistics."""

from imgui_bundle import imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.hints import HINTED_GUESSES, Hint, words_left
from wordelper_gui.state.play import Play
from wordelper_gui.window.advice_panel import draw_ranking
from wordelper_gui.window.charts import draw_bar
from wordelper_gui.window.hints_panel import draw_hints
from wordelper_gui.window.ui import Ui


def draw_play_panel(ui: Ui, state: AppState) -> None:
    play = state.play
    if play.deal is None:
        ui.heading("Loading the words…" if state.workspace.loading else "There is no word to hide")
        return
    over = play.position.over
    ui.heading(play.reveal if over else play.title)
    if marks := [
        m for m, on in (("A replay.", play.deal.replay), ("With hints.", play.deal.hinted)) if on
    ]:
        ui.note(" ".join(marks))
    typed = play.sheet.word
    unknown = play.complaint and play.word_is_complete and typed not in state.workspace.lexicon
    if unknown and ui.button(f"Add {capitals(typed)} to my words###add typed"):
        state.own_words.mark(typed, "added")
        play.put_word(typed)
    if not over:
        draw_hints(ui, state)
    last_words = words_left(play.position) if play.hint == Hint.LIST and not over else []
    if last_words:
        ui.heading(f"It is {' or '.join(map(capitals, last_words))}.", 1.05, ui.palette.green_text)
    elif play.hint == Hint.LIST and not over:
        with ui.area("hints", 0, 3.6 * ui.em + HINTED_GUESSES * 1.52 * ui.em):
            draw_ranking(ui, state, HINTED_GUESSES)
    imgui.separator()
    ui.flow_start()
    if ui.flow("Random word", "A new game (Ctrl+N)"):
        play.new_game()
    if ui.flow("Word of the day", "The same for everyone today", enabled=not play.is_todays):
        play.word_of_the_day()
    if ui.flow("Same word again", "Start this game again (Ctrl+R)", enabled=bool(play.sheet.rows)):
        play.restart()
    imgui.separator()
    _draw_statistics(ui, play)


def _draw_statistics(ui: Ui, play: Play) -> None:
    statistics, position = play.statistics, play.position
    ui.heading("Statistics", 1.05)
    if imgui.begin_table("figures", 4):
        for name, value in statistics.headline_figures.items():
            imgui.table_next_column()
            with ui.bold(1.7):
                ui.centred(f"{value:,}", ui.palette.text)
            ui.centred(name, ui.palette.muted)
        imgui.end_table()
    most = max([1, *statistics.guesses.values()])
    for guesses in statistics.bars(position.rules.boards, position.rules.tries):
        games, hinted = statistics.guesses[guesses], statistics.hinted_guesses[guesses]
        latest = position.solved and guesses == len(position.rows)
        colour = ui.palette.green if latest else ui.palette.accent
        draw_bar(ui, str(guesses), f"{games:,}", games / most, colour, hinted / most)
        ui.tooltip(f"Won in {guesses}: {games:,}, of which {hinted:,} with hints (the paler part).")
    ui.note(statistics.marks)
