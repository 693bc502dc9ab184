"""Games from what a player hands over: shared results, a chat, a sheet, or a game's own totals."""

import csv
import datetime
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import repeat
from typing import Any

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.games.kind import Secrets
from wordelper_gui.engine.rules.position import Mode, Position, Row
from wordelper_gui.engine.text.pasted import parse_shared
from wordelper_gui.engine.text.results import Headed, ResultReader, SharedResult
from wordelper_gui.engine.words.alphabet import LENGTHS, Alphabet
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.engine.work import Work
from wordelper_gui.storage.importing.chats import (
    Message,
    is_a_chat,
    json_with_messages,
    tidy_name,
    whatsapp_messages,
)
from wordelper_gui.storage.importing.dates import days_of, find_date, last_day
from wordelper_gui.storage.importing.game_sheets import (
    Score,
    SheetRow,
    rows_of_sheet,
    score_in,
    truth_in,
)
from wordelper_gui.storage.settings.resolve import game_label
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.shipped.catalogue import Catalogue, RealGame
from wordelper_gui.storage.text import decoded
from wordelper_gui.storage.user.export_file import KIND
from wordelper_gui.storage.user.games_file import read_row
from wordelper_gui.storage.user.journal_file import Entry, Source, Totals, finished_entry
from wordelper_gui.storage.user.saved_games import id_from
from wordelper_gui.wording import files as say_files
from wordelper_gui.wording import history as say
from wordelper_gui.wording.sentence import joined, quoted

MOST_BYTES = 100_000_000  # of a file, and of the text in a zip
MESSAGES_A_STEP = 1000
# Of a game whose numbering we don't know, so many results must agree on it, and so large a share.
FEWEST_TO_NUMBER, SHARE_TO_NUMBER = 5, 0.8


