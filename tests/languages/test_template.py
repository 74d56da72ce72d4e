"""The template holds every message in the source."""

import ast
from collections import defaultdict

from minespeak.base.messages import slots_in
from tools import catalogues

TREES = {path: ast.parse(path.read_text("utf-8")) for path in catalogues.SOURCE.rglob("*.py")}


def calls(*names):
    return [
        (f"{path.name}:{node.lineno}", node)
        for path, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names
    ]


def written():
    """Each message as its place, context, English forms and call."""
    for place, call in calls(*catalogues.KEYWORDS):
        literals = call.args[: len(catalogues.KEYWORDS[call.func.id])]
        assert all(isinstance(literal, ast.Constant) for literal in literals), place
        texts = [literal.value for literal in literals]
        yield place, texts.pop(0) if call.func.id.endswith("_in") else None, tuple(texts), call


def test_the_template_is_fresh():
    fresh = catalogues.as_po(catalogues.extracted())
    assert catalogues.TEMPLATE.read_bytes() == fresh, "run python -m tools.catalogues"


def test_babel_misses_no_message():
    template = catalogues.extracted()
    assert [p for p, context, forms, _ in written() if not template.get(forms[0], context)] == []


def test_no_words_serve_both_as_a_plural_and_as_something_else():
    uses = defaultdict(set)
    for _, context, forms, _ in written():
        uses[context, forms[0]].add(forms)
    assert [forms for forms in uses.values() if len(forms) > 1] == []


def test_every_slot_is_given_a_value():
    for place, _, forms, call in written():
        given = {keyword.arg for keyword in call.keywords} | ({"count"} if forms[1:] else set())
        assert None in given or slots_in(" ".join(forms)) <= given, place


def test_no_error_is_raised_with_bare_english():
    bare = (ast.Constant, ast.JoinedStr, ast.BinOp)
    assert [p for p, call in calls("MinespeakError") if isinstance(call.args[0], bare)] == []
