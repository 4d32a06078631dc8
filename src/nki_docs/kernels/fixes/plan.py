"""Gives the findings of one file their edits, or else an example."""

import ast
import re
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from nki_docs.kernels.fixes import keywords, loops, names
from nki_docs.kernels.fixes.code import Code, Fix
from nki_docs.kernels.fixes.spots import Spot, Spots
from nki_docs.kernels.fixes.workshop import MANUAL_PORT, Workshop
from nki_docs.kernels.rules.operands import NEW
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static.files import Program
from nki_docs.records.findings import Finding

# The Beta 1 port is slow to import, and most files need none of it.
if TYPE_CHECKING:
    from nki_docs.kernels.fixes.beta1.file import Outcome
    from nki_docs.kernels.fixes.beta1.values import Obstacle

Fixer = Callable[[Workshop, Spot], Fix | None]
FIXERS: dict[str, tuple[Fixer, ...]] = {
    "argument-order": (keywords.earlier_order,),
    "deprecated": (
        names.renamed,
        names.partition_mark,
        keywords.changed_keyword,
        loops.counted_loop,
        loops.register_loop,
    ),
    "deprecated-alias": (names.renamed,),
    "integer-enum": (keywords.integer_enum,),
    "kernel-signature": (keywords.keyword_only,),
    "known-issue": (names.division,),
    "list-argument": (keywords.tuple_argument,),
    "memset-type": (keywords.whole_number,),
    "output-buffer": (keywords.output_buffer,),
    "removed-keyword": (keywords.changed_keyword,),
    "removed-symbol": (names.renamed, names.partition_mark, names.simulation, loops.counted_loop),
    "run-time-value": (loops.register_loop,),
    "string-buffer": (keywords.string_buffer,),
    "wrong-buffer": (keywords.staged_copy,),
}
_SIGNS_OF_BETA1 = ("missing-dst", "removed-symbol", "removed-keyword", "not-callable")
_OLD_NAMESPACE = "old-namespace"
_RENAMES = {"deprecated-alias", "integer-enum", "string-buffer"}  # fixed from their own statement alone
# A line that imports a name, or may give another meaning to one that those fixes write.
_BINDS = re.compile(r"\bimport\b|\brange\b(?!\()|\b(?:def|class) +range\b|\b(?:nki|nl|nisa|ncc)\b(?!\.)")
_MAY_BIND = ("import", "range", "nki", "nl", "nisa", "ncc")  # far quicker to look for than the pattern


def _focus(program: Program, findings: list[Finding]) -> list[int] | None:
    """The lines that matter, where the whole tree is not needed. Most files of a large library have only notes."""
    rules = {finding.rule for finding in findings}
    if program.cells or (rules - _RENAMES) & {*FIXERS, *_SIGNS_OF_BETA1, _OLD_NAMESPACE}:
        return None
    lines, binding = program.lines, set[int]()
    for word in _MAY_BIND:
        binding.update(number for number, line in enumerate(lines, 1) if word in line and _BINDS.search(line))
    return sorted({*binding, *(finding.line for finding in findings)})