class History:
    """What was found, and what was not understood."""

    def __init__(self, catalogue: Catalogue, spec: GameSpec, today: datetime.date) -> None:
        """`spec` is for the games that don't say which they are."""
        self.entries: dict[str, Entry] = {}
        self.remarks: list[str] = []
        self._catalogue, self._spec, self._today = catalogue, spec, today
        self._last_day = last_day(today)
        self._specs = {code: catalogue.spec_of(game) for code, game in catalogue.games.items()}
        self._day_of = cache(lambda game, number: catalogue.games[game].day_of(number))
        self._reader = ResultReader(
            [
                Headed(
                    code,
                    game.shared_as or [game.name],
                    self._specs[code].rules,
                    game.limits.get("length", [self._specs[code].length]),
                )
                for code, game in catalogue.games.items()
            ]
        )

    def read(self, data: bytes | str) -> Work[None]:
        if len(data) > MOST_BYTES:
            raise InputError(say.TOO_BIG(megabytes=MOST_BYTES // 10**6))
        if isinstance(data, bytes) and data.startswith(b"PK\3\4"):
            data = _unzipped(data)
        start = data[:200] if isinstance(data, str) else data[:200].decode("ascii", "ignore")
        if start.lstrip("\0 \r\n\t").startswith("{"):
            yield from self._read_json(
                data.encode(errors="replace") if isinstance(data, str) else data
            )
        else:
            pages = self._catalogue.code_pages.get(self._spec.language, ())
            text = data if isinstance(data, str) else decoded(data, pages)[0]
            yield from self._read_text(text)
        if not self.entries:
            raise InputError(joined(say.NO_GAMES(), *self.remarks))

    def add_game(self, spec: GameSpec, rows: Sequence[Row]) -> None:
        """One that is known only by its rows."""
        self._add(finished_entry(spec, rows, Source.IMPORT))

    def _read_text(self, text: str) -> Work[None]:
        if is_a_chat(text):
            yield from self._read_messages(whatsapp_messages(text))
            return
        try:
            rows = rows_of_sheet(text)
        except csv.Error:
            rows = None
        if rows is not None:
            yield from self._read_sheet(rows)
            return
        yield from self._read_messages([("", "", text)])
        if not (self.entries or self.remarks):
            self._read_grids(text)

    def _read_json(self, data: bytes) -> Work[None]:
        try:
            content, messages = json_with_messages(data)
        except (ValueError, RecursionError) as error:
            raise InputError(say.JSON_BROKEN(cause=error)) from None
        if isinstance(content, dict) and content.get("kind") == KIND:
            raise InputError(say.IS_AN_EXPORT())
        yield from self._read_messages(messages)
        if totals := _totals_in(content):
            spec = next(iter(self._specs.values()))  # the first game is the one that keeps them so
            id, today = id_from("totals", spec.language), self._today.isoformat()
            self._add(Entry(id, spec, Source.IMPORT, today, totals=totals))

    def _read_messages(self, messages: Iterable[Message]) -> Work[None]:
        senseless, unnumbered = 0, defaultdict[str, list[tuple[Entry, str]]](list)
        for count, (player, sent, text) in enumerate(messages, 1):
            for result in self._reader.results_in(text):
                entry = result and self._shared(result, tidy_name(player))
                if not (result and entry) or entry.date > self._last_day:
                    senseless += 1
                elif (first := self._add(entry)) is entry and not entry.date:
                    unnumbered[result.game].append((entry, sent))
                elif not entry.player and (first.guesses, first.rows) != (
                    entry.guesses,
                    entry.rows,
                ):
                    name = self._catalogue.games[result.game].name
                    raise InputError(say.WHOSE_RESULTS(game=name, number=str(result.number)))
            if not count % MESSAGES_A_STEP:
                yield
        for results in unnumbered.values():
            self._date_by_their_numbers(results)
        self.remarks += [say.SENSELESS(count=senseless)] if senseless else []

    def _shared(self, result: SharedResult, player: str) -> Entry:
        game, number, won, guesses, hard, grid = result
        spec = self._specs[game]
        if hard or (grid and len(grid[0]) != spec.length):
            spec = _played_as(spec, len(grid[0]) if grid else spec.length, hard)
        return Entry(
            id_from(game, number, player),
            spec,
            Source.IMPORT,
            self._day_of(game, number),
            won=won,
            guesses=guesses,
            rows="=" + " =".join(grid) if grid else "",
            hard=hard,
            number=number,
            player=player,
        )

    def _date_by_their_numbers(self, results: list[tuple[Entry, str]]) -> None:
        """A daily game's number rises with the day, and most results are posted on their own."""
        found = (find_date(sent) for _, sent in results)
        days, _ = days_of([re.split("[T,]", each[0])[0] if each else "" for each in found])
        zeros = Counter(
            datetime.date.fromisoformat(day).toordinal() - (entry.number or 0)
            for (entry, _), day in zip(results, days, strict=True)
            if day
        )
        for zero, count in zeros.most_common(1):
            if count >= max(FEWEST_TO_NUMBER, SHARE_TO_NUMBER * len(results)):
                for entry, _ in results:
                    day = datetime.date.fromordinal(zero + (entry.number or 0)).isoformat()
                    self.entries[entry.id] = entry._replace(
                        date=day if day <= self._last_day else ""
                    )

    def _read_grids(self, text: str) -> None:
        """With no heading, so of the game in force."""
        spec = self._spec
        alphabet = self._alphabet(spec)
        paste = parse_shared(text, Position(Lexicon.empty(alphabet, spec.length), spec.rules))
        if paste and paste.games[1:]:
            raise InputError(say.WHOSE_GRIDS())
        for game in paste.games if paste else ():
            depth = max(map(len, game.grids))
            words = game.words if len(game.words) == depth else [""] * depth
            if len(game.grids[0][0]) == spec.length:
                self.add_game(spec, game._replace(words=words).rows(Row("", ())))

    def _read_sheet(self, rows: list[SheetRow]) -> Work[None]:
        days, unclear = days_of([row.cells.get("date", "") for row in rows])
        # Numbers that disagree with the dates are not those of the puzzles.
        pairs = [(self._day_by_number(row), day) for row, day in zip(rows, days, strict=True)]
        agree = [ours == theirs for ours, theirs in pairs if ours and theirs]
        are_puzzles, problems, undated = 2 * sum(agree) >= len(agree), [], 0
        for count, (row, (numbered, day)) in enumerate(zip(rows, pairs, strict=True), 1):
            written = list(map(int, re.findall(r"\d{1,4}", row.cells.get("date", ""))))
            if are_puzzles and numbered and (int(numbered[8:]) in written or not (written or day)):
                day = day or numbered
            try:
                if day > self._last_day:
                    raise InputError(say.IN_THE_FUTURE(date=day))
                self._add(self._from_row(row, day, _number_in(row) if are_puzzles else None))
                undated += bool(written) and not day
            except InputError as error:
                problems.append(say_files.ON_LINE(number=row.line, problem=error))
            if not count % (MESSAGES_A_STEP // 10):
                yield
        if problems:
            self.remarks.append(joined(say.ROWS_LEFT_OUT(count=len(problems)), problems[0]))
        if undated:
            self.remarks.append(say.UNCLEAR_DATES(count=undated, date=quoted(unclear)))

    def _real_game(self, row: SheetRow) -> RealGame | None:
        games, name = self._catalogue.games, row.cells.get("game", "").lower()
        if not name:
            return self._catalogue.real_game(self._spec.values)
        return games.get(name) or next((g for g in games.values() if g.name.lower() == name), None)

    def _day_by_number(self, row: SheetRow) -> str:
        real, number = self._real_game(row), _number_in(row)
        return real.day_of(number) if real and number is not None else ""

    def _from_row(self, row: SheetRow, day: str, number: int | None) -> Entry:
        cells, real = row.cells, self._real_game(row)
        player, written = tidy_name(cells.get("player", "")), cells.get("score", "")
        if shared := next(iter(self._reader.results_in(written)), None):
            return self._shared(shared, player)
        if (
            "game" in cells
            and not real
            and cells["game"] != game_label(self._catalogue, self._spec)
        ):
            raise InputError(say.UNKNOWN_GAME(name=quoted(cells["game"])))
        spec = self._specs[real.code] if real and "game" in cells else self._spec
        score, hard = score_in(written), truth_in(cells.get("hard", ""))
        hard = hard or (True if score and score.hard else hard)
        is_any_length = real and "game" in cells and row.words and "length" not in real.limits
        length = len(self._alphabet(spec).fold(row.words[-1])) if row.words else spec.length
        lengths = LENGTHS if is_any_length else real.limits.get("length", ()) if real else ()
        spec = _played_as(spec, length if length in lengths else spec.length, bool(hard))
        answers = [
            self._alphabet(spec).word(w, spec.length) for w in cells.get("answer", "").split()
        ]
        if score and truth_in(cells.get("won", "")) is False:
            score = score._replace(guesses=None)
        if written and not (score or row.words):
            raise InputError(say.NOT_A_SCORE(text=quoted(written)))
        entry = self._played(spec, row, tuple(answers), score)
        number = real.number_on(day) if real and day and real.day_zero else number
        puzzle = number if number is not None else day or (entry.rows or row.line, entry.guesses)
        return entry._replace(
            id=cells["id"]
            if re.fullmatch("[0-9a-f]{16,32}", cells.get("id", ""))
            else id_from(game_label(self._catalogue, spec), puzzle, player, *entry.words),
            date=day,
            answer=entry.answer or " ".join(answers),
            helped=bool(truth_in(cells.get("helped", ""))),
            hard=hard,
            number=number,
            player=player,
        )

    def _played(
        self, spec: GameSpec, row: SheetRow, answers: Secrets, score: Score | None
    ) -> Entry:
        """From its words and colours, or its words and answer, or else its score."""
        rules, colours = spec.rules, row.cells.get("colours", "").split()
        if "" in row.words:
            raise InputError(say.GUESS_MISSING(number=row.words.index("") + 1))
        position = Position(Lexicon.empty(self._alphabet(spec), spec.length), rules)
        words = [position.lexicon.alphabet.word(word, spec.length) for word in row.words]
        is_won = not score or score.guesses is not None
        if colours and all(re.fullmatch(r"[\dx,?-]+", each) for each in colours):
            is_worded = len(words) == len(colours)
            texts = map("{}={}".format, words if is_worded else repeat(""), colours)
            shape = spec.length, rules.boards, rules.clue_rule
            with suppress(ValueError):
                rows = [read_row(text, *shape, whole=is_worded) for text in texts]
                return finished_entry(spec, rows, Source.IMPORT)
        if words and not answers and is_won and (score or len(words) < rules.tries):
            answers = (words[-1],)
        if score and score.guesses == rules.guesses_in(len(words) + 1) and answers:
            words.append(answers[0])  # the sheet leaves the winning word out
        is_told = len(answers) == rules.boards * rules.kind.words_hidden > 0
        if words and is_told and rules.kind.replies_follow_from(answers):
            for word in words:
                if position.over:
                    raise InputError(say.WORDS_AFTER_THE_END())
                position = position.after(position.reply(word, answers))
            if position.over or not score:
                return finished_entry(spec, position.rows, Source.IMPORT)
        if not score:
            raise InputError(say.NO_ANSWER())
        if score.guesses is not None and not 0 < score.guesses <= rules.tries + 1:
            raise InputError(say.NOT_A_SCORE(text=quoted(score.guesses)))
        won = score.guesses is not None and score.guesses <= rules.tries  # many write a loss as 7
        return Entry(
            "", spec, Source.IMPORT, won=won, guesses=min(score.guesses or rules.tries, rules.tries)
        )

    def _alphabet(self, spec: GameSpec) -> Alphabet:
        return self._catalogue.alphabet(spec.language, keep_accents=spec.accents == "keep")

    def _add(self, entry: Entry) -> Entry:
        """A player has one result for a puzzle: the first. One with no grid may be hearsay."""
        first = self.entries.setdefault(entry.id, entry)
        if entry.player and entry.rows and not first.rows:
            self.entries[entry.id] = first = entry
        return first


@cache
def _played_as(spec: GameSpec, length: int, hard: bool) -> GameSpec:
    return replace(spec.in_mode(Mode.HARD) if hard else spec, length=length)


def _number_in(row: SheetRow) -> int | None:
    written = row.cells.get("puzzle") or row.cells.get("number", "")
    found = re.fullmatch(r"(?:[^\W\d]+ )?#?(\d{1,2}\D\d{3}|\d{1,4})(?:[.,]00?)?", written)
    return int(re.sub(r"\D", "", found[1])) if found else None


def _totals_in(content: Any, depth: int = 0) -> Totals | None:
    """As the New York Times' Wordle keeps them, perhaps within other things."""
    if not isinstance(content, dict) or depth > 5:
        return None
    if not (isinstance(counts := content.get("guesses"), dict) and "fail" in counts):
        return next(filter(None, (_totals_in(each, depth + 1) for each in content.values())), None)
    figures = [
        *(counts.get(key, 0) for key in [*"123456", "fail"]),
        content.get("currentStreak", 0),
        content.get("maxStreak", 0),
    ]
    if not all(re.fullmatch("[0-9]{1,6}", str(each)) for each in figures):
        raise InputError(say.BAD_TOTALS())
    *wins, losses, streak, best = map(int, figures)
    return Totals(tuple(wins), losses, streak, best) if sum(wins) + losses else None


def _unzipped(data: bytes) -> bytes:
    import zipfile  # late, as it is slow to load

    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            texts = [
                each
                for each in archive.infolist()
                if re.search(r"(?i)\.(txt|json|csv)$", each.filename)
                and "__MACOSX" not in each.filename
            ]
            if not texts:
                raise InputError(say.NO_TEXT_IN_ZIP())
            chat = max(texts, key=lambda each: ("chat" in each.filename.lower(), each.file_size))
            if chat.file_size > MOST_BYTES:
                raise InputError(say.TOO_BIG(megabytes=MOST_BYTES // 10**6))
            with archive.open(chat) as file:
                return file.read(MOST_BYTES)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise InputError(say.BROKEN_ZIP()) from None
