"""Frozen value classes.

The dataclasses module compiles code for every class, which would add about 48 ms to the launch.
"""

from typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Data:
    """Annotate fields as for a frozen dataclass."""

    _fields: ClassVar[tuple[str, ...]] = ()
    _known: ClassVar[frozenset[str]] = frozenset()
    _required: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        declared = cls.__annotations__.items()
        cls._fields += tuple(name for name, kind in declared if "ClassVar" not in str(kind))
        cls._known = frozenset(cls._fields)
        cls._required = frozenset(name for name in cls._fields if not hasattr(cls, name))

    def __init__(self, *values: Any, **named: Any) -> None:
        given = vars(self)
        given.update(zip(self._fields, values, strict=False), **named)
        if len(given) < len(values) + len(named):
            raise TypeError(f"{type(self).__name__} got too many values, or one field twice")
        if not self._required <= given.keys() <= self._known:
            missing, unknown = self._required - given.keys(), given.keys() - self._known
            problem = f"lacks {sorted(missing)}" if missing else f"has no field {sorted(unknown)}"
            raise TypeError(f"{type(self).__name__} {problem}")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._asdict() == other._asdict()

    def __hash__(self) -> int:
        return hash(tuple(self._asdict().values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"

    def _asdict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._fields}

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**self._asdict() | changes)
