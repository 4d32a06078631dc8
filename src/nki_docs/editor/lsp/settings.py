"""The release, chip and ignored rules that hold for a folder's documents."""

from functools import cached_property

from nki_docs.choices.project import Project, find_project, project_folders
from nki_docs.context import make_context
from nki_docs.editor.stubs.outline import Outline
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.rules.table import ignored_by
from nki_docs.records.stored import NkiDocsError


class Settings:
    """Making one raises `NkiDocsError` for a bad value."""

    def __init__(self, sdk: str | None, target: str | None, folder: str | None) -> None:
        self.context = make_context(sdk, target, folder)
        self.ignore = ignored_by(self.context.project)
        self.rules = Rulebook(self.context)  # it remembers its verdicts, and a keystroke changes few calls

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.context)


class Projects:
    """The settings of each folder, kept until its pyproject.toml says something else."""

    def __init__(self, sdk: str | None, target: str | None) -> None:
        self._sdk, self._target = sdk, target
        self._known: dict[str | None, tuple[Project, Settings]] = {}

    def settings(self, folder: str | None) -> Settings | str:
        """The same object for as long as nothing changes, or else what is wrong."""
        try:
            project = find_project(project_folders(folder))
            if folder not in self._known or self._known[folder][0] != project:
                self._known[folder] = (project, Settings(self._sdk, self._target, folder))
        except NkiDocsError as error:
            return str(error)
        return self._known[folder][1]
