"""Records to and from plain JSON values, driven by their annotations."""

from types import UnionType
from typing import Any, TypeVar

T = TypeVar("T")


def encode(value: Any) -> Any:
    """Fields at their default are left out, so that adding one changes no stored byte."""
    if hasattr(value, "_fields"):
        defaults = value._field_defaults
        fields = zip(value._fields, value, strict=True)
        return {name: encode(item) for name, item in fields if name not in defaults or item != defaults[name]}
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    return value


def decode(record: type[T], data: Any) -> T:
    """Raises KeyError for an unknown field and TypeError for a missing one."""
    hints = record.__annotations__
    return record(**{name: _decode_field(hints[name], value) for name, value in data.items()})


def _decode_field(hint: Any, value: Any) -> Any:
    if not isinstance(value, dict | list):
        return value
    if isinstance(hint, UnionType) or type(None) in getattr(hint, "__args__", ()):
        hint = hint.__args__[0]
    if isinstance(value, dict):
        return decode(hint, value)
    return tuple(_decode_field(hint.__args__[0], item) for item in value)
