"""Finds the releases in which each example of the corpus passes `check`, for `index/examples.json`."""

import re
from pathlib import Path

from nki_docs.context import Context, make_context
from nki_docs.corpus.availability import Availability
from nki_docs.corpus.examples import example_key, examples
from nki_docs.corpus.facts import Facts
from nki_docs.corpus.pages import read_entries
from nki_docs.kernels.static.run import check_source
from nki_docs.records.findings import Finding
from nki_docs.records.names import MODULE_ALIASES, TENSOR_CLASS
from nki_docs.records.ranges import range_of

# An example is still right where all that it uses is merely on the way out.
_TOLERATED = ("deprecated", "known-issue")


def objections(context: Context, code: str) -> list[Finding]:
    """Why an example does not fit a release. It may take the usual imports for granted."""
    package = context.release.package
    modules = [f"{module.replace('nki', package, 1)} as {short}" for short, module in MODULE_ALIASES.items()]
    used = [module for module in (f"{package} as nki", *modules) if f"{module.split()[-1]}." in code]
    prelude = f"import {', '.join(used)}\n" if used else ""
    findings = check_source(context, prelude + code, "example.py", ()).findings
    return [
        item
        for item in findings
        if item.severity == "error" or (item.severity == "warning" and item.rule not in _TOLERATED)
    ]


def example_ranges(root: Path) -> dict[str, str]:
    """The store of this install must hold the checkout's facts. An example that fits every release has no range."""
    facts = Facts(root / "corpus")
    names = Availability(facts)
    wanted: dict[str, tuple[str, str]] = {}
    for entry in read_entries(root / "corpus", facts):
        if entry.code:
            wanted[example_key(entry.code)] = (entry.code, "")
        for example in (example for section in entry.sections for example in examples(section.text)):
            if not example.is_labelled:
                wanted[example.key] = (example.code, example.options.get("target", ""))
    fitting: dict[str, set[str]] = {key: set() for key in wanted}
    for sdk in names.known:
        for key, (code, target) in wanted.items():
            if not _calls_a_later_method(code, sdk, names) and not objections(make_context(sdk, target or None), code):
                fitting[key].add(sdk)
    return {
        key: "" if len(sdks) == len(names.known) else range_of(sdks, names.known, open_ended=True)
        for key, sdks in fitting.items()
    }


def _calls_a_later_method(code: str, sdk: str, names: Availability) -> bool:
    """`check` cannot tell that a name which a fragment never binds is a tensor. In host code it may be another's."""
    if sdk not in names.current or re.search(r"\b(?:torch|np|jnp)\.", code):
        return False
    called = re.findall(r"(\w+|[\])])\.(\w+)\(", code)
    methods = [f"{TENSOR_CLASS}.{method}" for owner, method in called if owner not in MODULE_ALIASES]
    return any(sdk in names.awaiting(names.usable(method)) for method in methods)
