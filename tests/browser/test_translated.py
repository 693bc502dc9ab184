"""The page in every language: nothing is clipped, on a narrow phone or with large text."""

import datetime

import pytest

from tests.browser.checks import choose_file, clipped, shows
from tests.conftest import start
from tools import players
from wordelper_gui.wording.translation import INTERFACES

pytestmark = pytest.mark.slow

LOOK = "Ulkoasu"
LONGEST = ("fi", "de")
LAYOUTS = {"narrow": (340, 100), "large text": (390, 200)}


def every_screen(visitor):
    """Gives each one's name while it is shown."""
    page = visitor.page

    def act(*action):
        page.evaluate("(action) => spy.act(...action)", action)
        visitor.settle()

    def enter(*rows):
        for row in rows:
            act("type_text", row)
            act("submit")

    def opened(name, *buttons):
        for button in buttons:
            visitor.press(page.locator(button).filter(visible=True).last)
        visitor.settle().page.evaluate(
            "document.querySelectorAll('.section').forEach((it) => (it.open = true))"
        )
        yield name
        page.keyboard.press("Escape")

    menu = ".top > button"
    act("change", "game", "wordle")
    yield "start"
    yield from opened("games", "[data-id=Game]")
    yield from opened("menu", menu)
    yield from opened("settings", menu, "dialog .choices > button")
    act("type_text", "crane")
    yield "typing"
    enter("01020")
    yield "advice"
    yield from opened("word menu", ".answer .largest + button")
    visitor.press(page.locator(".open-lists"))
    act("change", "all_columns", True)
    for tab in range(3):
        visitor.press(page.locator(".lists > .buttons > button").nth(tab))
        yield f"list {tab}"
    page.keyboard.press("Escape")
    yield from opened("edit", ".board-buttons button")
    enter("rhino22020")
    yield "repairs"
    act("remove_row", 1)
    enter("rhino20021", "round22222")
    yield "solved"
    act("review_game", "Helper")
    visitor.page.evaluate("document.querySelector('.card details').open = true")
    yield "review"
    act("open_row", 1)
    yield "a row of it"
    act("show", "Openers")
    act("type_openers", "crane + moist")
    act("compare_openers")
    visitor.at_rest()
    yield "compared"
    act("open_opener", ["crane", "moist"])
    visitor.at_rest()
    yield "an opener"
    act("show", "Play")
    act("nudge")
    yield "nudged"
    act("show_hints")
    yield "hints"
    act("show", "Journal")
    sheet, chat = players.a_year(start(), datetime.date.today(), 12)
    act("offer_to_add")
    for name, text in (("sheet.csv", sheet), ("chat.txt", chat)):
        choose_file(visitor, page.locator("[data-id='Browse history']"), name, text.encode())
    visitor.until("spy.frame.journal.view.aside.blocks[0].table")
    yield "understood"
    act("choose_name_in_history", "Player A")
    act("keep_history")
    visitor.at_rest()
    for section in ("games", "progress", "habits", "practice", "friends"):
        act("show_section", section)
        yield f"journal {section}"
    yield from opened("day", ".lines button")
    act("show", "Helper")
    act("change", "strategy", "entropy")
    act("new_game")
    act("open_sheet", "crane")
    yield "cheat sheet"
    act("close_sheet")
    for game in ("duotrigordle", "quordle", "word500", "sutom", "mini-nerdle"):
        act("change", "game", game)
        visitor.at_rest()
        act("take_first_suggestion")
        yield game


def test_a_first_visit_speaks_the_browsers_language_and_the_choice_stays(visit):
    visitor = visit(locale="fi-FI")
    assert visitor.page.get_attribute("html", "lang") == "fi"
    visitor.press("Valikko").press("Asetukset").unfold(LOOK)
    visitor.page.select_option("[data-id=interface]", "de")
    assert shows(visitor.saved(), "Einstellungen")
    assert shows(visit(), "Spielen")


@pytest.mark.parametrize("locale", INTERFACES)
def test_nothing_is_clipped(visit, locale):
    visitor, found = visit(locale=locale), {}
    for name in every_screen(visitor):
        for layout in LAYOUTS if locale in LONGEST else ["large text"]:
            width, text_size = LAYOUTS[layout]
            visitor.page.set_viewport_size({"width": width, "height": 664})
            visitor.page.evaluate("(size) => spy.act('change', 'text_size', size)", text_size)
            found[name, layout] = clipped(visitor.at_rest())
    assert {where: texts for where, texts in found.items() if texts} == {}


def test_the_top_bar_is_one_line_on_a_common_phone(visit):
    visitor, heights = visit(), {}
    visitor.page.set_viewport_size({"width": 360, "height": 664})
    for locale in INTERFACES:
        visitor.page.evaluate("(locale) => spy.act('change', 'interface', locale)", locale)
        heights[locale] = visitor.at_rest().page.locator(".top").bounding_box()["height"]
    assert heights == dict.fromkeys(INTERFACES, heights["en"])


def test_the_text_size_button_stays_under_the_finger(visit):
    visitor = visit(locale="fi-FI").press("Valikko").press("Asetukset").unfold(LOOK)
    larger = visitor.page.locator("[data-id='text_size up']")
    larger.evaluate("(button) => button.scrollIntoView({ block: 'center' })")
    top = larger.bounding_box()["y"]
    for _ in range(5):
        visitor.press(larger).settle()
        assert larger.bounding_box()["y"] == pytest.approx(top, abs=4)


def test_clipping_is_noticed(visit):
    visitor = visit(locale="de-DE")
    assert clipped(visitor) == []
    cut = "(tab) => Object.assign(tab.style, { maxWidth: '30px', whiteSpace: 'nowrap' })"
    visitor.page.locator("[data-id=Play]").evaluate(cut)
    assert "Spielen" in clipped(visitor)
