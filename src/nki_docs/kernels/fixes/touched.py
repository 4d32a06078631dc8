"""Keeps, of what changed between two releases, only what some files use."""

import ast
import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nki_docs.context import Context
from nki_docs.kernels.fixes.code import Code
from nki_docs.kernels.fixes.imports import Imports
from nki_docs.kernels.rules.call import positional_names
from nki_docs.kernels.rules.library import LIBRARY, library_function
from nki_docs.kernels.rules.operands import NEW, OLD
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static.files import Program
from nki_docs.kernels.static.knowledge import knowledge_of
from nki_docs.kernels.static.run import Run
from nki_docs.records.changes import Change, Changes, Use
from nki_docs.records.stored import NkiDocsError


class _Mention(NamedTuple):
    """`passed` are the parameters that a call gives, and is None if it unpacks some or is no call."""

    use: Use
    is_call: bool = False
    passed: frozenset[str] | None = None
    positional: tuple[str, ...] = ()
    is_member: bool = False


def touched(context: Context, changes: Changes, paths: Iterable[str | os.PathLike[str]]) -> Changes:
    """`context` is that of the old release, which the files were written for."""
    run = Run(context, (), is_snippet=False)
    run.add_paths(paths)
    for path, cause in run.causes.items():
        if cause:
            raise NkiDocsError(f"{path}: {cause}")
    mentions: dict[str, list[_Mention]] = {}
    for path, program in run.programs.items():
        for name, mention in _mentions(run.rules, path, program):
            mentions.setdefault(name, []).append(mention)
    kept = []
    for change in changes.changes:
        found = [mention.use for mention in mentions.get(change.name, ()) if _is_touched(change, mention)]
        if found:
            kept.append(change._replace(uses=tuple(sorted(set(found), key=lambda use: (use.path, use.cell, use.line)))))
    notices = [*changes.notices, *run.notices]
    if general := [change for change in changes.changes if change.name == NEW and change.breaking]:
        notices.append(
            f"{len(general)} breaks in the language itself belong to no name; leave out the paths to see them"
        )
    return changes._replace(changes=tuple(kept), notices=tuple(notices), files=len(run.programs) + len(run.others))


def _mentions(rules: Rulebook, path: str, program: Program) -> Iterator[tuple[str, _Mention]]:
    code = Code(program)
    imports, knowledge = Imports(code), knowledge_of(rules, program)
    names = {node: ref.name for node, ref in knowledge.names.items()}
    names |= {call.func: site.name for call, site in knowledge.calls.items()}
    for node in code.nodes:
        is_whole = not isinstance(code.parents.get(node), ast.Attribute)
        ref = imports.resolve(node) if is_whole else None
        if ref and ref.name.startswith(LIBRARY) and (symbol := library_function(rules.api, ref.name)):
            names[node] = symbol.name
        elif ref and (ref.package or ref.name.startswith(LIBRARY)):
            names.setdefault(node, ref.name)
    for statement in imports.statements:
        if OLD in code.of(statement) or getattr(statement, "module", "") == OLD.partition(".")[0]:
            names[statement] = OLD
    for node, name in names.items():
        cell, line, *_ = program.place(node)
        mention = _mention(rules, name, Use(path, line, cell), code.parents.get(node), node)
        yield name, mention
        # A member goes with its class or its enum.
        while (name := name.rpartition(".")[0]) in rules.api.symbols:
            yield name, _Mention(mention.use, is_member=True)


def _mention(rules: Rulebook, name: str, use: Use, call: ast.AST | None, node: ast.AST) -> _Mention:
    if not isinstance(call, ast.Call) or call.func is not node:
        return _Mention(use)
    symbol = rules.api.symbols.get(name)
    params = positional_names(symbol) if symbol else []
    if any(isinstance(item, ast.Starred) for item in call.args) or any(not item.arg for item in call.keywords):
        return _Mention(use, is_call=True, positional=tuple(params))
    positional = tuple(params[: len(call.args)])
    return _Mention(use, True, frozenset({*positional, *(str(item.arg) for item in call.keywords)}), positional)


def _is_touched(change: Change, mention: _Mention) -> bool:
    if change.kind in ("added", "restored") and not change.breaking:
        return False
    if mention.is_member:
        return change.kind in ("removed", "deprecated")
    if change.param is None:
        return mention.is_call or not change.text.startswith("not supported as a call")
    if not mention.is_call or mention.passed is None:
        return mention.is_call
    if change.kind == "default":
        return change.param not in mention.passed
    if change.kind == "renamed":
        return change.param in mention.passed and change.param not in mention.positional
    if change.kind in ("added", "reordered"):
        is_required = change.text.startswith("required") and change.param not in mention.passed
        return is_required or any(f"`{param}`" in change.text for param in mention.positional)
    return change.param in mention.passed
