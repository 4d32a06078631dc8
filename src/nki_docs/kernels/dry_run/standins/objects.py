"""`nl.NKIObject`, the base of the classes that a kernel defines."""

import inspect
from typing import Any


class NKIObject:
    """From 2.33 on, classes follow Python's own rules."""

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)


class CompiledObject(NKIObject):
    """Until 2.32 the compiler read a class itself: each attribute is a field, and one with no default is None."""

    def __init_subclass__(cls) -> None:
        fields = inspect.get_annotations(cls)
        for name, value in vars(cls).items():
            is_plain = not name.startswith("_") and not hasattr(value, "__get__") and type(value).__hash__ is not None
            if is_plain and not isinstance(value, type):
                fields.setdefault(name, Any)
        cls.__annotations__ = fields
        for name in fields:
            if not hasattr(cls, name):
                setattr(cls, name, None)

    def __init__(self, *values: Any, **fields: Any) -> None:
        names = list(inspect.get_annotations(type(self)))
        if len(values) > len(names):
            raise TypeError(f"{type(self).__name__} has {len(names)} fields, and got {len(values)} values")
        defaults = {name: getattr(type(self), name, None) for name in names}
        super().__init__(**{**defaults, **dict(zip(names, values, strict=False)), **fields})
        if finish := getattr(self, "__post_init__", None):
            finish()

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    __hash__ = object.__hash__
