"""A language's letters: their case, their folds, and how typed text becomes tiles."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from wordelper_gui.engine.errors import InputError
from wordelper_gui.wording import rules as say
from wordelper_gui.wording.foreign import in_our_words
from wordelper_gui.wording.sentence import quoted

LENGTHS = range(3, 13)
MASK = "*"
MOST_LETTERS = 250  # a letter's number fits in a byte
# Greek and Hebrew write some letters another way at the end of a word. The tile is the same.
FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
APOSTROPHE = "'"  # a tile in Ukrainian
_AT_THE_END = {usual: final for final, usual in FINAL_FORMS.items()}
_IN_GREEK_CAPITALS = str.maketrans("άέήίόύώΐΰ", "αεηιουωϊϋ")


def without_final_forms(text: str) -> str:
    for final, usual in FINAL_FORMS.items():
        text = text.replace(final, usual)
    return text


def script_of(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


def with_final_form(word: str) -> str:
    return word[:-1] + _AT_THE_END.get(word[-1:], word[-1:])


@dataclass(frozen=True)
class Alphabet:
    letters: str
    folds: Mapping[str, str] = field(default_factory=dict)  # á to a, or · to nothing
    frequencies: Mapping[str, int] = field(default_factory=dict)  # per cent × 10
    slurs: frozenset[str] = field(default=frozenset(), repr=False)  # folded
    own_capitals: Mapping[str, str] = field(default_factory=dict)  # İ for i, in Turkish
    code_pages: tuple[str, ...] = ()  # what its letters are saved in, besides Unicode

    @property
    def is_right_to_left(self) -> bool:
        return unicodedata.bidirectional(self.letters[-1:] or "a") in ("R", "AL")

    @property
    def spells_sums(self) -> bool:
        return "=" in self.letters

    def lower_case(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        # Python lowers İ to two characters.
        for letter, capital in (*self.own_capitals.items(), ("i", "İ")):
            text = text.replace(capital, letter)
        return text.lower()

    def masked(self, word: str) -> str:
        """As it is shown in lower case. Of a slur, only the first letter is."""
        return word[0].ljust(len(word), MASK) if word in self.slurs else word

    def nearly_a_slur(self, text: str) -> bool:
        """It starts as one does, and differs in one place at most."""
        alike = (slur for slur in self.slurs if len(slur) == len(text) and slur[0] == text[0])
        return any(sum(a != b for a, b in zip(slur, text, strict=True)) <= 1 for slur in alike)

    def capitals(self, word: str) -> str:
        """As it is shown. Hebrew has no capitals to hide its final forms."""
        word = self.masked(word)
        return self.each_capital(with_final_form(word) if len(word) > 1 else word)

    def each_capital(self, word: str) -> str:
        """For letters that need not be a whole word. One character per tile, so ß stays ß."""
        word = self.masked(word)
        for letter, capital in self.own_capitals.items():
            word = word.replace(letter, capital)
        if len(upper := word.upper()) == len(word):
            return upper
        return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)

    def written_in_capitals(self, spelling: str) -> str:
        """Greek capitals take no accents, unless those are tiles."""
        written = self.lower_case(spelling)
        return self.capitals(
            written.translate(_IN_GREEK_CAPITALS) if "ά" in self.folds else written
        )

    def fold(self, text: str) -> str:
        """The text with one character for each tile."""
        folded = without_final_forms(self.lower_case(text))
        for spelling, plain in self.folds.items():
            folded = folded.replace(spelling, plain)
        return folded

    def could_spell(self, folded: str) -> bool:
        """Whether a list's entry is a word. A user's list may bring letters of its own."""
        if self.spells_sums:
            return "=" in folded and not folded.strip(self.letters)
        if APOSTROPHE in folded[1:-1] and APOSTROPHE in self.letters:
            folded = folded[0] + folded[1:-1].replace(APOSTROPHE, "") + folded[-1]
        return folded.isalpha()

    def word(self, text: str, length: int) -> str:
        word = self.fold(text.strip())
        text = self.masked(word) if word in self.slurs else text
        self.check_letters(word, text)
        if len(word) != length:
            raise InputError(
                say.WRONG_LENGTH(word=self.quoted(text), count=len(word), length=length)
            )
        return word

    def check_letters(self, tiles: str, text: str) -> None:
        """A letter of another script is named as such, since it may look like one of ours."""
        for letter in tiles:
            if letter not in self.letters:
                named, script = quoted(letter), script_of(letter)
                if letter.isalpha() and script not in map(script_of, self.letters):
                    named = say.LETTER_OF_SCRIPT(script=in_our_words(script.title()), letter=named)
                raise InputError(say.NOT_A_LETTER(word=quoted(text), letter=named))

    def quoted(self, text: str) -> str:
        """With its tiles, where their number would puzzle."""
        tiles = self.fold(text.strip())
        if len(tiles) == len(self.lower_case(text.strip())):
            return quoted(text)
        return say.AS_TILES(word=quoted(text), tiles=quoted(self.each_capital(tiles)))
