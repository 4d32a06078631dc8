"""The dry run without its child process, which would add half a second to each of hundreds of tests."""

import sys
from functools import cache
from pathlib import Path

from nki_docs.context import make_context
from nki_docs.kernels.dry_run.child.runner import run_request
from nki_docs.kernels.dry_run.request import Options, Request
from nki_docs.kernels.dry_run.run import typed
from nki_docs.records.run_limits import DEFAULT_MAX_MEMORY, DEFAULT_TIMEOUT

DEFAULTS = Options(None, None, False, 0, frozenset(), DEFAULT_TIMEOUT, DEFAULT_MAX_MEMORY)


@cache
def newest():
    return make_context("latest").sdk


def dry_run(path, kernel=None, positional=(), keywords=None, *, sdk=None, target="trn2", expected=None, **options):
    """Undoes what the run does to this process's imports."""
    arguments = tuple(map(typed, positional)), tuple((key, typed(value)) for key, value in (keywords or {}).items())
    request = Request(
        sdk or newest(), target, str(path), kernel, DEFAULTS._replace(**options), *arguments, None, expected
    )
    kept = {name: getattr(sys, name) for name in ("path", "meta_path", "argv", "dont_write_bytecode")}
    sys.path, sys.meta_path, modules = list(sys.path), list(sys.meta_path), dict(sys.modules)
    try:
        return run_request(request)
    finally:
        vars(sys).update(kept)
        for name, module in list(sys.modules.items()):
            file = vars(module).get("__file__")
            is_stand_in = type(vars(module).get("__loader__")).__module__.startswith("nki_docs.")
            if name not in modules and (is_stand_in or (file and Path(path).absolute().parent in Path(file).parents)):
                del sys.modules[name]
        sys.modules["__main__"] = modules["__main__"]


def alarms(run):
    """All that a run objects to, notes aside."""
    found = [f"{item.line}: {item.rule}: {item.message}" for item in run.findings if item.severity != "note"]
    return found + [f"{gap.line}: {gap.name}: {gap.reason}" for gap in run.unsupported]