class Plan:
    """`findings` have their edits. `obstacles` are findings too, which say why a function is left as it is."""

    def __init__(self, rules: Rulebook, program: Program, findings: list[Finding]) -> None:
        self.shop = Workshop(Code(program, _focus(program, findings)), rules)
        self.findings = list(findings)
        self.obstacles: list[Finding] = []
        self._spots = list(map(Spots(self.shop).of, findings))
        if rules.release.package != NEW:
            return
        if not self._port_file():
            self._port_functions()
        self._fix_singly()

    def _port_file(self) -> bool:
        """Whether the file still imports the old package for its kernels."""
        carriers = [place for place, finding in enumerate(self.findings) if finding.rule == _OLD_NAMESPACE]
        if not carriers:
            return False
        from nki_docs.kernels.fixes.beta1.file import port_file

        outcome = port_file(self.shop)
        errors = [place for place in carriers if self.findings[place].severity == "error"]
        self._attach(outcome, (errors or carriers)[0])
        if outcome.fix:
            self._cover(carriers, outcome.fix)
        return bool(outcome.fix or outcome.obstacles)

    def _port_functions(self) -> None:
        if self._signs:
            from nki_docs.kernels.fixes.beta1.file import port_function

            for function, places in self._signs.items():
                self._attach(port_function(self.shop, function), places[0])

    @cached_property
    def _signs(self) -> dict[ast.FunctionDef, list[int]]:
        """The findings that mark each function as written for Beta 1."""
        signs: dict[ast.FunctionDef, list[int]] = {}
        for place, spot in enumerate(self._spots):
            if spot and self._is_sign(spot) and (function := self.shop.outer_unit(spot.node)):
                signs.setdefault(function, []).append(place)
        return signs

    def _is_sign(self, spot: Spot) -> bool:
        """A keyword that went in a later release is no reason to read the function as Beta 1."""
        name = spot.ref.name if spot.ref else ""
        if spot.rule == "removed-keyword":
            return spot.param == "mask"
        if spot.rule == "removed-symbol":
            is_lowered = bool(self.shop.api.history(name)[1])  # it returns in a later release
            return is_lowered or name.endswith((".arange", ".mgrid", ".par_dim"))
        return spot.rule in _SIGNS_OF_BETA1

    def _attach(self, outcome: "Outcome", carrier: int) -> None:
        """One finding carries the edits. The others that they fix get only their safety."""
        path = self.findings[carrier].path
        self.obstacles += [self._finding(path, obstacle) for obstacle in outcome.obstacles]
        if outcome.fix is None:
            return
        self._give(carrier, outcome.fix)
        for node in (node for function in outcome.functions for node in self.shop.code.within(function)):
            if isinstance(node, ast.FunctionDef):
                self._cover(self._signs.get(node, []), outcome.fix)

    def _give(self, place: int, fix: Fix) -> None:
        edits = tuple(map(self.shop.code.edit, fix.patches))
        self.findings[place] = self.findings[place]._replace(edits=edits, safety=fix.safety)

    def _cover(self, places: list[int], fix: Fix) -> None:
        for place in places:
            self.findings[place] = self.findings[place]._replace(safety=fix.safety)

    def _finding(self, path: str, obstacle: "Obstacle") -> Finding:
        program = self.shop.code.program
        place = program.place(obstacle.node or program.module.body[0])
        message = obstacle.reason or "This depends on a statement that is not ported."
        finding = Finding(path, place.line, place.column, MANUAL_PORT, "note", message, cell=place.cell)
        example = self.shop.recipes.examples.get(obstacle.topic)
        # Each is a line to rewrite, so none is folded into another.
        return finding._replace(end_line=place.end_line, end_column=place.end_column, topic=str(place), example=example)

    def _fix_singly(self) -> None:
        for place, spot in enumerate(self._spots):
            if spot is None or self.findings[place].safety:
                continue
            if fix := self._fix_of(spot):
                self._give(place, fix)
            else:
                examples = self.shop.recipes.examples
                example = next((examples[topic] for topic in spot.topics if topic in examples), None)
                self.findings[place] = self.findings[place]._replace(example=example)

    def _fix_of(self, spot: Spot) -> Fix | None:
        imports = self.shop.imports
        for fixer in () if imports.unclear else FIXERS.get(spot.rule, ()):
            imports.needed, imports.spelt = {}, {}
            if fix := fixer(self.shop, spot):
                return fix if all(self._means_nki(alias, spot.node) for alias in imports.spelt) else None
        return None

    def _means_nki(self, alias: str, place: ast.AST) -> bool:
        """Not where a variable hides it, or only another function imports it."""
        if binders := self.shop.scopes.binders(alias, place):
            return any(isinstance(node, ast.alias) for node in binders)
        return not self.shop.imports.spelt[alias]
