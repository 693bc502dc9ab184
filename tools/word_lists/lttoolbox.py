"""Reads the lemmas of one of Apertium's compiled generators."""

import io

MAIN_SECTION = "main@standard"  # the others hold patterns, such as numbers and addresses
Arcs = list[list[tuple[int, int]]]  # for each state: its pairs of symbols, and where they lead


def lemmas(data: bytes, longest: int) -> set[str]:
    """A generator's input is a lemma and then its tags, whose symbols are negative."""
    stream = _Stream(data)
    stream.features(b"LTTB")
    stream.text()  # the alphabet
    tags = [stream.text() for _ in range(stream.number())]
    inputs = [(stream.number() - len(tags), stream.number())[0] for _ in range(stream.number())]
    sections = {stream.text(): stream.transducer() for _ in range(stream.number())}
    start, arcs = sections[MAIN_SECTION]
    found, reached, waiting = set(), set(), [(start, "")]
    while waiting:
        state, word = step = waiting.pop()
        if step not in reached:
            reached.add(step)
            for pair, target in arcs[state]:
                if (symbol := inputs[pair]) < 0:
                    found.add(word)
                elif symbol == 0:
                    waiting.append((target, word))
                elif len(word) < longest and chr(symbol).islower():
                    waiting.append((target, word + chr(symbol)))
    return found


class _Stream(io.BytesIO):
    def number(self) -> int:
        """The top two bits say how many more bytes follow."""
        first = self.read(1)[0]
        return int.from_bytes(bytes([first & 0x3F]) + self.read(first >> 6))

    def text(self) -> str:
        return "".join(chr(self.number()) for _ in range(self.number()))

    def features(self, mark: bytes) -> None:
        if self.read(12) != mark + bytes(8):
            raise ValueError("Only unweighted lttoolbox files can be read.")

    def transducer(self) -> tuple[int, Arcs]:
        self.features(b"LTTD")
        start = self.number()
        for _ in range(self.number()):
            self.number()  # a final state
        arcs: Arcs = [[] for _ in range(self.number())]
        for state, own in enumerate(arcs):
            pair = 0
            for _ in range(self.number()):
                pair += self.number()
                own.append((pair, (state + self.number()) % len(arcs)))
        return start, arcs
