"""Collects what the rules find in one file."""

import ast
from collections.abc import Callable
from typing import NamedTuple

from nki_docs.kernels.rules.breach import Breach
from nki_docs.kernels.rules.call import Site
from nki_docs.kernels.rules.operands import Chips, Ref
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static.flow import Caller, Reach, Scope
from nki_docs.kernels.static.syntax import Block
from nki_docs.kernels.static.values import Value
from nki_docs.records.findings import Severity


class Role(NamedTuple):
    """What all the files show a function to be."""

    device: bool  # it is compiled, not run by Python
    parsed: bool  # the compiler of the `nki` package reads it
    entry: bool  # a kernel that no other device code calls
    launched: bool  # Python code calls it
    sure: bool  # a kernel surely reaches it, on the target


Judge = Callable[[Role], Severity | None]


class Fault(NamedTuple):
    """A breach at a place. `judge` gives its severity once the role is known, or None to drop it."""

    node: ast.AST
    breach: Breach
    judge: Judge | None
    scope: Scope
    statement: ast.stmt | None
    topic: str | None  # see `Finding.topic`
    caller: Caller | None  # the call whose arguments bring it about


class Review:
    """What is known of one file as it is read."""

    def __init__(self, rules: Rulebook, module: ast.Module, path: str) -> None:
        self.rules, self.module, self.path = rules, module, path
        self.scope = Scope(module, None, Reach(rules.all_chips, rules.all_chips))
        self.scopes: dict[ast.AST, Scope] = {module: self.scope}
        self.statement: ast.stmt | None = None
        self.functions: set[ast.AST] = set()
        self.kernels: set[ast.AST] = set()
        self.modern_kernels: set[ast.AST] = set()  # those that the rules of the `nki` package bind
        self.given_lists: set[ast.AST] = set()  # the kernels that this file passes a list
        self.loop_bodies: set[ast.AST] = set()
        self.imports: list[tuple[ast.stmt, ast.alias, Ref]] = []  # of single names from `nki`
        self.sites: dict[ast.Call, Site] = {}
        self.tensor_members: list[ast.Attribute] = []  # such as `tile.reshape`, whoever calls the function
        self.name_values: dict[Ref, Value] = {}  # what each name of NKI stands for
        self._blocks: dict[ast.AST, Block] = {}
        self.faults: list[Fault] = []
        self.unimported: set[str] = set()  # the usual aliases that are used and never bound
        self.calls = self.unbound_calls = self.unknown_shapes = 0

    @property
    def must(self) -> Chips:
        """The chips on which this point is surely reached, once the function being judged is called."""
        scope = self.scope
        return scope.reach.must & scope.caller.must if scope.caller else scope.reach.must

    def block_of(self, node: ast.If | ast.For | ast.AsyncFor | ast.While | ast.Try | ast.TryStar) -> Block:
        """Both branches of an `if`, or the first block of another statement."""
        if node not in self._blocks:
            self._blocks[node] = Block(node.body + node.orelse if isinstance(node, ast.If) else node.body)
        return self._blocks[node]

    def report(self, node: ast.AST, breach: Breach, judge: Judge | None = None, topic: str | None = None) -> None:
        scope, caller = self.scope, self.scope.caller
        # A branch that may not be taken is often there for arguments other than those of this caller.
        if scope.reach.probing or (caller and not scope.reach.must):
            return
        if breach.rule == "deprecated-alias":
            topic = breach.rule
        self.faults.append(Fault(node, breach, judge, caller.scope if caller else scope, self.statement, topic, caller))

    def count_call(self, checked: bool) -> None:
        if not self.scope.caller:
            self.calls += checked
            self.unbound_calls += not checked
