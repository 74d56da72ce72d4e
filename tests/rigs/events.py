"""Every event there is, for the tests that must leave none out."""

from importlib import import_module
from pkgutil import walk_packages

from minespeak import events, wording


def descendants(kind):
    return {found for child in kind.__subclasses__() for found in (child, *descendants(child))}


def all_events():
    """A base class with no `kind` is never announced itself."""
    for module in walk_packages(wording.__path__, f"{wording.__name__}."):
        import_module(module.name)
    return {kind for kind in descendants(events.Event) if hasattr(kind, "kind")}
