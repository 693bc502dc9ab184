"""The languages, real games and default settings to choose from."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.platform.interface import ShippedData
from wordelper_gui.storage.shipped.language import Language
from wordelper_gui.storage.shipped.real_game import RealGame
from wordelper_gui.storage.shipped.words import shipped_slurs


@dataclass(frozen=True, eq=False)
class Catalogue:
    languages: Mapping[str, Language]
    games: Mapping[str, RealGame]
    defaults: Mapping[str, Any]
    defaults_text: str  # with its comments, to start the user's file from
    slurs: Mapping[str, list[str]]  # by shipped language
    _alphabets: dict[tuple[str, bool], Alphabet] = field(default_factory=dict, init=False)

    @classmethod
    def read(cls, shipped: ShippedData) -> "Catalogue":
        languages = {
            code: Language(code, frequencies=_letter_shares(shipped, code), **described)
            for code, described in _described(shipped, "settings/languages")
        }
        games = [RealGame(code, **each) for code, each in _described(shipped, "settings/games")]
        games.sort(key=lambda game: game.order)
        text = shipped.read("settings/defaults.toml").decode().replace("\r\n", "\n")
        defaults = {name: value for name, value in tomllib.loads(text).items() if name != "format"}
        slurs = {code: shipped_slurs(shipped, code) for code in languages}
        return cls(languages, {game.code: game for game in games}, defaults, text, slurs)

    def with_languages(self, own: Mapping[str, Language]) -> "Catalogue":
        return replace(self, languages={**self.languages, **own})

    def alphabet(self, code: str, *, keep_accents: bool) -> Alphabet:
        if (code, keep_accents) not in self._alphabets:
            self._alphabets[code, keep_accents] = self._alphabet(code, keep_accents)
        return self._alphabets[code, keep_accents]

    def _alphabet(self, code: str, keep_accents: bool) -> Alphabet:
        alphabet = self.languages[code].alphabet(keep_accents)
        # A slur is one with its accents or without.
        plain = self.languages[code].alphabet(keep_accents=False)
        slurs = "\n".join(self.slurs.get(code, ()))
        return replace(
            alphabet, slurs=frozenset(f"{alphabet.fold(slurs)}\n{plain.fold(slurs)}".split())
        )

    def suits(self, game: RealGame, values: Mapping[str, Any]) -> bool:
        """Whether these settings could be that game, perhaps with house rules."""
        names = ["language", "boards"]
        names += ["accents"] if self.languages[game.settings["language"]].accents else []
        return all(game.settings[name] == values[name] for name in names)

    def games_like(self, values: Mapping[str, Any]) -> list[RealGame]:
        """The game chosen by name, or else those that these settings suit."""
        if values["game"]:
            return [self.games[values["game"]]]
        return [g for g in self.games.values() if not g.has_own_rules and self.suits(g, values)]

    def real_game(self, values: Mapping[str, Any]) -> RealGame | None:
        """The game chosen by name, or else the one that these settings amount to."""
        alike = self.games_like(values)
        same = (
            g for g in alike if values["game"] or g.settings["colouring"] == values["colouring"]
        )
        return next(same, None)


def _described(shipped: ShippedData, folder: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for name in shipped.names_in(folder):
        if name.endswith(".toml"):
            yield (
                name.removesuffix(".toml"),
                tomllib.loads(shipped.read(f"{folder}/{name}").decode()),
            )


def _letter_shares(shipped: ShippedData, code: str) -> dict[str, float]:
    return tomllib.loads(shipped.read(f"frequencies/{code}/letters.toml").decode())["letters"]
