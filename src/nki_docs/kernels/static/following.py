"""Reads a function once more with the arguments of one call, to check it with them and to learn its result."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, reduce

from nki_docs.kernels.rules.operands import Chips, Const, Items, Ref, Tile, integer
from nki_docs.kernels.static.flow import Caller, Names, Reach, Scope
from nki_docs.kernels.static.lists import let_go, may_change, parts_of
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.syntax import Block, statements
from nki_docs.kernels.static.unknowns import Polynomial, Unknown
from nki_docs.kernels.static.values import Function, ListValue, Origin, Span, Test, Value, WrittenCall, merge

# These keep the cost in proportion to the size of the code.
_MAX_DEPTH = 6
_STATEMENTS_EACH = 400  # that are read again of one function,
_LEAST_READINGS = 2  # unless it is so long that this allows fewer readings
_FREE_READINGS, _MEAN_READINGS = 2000, 20  # of all functions together, and for each that is defined


@dataclass(eq=False)
class Definition:
    """A function, with what it sees around it. `read` goes through its body in the review's present scope."""

    function: Function
    review: Review
    outer: Scope
    aliases: Names
    defaults: Names
    probing: bool
    read: Callable[[Function], None]
    followable: bool = True
    readings: int = 0
    results: dict[object, tuple[Value, Chips]] = field(default_factory=dict)

    @cached_property
    def body(self) -> list[ast.AST]:
        node = self.function.node
        return [ast.Return(node.body)] if isinstance(node, ast.Lambda) else list(statements(node.body))

    @cached_property
    def returns_a_value(self) -> bool:
        return any(isinstance(node, ast.Return) and node.value for node in self.body)

    @cached_property
    def changed_lists(self) -> set[str]:
        node = self.function.node
        return Block([ast.Expr(node.body)] if isinstance(node, ast.Lambda) else node.body).changed_lists

    @cached_property
    def positional(self) -> list[str]:
        args = self.function.node.args
        return [param.arg for param in (*args.posonlyargs, *args.args)]

    @cached_property
    def params(self) -> list[str]:
        args = self.function.node.args
        return self.positional + [param.arg for param in (*args.kwonlyargs, args.vararg, args.kwarg) if param]

    def scope(self, reach: Reach, arguments: Names, caller: Caller | None = None) -> Scope:
        """Parameters that `arguments` lacks are unknown."""
        scope = Scope(self.function.node, self.outer.as_of(self.aliases), reach, caller)
        scope.names = {name: arguments.get(name) for name in self.params}
        scope.settled = dict(scope.names)
        return scope


class Follower:
    """Knows every function that the files define."""

    def __init__(self) -> None:
        self.definitions: dict[ast.AST, Definition] = {}
        self._active: list[Definition] = []
        self._readings = 0

    def follow(self, review: Review, function: Function, call: WrittenCall) -> Value:
        """Also narrows the caller's reach to the chips on which the function comes back."""
        definition, scope = self.definitions[function.node], review.scope
        arguments = _arguments(definition, call)
        if definition.outer.parent:
            may_change(*map(scope.find, definition.changed_lists))
        # What an inner function sees is known only while the function around it is being read.
        in_sight = definition.outer is scope or not definition.outer.parent
        if arguments is None or not (in_sight and definition.followable and scope.reach.may):
            return _give_up(call)
        if not (call.result_used and definition.returns_a_value) and not any(map(_tells, call.arguments)):
            return _give_up(call)
        must = scope.reach.must if scope.caller else scope.reach.may
        key = (tuple(arguments.items()), scope.reach.may, must, scope.reach.probing, definition.outer)
        if key in definition.results:
            result, returns_on = definition.results[key]
        else:
            if not self._may_read(definition):
                return _give_up(call)
            reach = Reach(scope.reach.may, must, scope.reach.probing or definition.probing)
            caller = scope.caller or Caller(scope, scope.reach.must, review.path, call.node)
            result, returns_on = self._read(definition, definition.scope(reach, arguments, caller))
            if not definition.outer.parent and not any(map(_changes, (result, *arguments.values()))):
                definition.results[key] = _without_unknowns(result), returns_on
        scope.reach = scope.reach.only_on(returns_on)
        return result

    def try_defaults(self, definition: Definition, scope: Scope, inputs: Names) -> None:
        """Reads a kernel with the sizes that it defaults to. `scope` is that of its reading for any arguments."""
        review, chips = definition.review, definition.review.rules.all_chips
        if any(map(integer, definition.defaults.values())) and not definition.outer.parent:
            caller = Caller(scope, chips, review.path, definition.function.node)
            reach = Reach(chips, chips, definition.probing)
            self._read(definition, definition.scope(reach, inputs | definition.defaults, caller))

    def _may_read(self, definition: Definition) -> bool:
        return (
            definition.readings < max(_LEAST_READINGS, _STATEMENTS_EACH // len(definition.body))
            and self._readings < _FREE_READINGS + _MEAN_READINGS * len(self.definitions)
            and definition not in self._active
            and len(self._active) < _MAX_DEPTH
        )

    def _read(self, definition: Definition, scope: Scope) -> tuple[Value, Chips]:
        review = definition.review
        if definition.outer.parent or definition.outer is review.scope:
            # The code around it is still being read, so its names are as they stand at the call.
            scope.parent = Scope(definition.outer.node, definition.outer, scope.reach)
            scope.parent.settled = definition.outer.names
        before = review.scope, review.statement
        definition.readings += 1
        self._readings += 1
        self._active.append(definition)
        review.scope = scope
        try:
            definition.read(definition.function)
        finally:
            review.scope, review.statement = before
            self._active.pop()
        results = [*scope.results, None] if scope.reach.may else scope.results  # it may end with no `return`
        return reduce(merge, results) if results else None, scope.reach.may | scope.returned


def _arguments(definition: Definition, call: WrittenCall) -> Names | None:
    """None if they may not fit the parameters."""
    params = definition.function.node.args
    given = call.by_name(definition.positional)
    if not call.complete or params.vararg or params.kwarg or len(given) != len(call.arguments):
        return None
    return definition.defaults | {name: _general(value) for name, (_, value) in given.items()}


def _general(value: Value) -> Value:
    """Drops what no rule in the callee needs, so that more calls can share a reading."""
    if type(value) is Unknown and not (value.is_integer or value.is_input):
        return None
    if isinstance(value, Tile) and isinstance(value.allocation, Origin):
        is_plain = value.buffer != "psum" and value.allocation.start == Const(0)
        return value._replace(allocation=None) if is_plain else value
    return value


def _tells(argument: tuple[ast.AST, Value]) -> bool:
    """Whether an argument could show more than reading the function alone did."""
    value = _general(argument[1])
    if isinstance(value, Test):
        return value.true != value.false
    if isinstance(value, Ref):
        return bool(value.package)
    return value is not None and not (isinstance(value, Const) and isinstance(value.value, str))


def _changes(value: Value) -> bool:
    """Whether it holds state, which makes each reading differ."""
    return any(type(part) is ListValue or (type(part) is Tile and part.buffer == "psum") for part in parts_of(value))


def _without_unknowns(value: Value) -> Value:
    """An unknown stands for one value, and another call may give another."""
    if isinstance(value, Items):
        return Items(value.values and tuple(map(_without_unknowns, value.values)))
    if isinstance(value, Tile):
        return value._replace(symbols=())
    return None if isinstance(value, Unknown | Polynomial | Span) else value


def _give_up(call: WrittenCall) -> Value:
    for _, value in call.arguments:
        let_go(value)
    return None
