"""What the evaluator knows of each node of one file, for tools that rewrite it."""

import ast
from typing import Any, NamedTuple

from nki_docs.kernels.rules.call import Site
from nki_docs.kernels.rules.operands import Operand, Ref
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static.files import Program
from nki_docs.kernels.static.kernels import is_input
from nki_docs.kernels.static.project import Project
from nki_docs.kernels.static.statements import Reader
from nki_docs.kernels.static.values import Value, as_operand


class Knowledge(NamedTuple):
    """Each fact holds whoever calls the function that the node is in."""

    names: dict[ast.AST, Ref]  # whole dotted names, those that were removed too
    values: dict[ast.AST, Operand]
    calls: dict[ast.Call, Site]
    inputs: set[ast.AST]  # the expressions that are an argument of a kernel, or a view of one


def knowledge_of(rules: Rulebook, program: Program, is_snippet: bool = False) -> Knowledge:
    names: dict[ast.AST, Ref] = {}
    values: dict[ast.AST, Operand] = {}
    inputs: set[ast.AST] = set()

    class Recorder(Reader):
        def value(self, node: Any) -> Value:
            value = super().value(node)
            if not self.review.scope.caller and (operand := as_operand(value)) is not None:
                values[node] = operand
            if not self.review.scope.caller and is_input(value):
                inputs.add(node)
            return value

        def used(self, node: ast.AST, value: Value) -> Value:
            if not self.review.scope.caller and isinstance(value, Ref):
                names[node] = value
            return super().used(node, value)

    review = Project(rules, {"": program}, is_snippet=is_snippet, reader_class=Recorder).review("")
    return Knowledge(names, values, review.sites, inputs)
