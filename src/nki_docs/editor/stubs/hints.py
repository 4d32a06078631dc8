"""What stubs need and signatures do not say, from corpus/facts/typing.yaml."""

import json
from fnmatch import fnmatchcase
from typing import NamedTuple

from nki_docs.catalog.catalog import Catalog

TENSOR = "tensor"


class Hints(NamedTuple):
    """The file explains each field."""

    types: dict[str, list[str]]
    tensor_constructor: str
    tensor_listed_since: str
    bases: dict[str, str]
    subscripted: list[str]
    arithmetic: list[str]
    objects: list[str]
    aliases: list[str]
    decorators: list[str]
    unlisted_modules: dict[str, str]
    available_modules: list[str]

    def type_of(self, name: str) -> str:
        """What a call of the symbol returns, or what it holds."""
        for kind, patterns in self.types.items():
            if any(fnmatchcase(name, pattern) for pattern in patterns):
                return kind
        return "Any"


def read_hints(catalog: Catalog) -> Hints:
    return Hints(**json.loads(catalog.bundled.blob("typing") or b"{}"))
