"""Scopes, and the chips on which a point in the code is reached."""

import ast
from typing import NamedTuple

from nki_docs.kernels.rules.operands import Chips, Const
from nki_docs.kernels.static.lists import may_change
from nki_docs.kernels.static.values import PROBE, ListValue, Test, Value, merge

Names = dict[str, Value]


class Reach(NamedTuple):
    """The chips on which a point may be reached, and surely is, once its function is called."""

    may: Chips
    must: Chips
    probing: bool = False  # the code here is chosen by which NKI is installed

    def given(self, test: Test, outcome: bool) -> "Reach":
        can, cannot = (test.true, test.false) if outcome else (test.false, test.true)
        return Reach(self.may & can, self.must - cannot, self.probing or test.probe)

    def only_on(self, chips: Chips) -> "Reach":
        return Reach(self.may & chips, self.must & chips, self.probing)

    def perhaps(self) -> "Reach":
        return Reach(self.may, frozenset(), self.probing)

    def never(self) -> "Reach":
        return Reach(frozenset(), frozenset(), self.probing)


def as_test(value: Value, chips: Chips) -> Test:
    if isinstance(value, Test):
        return value
    if isinstance(value, Const):
        return Test(chips, frozenset()) if value.value else Test(frozenset(), chips)
    return Test(chips, chips, value is PROBE)


class Caller(NamedTuple):
    """The call from which a function is being read with known arguments, in a function read for any."""

    scope: "Scope"
    must: Chips  # on which that function surely makes the call
    path: str
    node: ast.AST  # the call, or the kernel whose defaults are tried


class Scope:
    """A module or a function."""

    def __init__(self, node: ast.AST, parent: "Scope | None", reach: Reach, caller: Caller | None = None) -> None:
        self.node, self.parent, self.reach, self.caller = node, parent, reach, caller
        self.names: Names = {}
        # An inner function runs at some later time, so it sees only what every binding of a name agrees on.
        self.settled: Names = {}
        self.aliases: set[str] = set()  # names that an import of NKI bound last
        self.returned: Chips = frozenset()
        self.skipped: Chips = frozenset()  # left by `break` or `continue`
        self.callees: list[tuple[ast.AST, Reach]] = []
        self.results: list[Value] = []
        self.uses_device = False
        self.issues_instructions = False  # of the `nki` package
        self.computes_on_input = False
        self.returns_hbm = False
        self._lost_track_of_psum = False

    @property
    def outermost(self) -> "Scope":
        """The function at the top of the module on whose behalf this one is read."""
        top = self.caller.scope if self.caller else self
        scope = top.parent
        while scope and not isinstance(scope.node, ast.Module):
            top, scope = scope, scope.parent
        return top

    @property
    def lost_track_of_psum(self) -> bool:
        """Whether some matmul there writes to a tile that was not followed, which may be any."""
        return self.outermost._lost_track_of_psum

    def lose_track_of_psum(self) -> None:
        self.outermost._lost_track_of_psum = True

    def bind(self, name: str, value: Value) -> None:
        self.aliases.discard(name)
        self.names[name] = value
        self.settled[name] = merge(self.settled[name], value) if name in self.settled else value

    def as_of(self, aliases: Names) -> "Scope":
        """A notebook may import `nl` anew for each kernel, and then a function sees the import above it."""
        view = Scope(self.node, self, self.reach)
        view.settled = {name: value for name, value in aliases.items() if value and name in self.aliases}
        return view

    def find(self, name: str, default: Value = None) -> Value:
        if name in self.names:
            return self.names[name]
        scope = self.parent
        while scope:
            if name in scope.settled:
                value = scope.settled[name]
                # Any function may change a list of the module.
                return ListValue(None) if type(value) is ListValue and not scope.parent else value
            scope = scope.parent
        return default

    def join(self, ends: list[tuple[Names, Reach]], before: Reach) -> None:
        """Goes on after branches. A name that only some bind can be read only after those."""
        live = [end for end in ends if end[1].may] or ends
        self.names = names = live[0][0]
        for other, _ in live[1:]:
            for name, value in other.items():
                if names.setdefault(name, value) is not value:
                    may_change(names[name], value)
                    names[name] = merge(names[name], value)
        may = frozenset().union(*(reach.may for _, reach in ends))
        # After `if hasattr(...): return`, the rest is the other branch.
        probing = before.probing or (len(live) < len(ends) and live[0][1].probing)
        self.reach = Reach(may, (before.must & may) - self.returned - self.skipped, probing)
