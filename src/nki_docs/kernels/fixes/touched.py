"""Keeps, of what changed between two releases, only what some files use."""

import os
from collections.abc import Iterable

from nki_docs.context import Context
from nki_docs.kernels.fixes.mentions import Mention, Mentions
from nki_docs.kernels.rules.api import Api
from nki_docs.kernels.rules.operands import NEW
from nki_docs.kernels.rules.patterns import may_match
from nki_docs.kernels.static.run import Run
from nki_docs.records.changes import Change, Changes
from nki_docs.records.stored import Lifecycle, NkiDocsError


def touched(context: Context, changes: Changes, paths: Iterable[str | os.PathLike[str]]) -> Changes:
    """`context` is that of the old release, which the files were written for."""
    run = Run(context, (), is_snippet=False)
    run.add_paths(paths)
    for path, cause in run.report().unreadable:
        raise NkiDocsError(f"{path}: {cause}")
    mentions = Mentions(run).by_name
    conditions = {(row.symbol, row.advice): row.when for row in context.catalog.all(Lifecycle)}
    kept = []
    for change in changes.changes:
        when = conditions.get((change.name, change.text), ())
        uses = {
            mention.use
            for mention in mentions.get(change.name, ())
            if _is_touched(change, mention) and all(_may_hold(run.rules.api, item, mention) for item in when)
        }
        if uses:
            kept.append(change._replace(uses=tuple(sorted(uses, key=lambda use: (use.path, use.cell, use.line)))))
    notices = [*changes.notices, *run.notices]
    if general := [change for change in changes.changes if change.name == NEW and change.breaking]:
        notices.append(
            f"{len(general)} breaks in the language itself belong to no name; leave out the paths to see them"
        )
    return changes._replace(changes=tuple(kept), notices=tuple(notices), files=len(run.programs) + len(run.others))


def _may_hold(api: Api, condition: str, mention: Mention) -> bool:
    """One item of a lifecycle row's `when`. What the source does not show may be anything."""
    param, _, pattern = condition.partition("=")
    if param == "use":
        return pattern in mention.traits or (pattern == "positional" and not mention.is_call)
    if mention.passed is None:
        return True
    return param in mention.passed and (not pattern or may_match(api, mention.passed[param], pattern))


def _is_touched(change: Change, mention: Mention) -> bool:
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
