"""Every event there is, for the tests that must leave none out."""

import ast
import inspect
import textwrap
from importlib import import_module
from pkgutil import walk_packages

from minespeak import events, wording
from minespeak.wording.beginnings import Introduction
from minespeak.wording.endings import Ending


def descendants(kind):
    return {found for child in kind.__subclasses__() for found in (child, *descendants(child))}


def all_events():
    """A base class with no `kind` is never announced itself."""
    for module in walk_packages(wording.__path__, f"{wording.__name__}."):
        import_module(module.name)
    return {kind for kind in descendants(events.Event) if hasattr(kind, "kind")}


def event_names():
    """Every value that a reply's `event` can have. The conversation itself gives "greeting"."""
    names = {"greeting", *(event.kind for event in all_events())}
    for event in descendants(events.Event):
        if method := vars(event).get("reported_as"):
            source = ast.parse(textwrap.dedent(inspect.getsource(method)))
            returns = (node for node in ast.walk(source) if isinstance(node, ast.Return))
            names.update(name for node in returns for name in _names_in(node.value))
    return names


def _names_in(expression):
    match expression:
        case ast.Constant(str(name)):
            return {name}
        case ast.IfExp(body=first, orelse=second):
            return _names_in(first) | _names_in(second)
        case ast.Attribute(ast.Attribute(attr="ending"), "value"):
            return {ending.value for ending in Ending}
        case ast.Attribute(ast.Attribute(attr="introduction"), "kind"):
            return {each.kind for each in (Introduction, *descendants(Introduction))}
        case ast.Attribute(attr="kind") | ast.Call(ast.Attribute(attr="reported_as")):
            return set()  # some event's own name, which is counted there
    raise AssertionError(f"cannot tell which names {ast.unparse(expression)} gives")
