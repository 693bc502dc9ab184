"""Sentences live in one place, whole, and get the values that they ask for."""

import ast
import re
from functools import cache
from importlib import import_module
from string import Formatter

from tests.conftest import ROOT
from tests.test_architecture import PACKAGE, modules
from wordelper_gui.wording import dates, foreign, numbers, page
from wordelper_gui.wording.sentence import Sentence

PROSE = re.compile(r"[A-Za-z']{2,},? [a-z']{2,}[ .,]|^[A-Z][a-z]+ [a-z]{2,}.*[.:?!…]$")
SOURCES = dict(modules()) | {
    name: (ROOT / PACKAGE / f"{name}.py").read_text("utf-8") for name in ("api", "__main__")
}
TREES = {
    name: ast.parse(source) for name, source in SOURCES.items() if not name.startswith("wording")
}


@cache
def imports_in(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]


def sentence_at(node, tree):
    """The Sentence that an expression such as say.UNDO names."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        for line in imports_in(tree):
            if line.module == f"{PACKAGE}.wording":
                for alias in line.names:
                    if alias.asname == node.value.id:
                        return getattr(import_module(f"{line.module}.{alias.name}"), node.attr)
    return None


def gaps(sentence):
    fields = (
        name
        for text in (sentence.text, sentence.plural)
        for _, name, _, _ in Formatter().parse(text)
    )
    return set(filter(None, fields)) | ({"count"} if sentence.plural else set())


def prose_in(tree):
    unspoken = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    keys = (c.args[0] for c in calls if getattr(c.func, "id", "") == "Button" and c.args)
    unspoken |= {id(part) for key in keys for part in ast.walk(key)}
    strings = (
        n for n in ast.walk(tree) if isinstance(n, ast.Constant) and isinstance(n.value, str)
    )
    return [n.value for n in strings if id(n) not in unspoken and PROSE.search(n.value)]


def test_no_sentence_is_written_anywhere_else():
    assert prose_in(ast.parse('note(f"Row {n} may be wrong.")'))
    assert {name: found for name, tree in TREES.items() if (found := prose_in(tree))} == {
        "platform.systems": ["on run argv", 'display alert "']  # AppleScript
    }


def test_every_call_fills_the_gaps_and_every_sentence_is_used():
    used = set()
    for name, tree in TREES.items():
        for node in ast.walk(tree):
            used.add(id(sentence_at(node, tree)))
            if isinstance(node, ast.Call):
                either = node.func
                for each in (
                    (either.body, either.orelse) if isinstance(either, ast.IfExp) else (either,)
                ):
                    if sentence := sentence_at(each, tree):
                        assert {word.arg for word in node.keywords} == gaps(sentence), (
                            name,
                            sentence,
                        )
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "web/src/page").rglob("*.ts*"))
    used |= {id(getattr(page, name)) for name in re.findall(r"\bsay\.([A-Z_]+)", scripts)}
    used |= {id(page.DESCRIPTION), id(page.NEEDS_SCRIPTS)}  # the build puts these in index.html
    used |= {id(foreign.BUSY), id(numbers.PER_CENT), id(dates.DAY)}  # by the functions beside them
    topics = (import_module(f"{PACKAGE}.{name}") for name in SOURCES if name.startswith("wording"))
    every = [
        (n, each)
        for topic in topics
        for n, each in vars(topic).items()
        if isinstance(each, Sentence)
    ]
    assert len(every) > 300
    assert [name for name, each in every if id(each) not in used] == []
