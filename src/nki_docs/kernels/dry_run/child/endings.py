"""Says why the user's code stopped early: a finding, a gap in the model, or bad input."""

import traceback

from nki_docs.kernels.dry_run.machine.calls import Named
from nki_docs.kernels.dry_run.machine.session import Session
from nki_docs.kernels.dry_run.sites import Position, is_ours, position_of, shortened
from nki_docs.kernels.dry_run.standins.modules import MissingName
from nki_docs.kernels.dry_run.stops import Fault, Refusal, Stop, Unsupported
from nki_docs.kernels.dry_run.tensors.scalars import RunTimeValue
from nki_docs.kernels.dry_run.tensors.view import View
from nki_docs.kernels.rules.breach import Breach
from nki_docs.records.runs import Gap, UserCodeError
from nki_docs.records.stored import NkiDocsError

_MOST_FRAMES = 20


def place(position: Position | None) -> str:
    """To begin a message with."""
    return f"{shortened(position.site.path)}:{position.site.line}: " if position else ""


def record_ending(session: Session, error: BaseException, last_missing: MissingName | None) -> None:
    """Enters the cause in the journal, or raises it as an NkiDocsError."""
    journal, position = session.journal, position_of(error)
    if isinstance(error, MemoryError):
        error = Refusal("the machine ran out of memory" + ("; --shapes-only holds no data" if session.has_data else ""))
    if isinstance(error, Refusal):
        if not journal.has_errors:
            raise NkiDocsError(f"{place(position)}{error}")
        session.notice(f"after that, {place(position)}{error}")  # the error may well be why
        return
    if isinstance(error, ImportError) and last_missing and "cannot import name" in str(error):
        error = last_missing
    breaches, gap = _breaches(session, error), _gap(error)
    if position and (breaches or gap):
        for found in breaches:
            journal.report(found, position, can_ignore=False)
        if gap and not any(found.severity == "error" for found in breaches):
            journal.gaps.append(Gap(gap.name, position.site.path, position.site.line, gap.reason))
    elif type(error) is not Stop and not journal.has_errors:
        raise _user_code_error(error, position)
    elif type(error) is not Stop:
        session.notice(f"after that, {_user_code_error(error, position)}")


def _breaches(session: Session, error: BaseException) -> tuple[Breach, ...]:
    if isinstance(error, Fault):
        return (session.journal.cited(error.rule, error.symbol, error.text, "error"),)
    if isinstance(error, MissingName):
        return tuple(error.breaches)
    if isinstance(error, AttributeError) and (owner := _owner(error)):
        return session.rules.check_name(f"{owner}.{error.name}")
    return ()


def _owner(error: AttributeError) -> str | None:
    """The qualified name of our object that lacks an attribute."""
    owner = error.obj
    if isinstance(owner, View | RunTimeValue):
        return f"nki.language.{type(owner).__name__}"
    if isinstance(owner, Named):
        return owner.qualified
    if isinstance(owner, type) and owner.__module__.startswith("nki."):
        return f"{owner.__module__}.{owner.__name__}"
    kind = type(owner)
    return f"nki.{kind.__name__}" if kind.__module__.startswith("nki_docs.") else None


def _gap(error: BaseException) -> Unsupported | None:
    if isinstance(error, AttributeError) and not isinstance(error, MissingName) and (owner := _owner(error)):
        return Unsupported(f"{owner.rpartition('.')[2]}.{error.name}", "the reference does not describe it")
    return error if isinstance(error, Unsupported) else None


def _user_code_error(error: BaseException, position: Position | None) -> UserCodeError:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not is_ours(frame.filename)]
    summary = traceback.format_exception_only(error)
    if isinstance(error, SyntaxError) and error.filename:
        message = f"{shortened(error.filename)}:{error.lineno}: {type(error).__name__}: {error.msg}"
    else:
        message = f"{place(position)}{type(error).__name__}: {error}".removesuffix(": ")
    result = UserCodeError(" ".join(message.split())[:500])
    if frames:
        lines = traceback.format_list(frames[-_MOST_FRAMES:])
        result.traceback = "".join(["Traceback (most recent call last):\n", *lines, *summary])
    return result
