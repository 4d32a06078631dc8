"""Flags official examples that are written in an older API than their release's."""

import re
from collections.abc import Iterable, Iterator

from nki_docs.records.names import MODULE_ALIASES, OLD_PACKAGE, qualified
from nki_docs.records.signatures import takes_dst_first
from nki_docs.records.stored import Release, Symbol

FLAG = "# nki-docs: outdated for SDK"
_OLD_IMPORT = re.compile(r"^\s*(?:(?:import|from) +neuronxcc\.nki\b|from +neuronxcc +import +nki\b)", re.MULTILINE)
_MODULE = "|".join([*MODULE_ALIASES, r"nki(?:\.\w+)?"])
_USE = re.compile(rf"(?P<kept>(?:=|\breturn) *)?(?<![\w.])(?P<module>{_MODULE})\.(?P<name>\w+)")


class Outdated:
    """`retired` holds the names that earlier releases had and this one lacks."""

    def __init__(self, release: Release, symbols: Iterable[Symbol], retired: Iterable[str]) -> None:
        self._release, self._retired = release, set(retired)
        self._writers = {symbol.name for symbol in symbols if takes_dst_first(symbol)}

    def annotate(self, code: str) -> str:
        """The flag is a comment in the example, so that no excerpt or copy loses it."""
        faults = list(dict.fromkeys(self._faults(re.sub(r"#.*", "", code))))
        more = "; and more" * (len(faults) > 3)
        return f"{FLAG} {self._release.sdk}: {'; '.join(faults[:3])}{more}\n{code}" if faults else code

    def _faults(self, code: str) -> Iterator[str]:
        if self._release.package != OLD_PACKAGE and _OLD_IMPORT.search(code):
            yield f"imports {OLD_PACKAGE}"
        for use in _USE.finditer(code):
            written = f"{use['module']}.{use['name']}"
            name = qualified(written)
            if name in self._retired:
                yield f"{written} is no longer documented"
            elif name in self._writers and _lacks_dst(code[use.end() :], bool(use["kept"])):
                yield f"calls {written} without dst"


def _lacks_dst(rest: str, result_is_kept: bool) -> bool:
    """Examples often do not parse, so this reads the text from a call's opening bracket on."""
    if not rest.startswith("("):
        return False
    depth, arguments = 0, ""
    for char in rest:
        depth += (char in "([{") - (char in ")]}")
        if not depth:
            break
        arguments += char * (depth == 1)
    if re.search(r"\bdst\b|\*\*", arguments):
        return False
    return result_is_kept or bool(re.match(r"\(\s*\w+ *=", arguments) and "..." not in arguments)
