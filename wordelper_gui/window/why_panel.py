"""Why this word: the groups that it would leave, and how it compares with the best."""

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from wordelper_gui.engine.analysis.breakdown import Breakdown, Reply
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.columns import capitals
from wordelper_gui.window.charts import draw_columns
from wordelper_gui.window.tiles import small_tiles
from wordelper_gui.window.ui import Ui, in_view, indent_by, shortened
from wordelper_gui.window.word_menu import word_menu
from wordelper_gui.wording.sentence import counted, percent

MOST_BARS = 60


def draw_why_panel(ui: Ui, state: AppState) -> None:
    explanation = state.explanation()
    if explanation is None:
        return
    breakdown, lexicon = explanation.breakdown, state.workspace.lexicon
    opened = ui.button(f"{icons.ICON_FA_ELLIPSIS}###word menu", "This word's menu")
    word_menu(state, breakdown.word, opened=opened)
    imgui.same_line()
    where = f" on board {state.board_number + 1}" if state.settings.boards > 1 else ""
    ui.heading(f"What {capitals(breakdown.word)} would tell you{where}", 1.05)
    ui.note(f"{explanation.summary} {explanation.comparison}")
    pointed = draw_columns(ui, breakdown.sizes[:MOST_BARS].tolist(), 1.9 * ui.em)
    if pointed is not None:
        ui.tooltip(_described(breakdown.reply(pointed), lexicon))
    with ui.area("groups", 0, max(imgui.get_content_region_avail().y, 3 * ui.em)):
        for index in in_view(len(breakdown.sizes)):
            _draw_group(ui, breakdown, breakdown.reply(index), lexicon)


def _draw_group(ui: Ui, breakdown: Breakdown, reply: Reply, lexicon: Lexicon) -> None:
    imgui.begin_group()
    small_tiles(ui, reply.colours, int(ui.em))
    imgui.same_line()
    size = f"{len(reply.candidates):,}"
    indent_by(imgui.calc_text_size(f"{breakdown.sizes[0]:,}").x - imgui.calc_text_size(size).x)
    imgui.text_unformatted(size)
    imgui.same_line()
    imgui.text_disabled(shortened(lexicon.spell(reply.candidates[:14])))
    imgui.end_group()
    if imgui.is_item_hovered():
        ui.tooltip(_described(reply, lexicon))


def _described(reply: Reply, lexicon: Lexicon) -> str:
    words = ", ".join(lexicon.spell(reply.candidates[:80])) + ", …" * (len(reply.candidates) > 80)
    return f"{percent(reply.chance)} of the time, {counted(len(reply.candidates), 'word')}: {words}"
