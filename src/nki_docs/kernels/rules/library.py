"""The rule on calls of NKI Library kernels."""

from nki_docs.kernels.rules.api import Api
from nki_docs.kernels.rules.breach import Breach, breach
from nki_docs.records.stored import Symbol

LIBRARY = "nkilib"


def library_function(api: Api, imported: str) -> Symbol | None:
    """The documented function that an import means.

    The docs and the package spell many paths differently, so a function is known by its own name, with the
    folder that holds it. A name that several share there is left alone.
    """
    *path, name = imported.split(".")
    meant = []
    for symbol in api.library.get(name, ()):
        module = symbol.module or symbol.name.rpartition(".")[0]
        if imported in (symbol.name, f"{module}.{name}"):
            return symbol
        if module.split(".")[:3] == path[:3]:
            meant.append(symbol)
    return meant[0] if len(meant) == 1 else None


def library_breach(api: Api, misfit: Breach) -> Breach | None:
    """A call that does not fit the documented signature, which trails the code too often for an error."""
    row = api.requirement(LIBRARY, "library-call")
    return row and breach("library-call", f"{misfit.message} {row.doubt}", *misfit.sources, param=misfit.param)
