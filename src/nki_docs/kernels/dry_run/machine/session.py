"""What every launch of one run shares."""

from collections.abc import Hashable

from nki_docs.context import Context
from nki_docs.kernels.dry_run.accounts.hardware import Hardware
from nki_docs.kernels.dry_run.machine.journal import Journal
from nki_docs.kernels.dry_run.request import Request
from nki_docs.kernels.dry_run.tensors.storage import GIB, Allowance
from nki_docs.kernels.rules.breach import Breach
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.records.runs import Launch
from nki_docs.records.stored import release_key


class Session:
    def __init__(self, context: Context, request: Request) -> None:
        assert context.chip
        self.request, self.options, self.sdk = request, request.options, context.sdk
        self.rules = Rulebook(context)
        self.hardware = Hardware(context.chip, self.rules.figures, context.catalog.bundled.blob("dry-run") or b"")
        self.journal = Journal(self.rules, request.options.ignore)
        self.allowance = Allowance(request.options.max_memory * GIB)
        self.has_data = not request.options.shapes_only
        self.launches: list[Launch] = []
        self.verdicts: dict[Hashable, tuple[Breach, ...]] = {}
        self.notices: list[str] = []

    def is_since(self, sdk: str) -> bool:
        return release_key(self.sdk) >= release_key(sdk)

    def notice(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)
