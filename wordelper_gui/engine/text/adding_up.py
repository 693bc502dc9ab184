"""Pictures of one game add up: each may show only some of its boards, and some of their rows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordelper_gui.engine.rules.clue_rule import Colours
from wordelper_gui.engine.rules.letter_rules import GREY
from wordelper_gui.engine.rules.position import Row, Rules, Tile
from wordelper_gui.engine.text.copied_game import CopiedGame


class Sum(NamedTuple):
    game: CopiedGame
    places: dict[int, int]  # for each board in view that could be placed, its number in the game
    earlier: int = 0  # so many rows come before those that were known


class _Line(NamedTuple):
    """A word, or one board's colours for it."""

    text: str
    doubted: frozenset[int] = frozenset()

    def differences(self, other: "_Line") -> int:
        pairs = enumerate(zip(self.text, other.text, strict=False))
        return sum(a != b and at not in self.doubted | other.doubted for at, (a, b) in pairs)

    def joined(self, later: "_Line") -> "_Line":
        """A tile that is in no doubt wins, and of two such the later."""
        kept = later.doubted
        text = "".join(self.text[at] if at in kept else own for at, own in enumerate(later.text))
        is_longer = self.text.startswith(text)  # a row that went on is not seen to
        return _Line(self.text if is_longer else text, self.doubted & kept)


_Lines = dict[int, _Line]  # by row


def row_in_common(known: CopiedGame, view: CopiedGame, *, exactly: bool = False) -> int | None:
    """The known row at which the view begins, which is negative if it shows earlier ones."""
    if not known.rows:
        return 0
    ours = _words(known)
    for first in sorted(range(1 - len(view.rows), len(known.rows)), key=abs):
        pairs = list(_pairs(ours, _words(view, first)))
        misread = 0 if exactly else len(pairs) - 1  # so many letters may be, without a doubt
        if known.length == view.length and sum(a.differences(b) for a, b in pairs) <= misread:
            return first
    return None


def added_up(
    known: CopiedGame, view: CopiedGame, rules: Rules, *, insist: bool, near: int = 0
) -> Sum | None:
    """None if their words differ; or their colours, unless we `insist` that the view is right.

    Of places that fit alike, the boards take the one `near` to this number.
    """
    if (first := row_in_common(known, view)) is None or view.boards > rules.boards:
        return None
    earlier = max(0, -first)
    ours = [_colours(known, board, earlier) for board in range(rules.boards)]
    theirs = [_colours(view, board, first + earlier) for board in range(view.boards)]
    if (places := _Placing(ours, theirs, insist).places(view, near)) is None:
        return None
    for board, place in places.items():
        ours[place] = _joined(ours[place], theirs[board])
    words = _joined(_words(known, earlier), _words(view, first + earlier))
    return Sum(_game_of(words, ours, rules)._replace(blue_means=view.blue_means), places, earlier)


class _Placing(NamedTuple):
    """Boards with the same colours so far are as good as each other, so no clue is ever wrong."""

    ours: list[_Lines]
    theirs: list[_Lines]
    insist: bool

    def places(self, view: CopiedGame, near: int) -> dict[int, int] | None:
        if len(self.ours) == len(self.theirs):
            agree = all(self._shared(board, board) is not None for board in range(view.boards))
            return {board: board for board in range(view.boards)} if agree or self.insist else None
        spots, ways = view.spots or range(view.boards), []
        for start in range(0, len(self.ours) - max(spots), view.across):
            way = {board: start + spot for board, spot in enumerate(spots)}
            shared = [self._shared(*each) for each in way.items()]
            is_sound = any(shared) or all(self._is_free(*each) for each in way.items())
            if None not in shared and is_sound and len(set(way.values())) == len(way):
                ways.append((-sum(filter(None, shared)), abs(start - near) * any(shared), way))
        return min(ways, key=lambda way: way[:2])[2] if ways else self._one_by_one()

    def _one_by_one(self) -> dict[int, int] | None:
        places: dict[int, int] = {}
        for board, lines in enumerate(self.theirs):
            left = [place for place in range(len(self.ours)) if place not in places.values()]
            shared = {place: self._shared(board, place) or 0 for place in left}
            best = [place for place in left if shared[place] == max(1, *shared.values())]
            if 0 not in lines:
                # Its top is out of view, so it takes no new place, nor a doubtful one.
                best = best if len(best) == 1 else []
            elif not (best := best or [p for p in left if self._is_free(board, p)]):
                if not self.insist:
                    return None
                best = sorted(left, key=lambda place: self._differences(board, place))
            if best:
                places[board] = best[0]
        return places

    def _shared(self, board: int, place: int) -> int | None:
        """How many rows agree, or None if one does not."""
        pairs = list(_pairs(self.ours[place], self.theirs[board]))
        unlike = [ours for ours, theirs in pairs if ours.differences(theirs)]
        return len(pairs) - len(unlike) if all(map(self._may_be_unset, unlike)) else None

    def _is_free(self, board: int, place: int) -> bool:
        return 0 in self.theirs[board] and all(map(self._may_be_unset, self.ours[place].values()))

    def _may_be_unset(self, line: _Line) -> bool:
        """A row that was typed by hand starts all grey."""
        return self.insist and not line.text.strip(GREY)

    def _differences(self, board: int, place: int) -> int:
        return sum(a.differences(b) for a, b in _pairs(self.ours[place], self.theirs[board]))


def _pairs(ours: _Lines, theirs: _Lines) -> Iterator[tuple[_Line, _Line]]:
    return ((ours[row], theirs[row]) for row in ours.keys() & theirs.keys())


def _joined(ours: _Lines, later: _Lines) -> _Lines:
    return ours | {row: ours[row].joined(own) if row in ours else own for row, own in later.items()}


def _words(game: CopiedGame, first: int = 0) -> _Lines:
    return {
        first + at: _Line(
            row.guess, frozenset(t.place for t in game.doubted_letters if t.row == at)
        )
        for at, row in enumerate(game.rows)
    }


def _colours(game: CopiedGame, board: int, first: int) -> _Lines:
    doubted = [tile for tile in game.doubted_colours if tile.board == board]
    return {
        first + at: _Line(colours, frozenset(tile.place for tile in doubted if tile.row == at))
        for at, row in enumerate(game.rows)
        if (colours := row.colours[board]) and (board, at) not in game.unseen
    }


def _game_of(words: _Lines, boards: Sequence[_Lines], rules: Rules) -> CopiedGame:
    rule, columns, colours = rules.clue_rule, list[list[Colours | None]](), set[Tile]()
    for board, lines in enumerate(boards):
        wins = [row for row, line in lines.items() if rule.is_win(line.text) and not rule.can_go_on]
        depth = min(wins, default=len(words) - 1) + 1
        own = rule.from_a_grid([lines[row].text if row in lines else "" for row in range(depth)])
        columns.append([*own, *[None] * (len(words) - depth)])
        shown = (row for row in lines if row < depth)
        colours |= {Tile(board, row, at) for row in shown for at in lines[row].doubted}
    rows = tuple(
        map(Row, (words[row].text for row in range(len(words))), zip(*columns, strict=True))
    )
    letters = frozenset(
        Tile(board, row, at)
        for row, word in words.items()
        for board in [board for board, own in enumerate(rows[row].colours) if own][:1]
        for at in word.doubted
    )
    return CopiedGame(rows, "", letters, frozenset(colours))
