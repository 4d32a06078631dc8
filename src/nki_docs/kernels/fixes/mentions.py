"""Where files use each name of NKI, and how."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from nki_docs.kernels.fixes.code import Code
from nki_docs.kernels.fixes.imports import Imports
from nki_docs.kernels.rules.api import Api
from nki_docs.kernels.rules.call import Site, positional_names
from nki_docs.kernels.rules.library import LIBRARY, library_function
from nki_docs.kernels.rules.operands import OLD, Operand, Ref, Tile, integer
from nki_docs.kernels.static.kernels import JIT, list_defaults
from nki_docs.kernels.static.knowledge import Knowledge, knowledge_of
from nki_docs.kernels.static.roles import Roles
from nki_docs.kernels.static.run import Run
from nki_docs.records.changes import Use

_KERNEL_TRAITS = frozenset({"keyword-only", "given a list", "inlined"})


class Mention(NamedTuple):
    """`passed` are the arguments of a call by parameter, and is None if it unpacks some or is no call."""

    use: Use
    is_call: bool = False
    passed: dict[str, Operand] | None = None
    positional: tuple[str, ...] = ()
    is_member: bool = False
    traits: frozenset[str] = frozenset()  # those of `use=` in docs/corpus.md that it may have


class Mentions:
    """`run` has made its report, so it knows who calls whom."""

    def __init__(self, run: Run) -> None:
        self._rules, self._roles = run.rules, Roles(run.reviews, None)
        self._given_lists = {node for review in run.reviews for node in review.given_lists}
        self.by_name: dict[str, list[Mention]] = {}
        for path, program in run.programs.items():
            for name, mention in self._in_file(path, Code(program)):
                self.by_name.setdefault(name, []).append(mention)

    def _in_file(self, path: str, code: Code) -> Iterator[tuple[str, Mention]]:
        api, knowledge = self._rules.api, knowledge_of(self._rules, code.program)
        names = {node: ref.name for node, ref in knowledge.names.items()}
        names |= {call.func: site.name for call, site in knowledge.calls.items()}
        for node, name in (_imported_names(code) | names).items():
            if name.startswith(LIBRARY) and (symbol := library_function(api, name)):
                name = symbol.name
            cell, line, *_ = code.program.place(node)
            mention, call = Mention(Use(path, line, cell)), code.parents.get(node)
            if isinstance(call, ast.Call) and call.func is node:
                mention = _called(api, name, mention.use, call, self._site(code, knowledge, call))
            if name == JIT:
                mention = mention._replace(traits=self._traits_of_kernel(code, node))
            yield name, mention
            for enum in _enums_given_as_integers(api, name, mention):
                yield enum, Mention(mention.use)
            # A member goes with its class or its enum.
            while (name := name.rpartition(".")[0]) in api.symbols:
                yield name, Mention(mention.use, is_member=True)

    def _site(self, code: Code, knowledge: Knowledge, call: ast.Call) -> Site | None:
        """What is known of the arguments. A tensor that Python hands to a kernel is in HBM."""
        site = knowledge.calls.get(call)
        if site is None or not site.complete or not self._roles.of(code.enclosing(call, ast.FunctionDef)).entry:
            return site

        def placed(node: ast.AST, value: Operand) -> Operand:
            return Tile("hbm") if node in knowledge.inputs else value

        named = zip(call.keywords, site.keywords, strict=False)
        keywords = tuple((name, placed(keyword.value, value)) for keyword, (name, value) in named)
        return site._replace(positional=tuple(map(placed, call.args, site.positional)), keywords=keywords)

    def _traits_of_kernel(self, code: Code, jit: ast.AST) -> frozenset[str]:
        """Where `jit` is no decorator, its kernel may have any."""
        kernel = code.enclosing(jit, ast.stmt)
        if not isinstance(kernel, ast.FunctionDef):
            return _KERNEL_TRAITS
        holds = {
            "keyword-only": bool(kernel.args.kwonlyargs),
            "given a list": kernel in self._given_lists or bool(list_defaults(kernel)),
            "inlined": not self._roles.of(kernel).entry,
        }
        return frozenset(trait for trait in _KERNEL_TRAITS if holds[trait])


def _imported_names(code: Code) -> dict[ast.AST, str]:
    """By the imports alone, which also covers annotations, the library and the old package itself."""
    imports, names = Imports(code), {}
    for node in code.nodes:
        ref = None if isinstance(code.parents.get(node), ast.Attribute) else imports.resolve(node)
        if ref and (ref.package or ref.name.startswith(LIBRARY)):
            names[node] = ref.name
    for statement in imports.statements:
        if OLD in code.of(statement) or getattr(statement, "module", "") == OLD.partition(".")[0]:
            names[statement] = OLD
    return names


def _called(api: Api, name: str, use: Use, call: ast.Call, site: Site | None) -> Mention:
    symbol = api.symbols.get(name)
    params = positional_names(symbol) if symbol else []
    traits = frozenset({"positional"} if call.args else ())
    if any(isinstance(item, ast.Starred) for item in call.args) or any(not item.arg for item in call.keywords):
        return Mention(use, is_call=True, positional=tuple(params), traits=traits)
    positional = tuple(params[: len(call.args)])
    passed: dict[str, Operand] = dict.fromkeys([*positional, *(str(item.arg) for item in call.keywords)])
    if site:
        passed |= dict(zip(positional, site.positional, strict=False)) | dict(site.keywords)
    return Mention(use, True, passed, positional, traits=traits)


def _enums_given_as_integers(api: Api, name: str, mention: Mention) -> Iterator[str]:
    defaults = api.defaults(api.symbols[name]) if name in api.symbols else {}
    for param, value in (mention.passed or {}).items():
        if integer(value) is not None and isinstance(default := defaults.get(param), Ref):
            yield default.name.rpartition(".")[0]
