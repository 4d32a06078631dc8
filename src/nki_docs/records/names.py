"""How NKI's modules and error codes are spelt."""

OLD_PACKAGE = "neuronxcc.nki"
# The names under which the official docs import each module.
MODULE_ALIASES = {"nl": "nki.language", "nisa": "nki.isa", "ncc": "nki.collectives"}
TENSOR_CLASS = "nki.language.NkiTensor"
COMPILER_PREFIX = "NCC_"
RUNTIME_PREFIX = "NRT_"
# The tiers of a name that opens an entry: its whole id, a short form, the end of a page's id, a member of a class.
FULL, SHORT, PAGE, MEMBER = range(4)


def qualified(name: str) -> str:
    """`nl.add` and `neuronxcc.nki.language.add` are both `nki.language.add`. Any other name is left as it is."""
    for short, module in (*MODULE_ALIASES.items(), (OLD_PACKAGE, "nki")):
        if name.lower().startswith(f"{short}."):
            return module + name[len(short) :]
    return name


def abbreviated(name: str) -> str:
    """`nki.language.add` as kernels write it: `nl.add`."""
    for short, module in MODULE_ALIASES.items():
        if name.startswith(f"{module}."):
            return short + name[len(module) :]
    return name


def is_compiler_code(name: str) -> bool:
    """Such as `NCC_EVRF013`."""
    return name.startswith(COMPILER_PREFIX)


def is_runtime_status(name: str) -> bool:
    """Such as `NRT_RESOURCE`."""
    return name.startswith(RUNTIME_PREFIX)


def is_code(name: str) -> bool:
    """Whether it is a compiler code or a runtime status."""
    return is_compiler_code(name) or is_runtime_status(name)


def bare_code(name: str) -> str:
    """A code without its prefix: `EVRF013`, `RESOURCE`."""
    return name.partition("_")[2] if is_code(name) else name
