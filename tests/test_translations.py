"""Every language says all that English does, with the same parameters."""

import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from hukum.catalogue import LOCALES

CLIENT = Path(__file__).parents[1] / "web" / "src"
LANGUAGES = sorted(folder.name for folder in LOCALES.iterdir() if folder.name != "en")
PLURALS = {"zero", "one", "two", "few", "many", "other"}
# English varies its sentences by these for the sake of its own grammar.
GRAMMAR = {"game", "you", "count", "tied"}


class Uses(Visitor):
    """The parameters that a message shows or chooses by, and the cases that it tells apart."""

    def __init__(self, pattern, messages):
        self.shown, self.chosen_by, self.cases, self.messages = set(), set(), set(), messages
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.shown.add(node.id.name)

    def visit_MessageReference(self, node):
        self.visit(
            self.messages[node.id.name + (f".{node.attribute.name}" if node.attribute else "")]
        )

    def visit_SelectExpression(self, node):
        name = node.selector.id.name
        self.chosen_by.add(name)
        keys = {getattr(each.key, "name", None) or each.key.value for each in node.variants}
        if name not in GRAMMAR and name != "place":
            self.cases |= {(name, key) for key in keys - PLURALS}
        self.visit(node.variants)


@cache
def messages(language):
    found = {}
    for path in (LOCALES / language).glob("*.ftl"):
        for entry in FluentParser(with_spans=False).parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{path.name}: {entry.content}"
            if isinstance(entry, ast.Message):
                name = entry.id.name
                parts = {f"{name}.{each.id.name}": each.value for each in entry.attributes}
                parts |= {name: entry.value} if entry.value else {}
                assert not parts.keys() & found.keys(), f"{name} is written twice"
                found |= parts
    return found


def test_the_client_offers_every_language_that_has_a_catalogue():
    offered = re.findall(r'code: "(\w+)"', (CLIENT / "text/languages.ts").read_text("utf-8"))
    assert sorted(offered) == sorted(["en", *LANGUAGES])


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_missing_or_left_over(language):
    assert sorted(messages("en").keys() ^ messages(language).keys()) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_parameter_or_case_is_missing_or_made_up(language):
    faults = {}
    for name in messages("en").keys() & messages(language).keys():
        english, own = (Uses(messages(each)[name], messages(each)) for each in ("en", language))
        missing = (english.shown - own.shown) | (english.cases - own.cases)
        made_up = (own.shown | own.chosen_by) - english.shown - english.chosen_by
        if missing or made_up:
            faults[name] = {"missing": missing, "made up": made_up}
    assert faults == {}


def test_english_writes_a_trick_through_its_term_so_that_it_can_be_a_book():
    class Words(Visitor):
        text = ""

        def visit_TextElement(self, node):
            self.text += f" {node.value}"

    def says_trick(pattern):
        (words := Words()).visit(pattern)
        return re.search(r"\btricks?\b", words.text, re.I)

    spelled_out = {name for name, pattern in messages("en").items() if says_trick(pattern)}
    about_the_word = {"books", "question-book.answer"}
    assert spelled_out == about_the_word | {"preset-callbreak.detail", "question-same.answer"}


def test_every_message_that_the_client_names_exists():
    sources = [path for path in CLIENT.rglob("*") if path.suffix in (".ts", ".svelte")]
    text = "".join(path.read_text("utf-8") for path in sources)
    named = set(re.findall(r'\bt\(\s*"([\w.-]+)"', text))
    assert len(named) > 200
    assert sorted(named - messages("en").keys()) == []
