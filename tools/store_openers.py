"""Search and store the first suggestions for the shipped lists.

Run `python -m tools.store_openers` after a change to the lists, or with --all after a change to
the search. Pages that no list or rule leads to any more are dropped.
"""

import argparse
import json
from collections.abc import Iterator

from wordelper_gui.engine.advice import page_of
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.search.book import Page, page_key
from wordelper_gui.engine.search.openers import Plan, search_openers
from wordelper_gui.engine.strategies import STRATEGIES, Strategy
from wordelper_gui.engine.words.alphabet import LENGTHS
from wordelper_gui.engine.work import finish, last
from wordelper_gui.platform.every_core import search_on_every_core
from wordelper_gui.state.options import Options
from wordelper_gui.storage.games import games
from wordelper_gui.storage.languages import shipped_languages
from wordelper_gui.storage.opener_book import FORMAT, SHIPPED_PATH, shipped_pages

UNLIMITED = 10**15
OTHER_LENGTHS = Plan((12, 3, 0), 6_000_000, 10_000, screen=128)


def wanted() -> Iterator[tuple[Position, Strategy]]:
    """Every empty board and strategy that has a stored page."""
    flags: list[dict[str, object]] = [
        {"language": language, "length": length, "mode": mode}
        for language in shipped_languages()
        for length in LENGTHS
        for mode in ("normal", "hard")
    ]
    for game in games().values():
        if game.settings["boards"] == 1:
            lengths = range(5, 9) if game.answers_need else [5]
            flags += [{"game": game.code, "length": length} for length in lengths]
            flags += [{"game": game.code, "strategy": "best"}]
    flags += [
        {"language": "fi", "tries": 5},
        {"language": "fi", "tries": 5, "colouring": "lenient"},
    ]
    for each in flags:
        options = Options.of(each, personal=False)
        yield options.position()[0], STRATEGIES[options.settings.strategy]


def searched_page(position: Position, strategy: Strategy) -> Page:
    if not strategy.looks_ahead:
        ranking = finish(strategy.rank(position, UNLIMITED, 20)).ranking
        return Page(position.lexicon.spell(ranking.ids), [], len(position.boards[0].candidates))
    usual = position.lexicon.length == 5
    rows = 15 if usual else 10
    steps = (
        search_on_every_core(position, rows)
        if usual
        else search_openers(position, OTHER_LENGTHS, rows)
    )
    page = page_of(position, last(steps))
    return page._replace(words=page.words[:rows], figures=page.figures[:rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="search again what is already stored")
    known = {} if parser.parse_args().all else shipped_pages()
    pages = {}
    for position, strategy in wanted():
        if (key := page_key(position, strategy)) not in pages:
            pages[key] = known.get(key) or searched_page(position, strategy)._asdict()
            print(key, *pages[key]["words"][:3], flush=True)
    lines = ",\n".join(
        f'"{key}": {json.dumps(page, ensure_ascii=False)}' for key, page in pages.items()
    )
    SHIPPED_PATH.write_text(f'{{"format": {FORMAT}, "pages": {{\n{lines}\n}}}}\n', "utf-8")


if __name__ == "__main__":
    main()
