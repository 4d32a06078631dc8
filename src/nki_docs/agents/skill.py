"""Installs the skill for a coding tool, and never loses one that it replaces."""

import hashlib
import json
import os
import re
import shlex
import shutil
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from nki_docs.folders import data_folder

NAME = "neuron-nki-docs"
_RECEIPT = ".nki-docs.json"  # the digest of each file that we wrote
_OUR_MARK = "provider: nki-docs"


class Tool(NamedTuple):
    name: str
    home: str  # the folder that shows the tool is in use
    skills_under: str
    moved_by: str = ""  # a variable that moves the user's folder


TOOLS = (
    Tool("claude", ".claude", ".claude", "CLAUDE_CONFIG_DIR"),
    Tool("kiro", ".kiro", ".kiro", "KIRO_HOME"),
    Tool("codex", ".codex", ".agents"),
)


def skill_folder(tool: Tool, project: bool) -> Path:
    moved = not project and os.environ.get(tool.moved_by)
    base = Path(moved) if moved else (Path.cwd() if project else Path.home()) / tool.skills_under
    return base.absolute() / "skills" / NAME


def is_present(tool: Tool, project: bool) -> bool:
    signs = (
        Path.home() / tool.home,
        skill_folder(tool, False).parent.parent,
        skill_folder(tool, project).parent.parent,
    )
    return bool(shutil.which(tool.name)) or any(path.is_dir() for path in signs)


def skill_files(project: bool) -> dict[str, bytes]:
    """A user's skill names this very installation, which need not be on the agent's PATH. A team shares a project's."""
    files = _files_in(Path(__file__).with_name(NAME))
    if project:
        return files
    script = Path(sys.executable).with_name("nki-docs")
    command = shlex.join([str(script)] if script.exists() else [sys.executable, "-m", "nki_docs"])
    return {
        name: re.sub(r"(?m)(^|`)nki-docs ", lambda found: f"{found[1]}{command} ", data.decode()).encode()
        for name, data in files.items()
    }


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != _RECEIPT)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _digests(files: dict[str, bytes]) -> dict[str, str]:
    return {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}


def _receipt(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / _RECEIPT).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def state(folder: Path, project: bool) -> str:
    """One of absent, current, outdated, edited, overwritten (ours was here) or foreign."""
    if not os.path.lexists(folder):
        return "absent"
    files = _files_in(folder)
    if _OUR_MARK.encode() not in files.get("SKILL.md", b""):
        return "overwritten" if _receipt(folder) or (_backups(folder) / "installed").exists() else "foreign"
    if _digests(files) != _receipt(folder):
        return "edited"
    return "current" if files == skill_files(project) else "outdated"


def _backups(folder: Path) -> Path:
    """Outside every skills folder, where an agent would load a backup as a second skill."""
    return data_folder() / "skill-backups" / hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]


def _set_aside(folder: Path, label: str) -> Path:
    backups = _backups(folder)
    number = 1 + max((int(path.name[-4:]) for path in backups.glob(f"{label}-[0-9][0-9][0-9][0-9]")), default=0)
    backups.mkdir(parents=True, exist_ok=True)
    return Path(shutil.move(folder, backups / f"{label}-{number:04}"))


def _clear(folder: Path, found: str) -> str:
    """Deletes only what we wrote, and says where anything else went."""
    if found in ("current", "outdated") and not folder.is_symlink():
        shutil.rmtree(folder)
        return ""
    if found in ("current", "outdated", "edited"):
        return f"; your copy is kept in {_set_aside(folder, 'edited')}"
    if found == "absent":
        return ""
    ours = _receipt(folder)
    for name, digest in _digests(_files_in(folder)).items():
        if ours.get(name) == digest:
            (folder / name).unlink()
    if ours:
        (folder / _RECEIPT).unlink()
    return f"; the skill that was there is kept in {_set_aside(folder, 'replaced')}"


def install(folder: Path, project: bool) -> str:
    found = state(folder, project)
    if found == "current":
        return "already installed"
    files = skill_files(project)
    folder.parent.mkdir(parents=True, exist_ok=True)
    _backups(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".installing-") as temporary:
        staged = Path(temporary, NAME)
        for name, data in {**files, _RECEIPT: json.dumps(_digests(files), indent=1).encode()}.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(data)
        kept = _clear(folder, found)
        staged.rename(folder)
    (_backups(folder) / "installed").touch()
    return f"installed{kept}"


def uninstall(folder: Path, project: bool) -> str:
    found = state(folder, project)
    if found in ("foreign", "overwritten"):
        return "left alone, as the skill there is not ours"
    outcome = "not installed" if found == "absent" else f"removed{_clear(folder, found)}"
    (_backups(folder) / "installed").unlink(missing_ok=True)
    if replaced := sorted(_backups(folder).glob("replaced-*")):
        if found != "absent":
            shutil.move(replaced[-1], folder)
            return f"{outcome}; the earlier skill is restored"
        return f"{outcome}; an earlier skill is kept in {replaced[-1]}"
    return outcome
