"""What a signature shows about how its symbol is called."""

from nki_docs.records.names import MODULE_ALIASES
from nki_docs.records.stored import Symbol


def takes_dst_first(symbol: Symbol) -> bool:
    """Whether it is an instruction that writes into `dst`, where Beta 1 returned the result."""
    is_instruction = symbol.name.startswith(f"{MODULE_ALIASES['nisa']}.")
    return is_instruction and bool(symbol.params and symbol.params[0].name == "dst")
