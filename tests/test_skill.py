import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SKILL = "skills/neuron-nki-docs"


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("CLAUDE_CONFIG_DIR", "KIRO_HOME"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


def states(cli):
    return {row["tool"]: row["state"] for row in cli("skill", "status", "--json").json["skills"]}


def test_each_tool_gets_a_valid_skill_in_its_own_place(cli, home, tmp_path):
    cli("skill", "install", "--tool", "claude", "--tool", "kiro", "--tool", "codex")
    cli("skill", "install", "--tool", "codex", "--project")
    cli("skill", "install", "--tool", "claude", env={"CLAUDE_CONFIG_DIR": str(tmp_path / "moved")})
    for base in (home / ".claude", home / ".kiro", home / ".agents", tmp_path / ".agents", tmp_path / "moved"):
        assert (base / SKILL / "references/porting.md").is_file()
    subprocess.run([Path(sys.executable).with_name("agentskills"), "validate", home / ".kiro" / SKILL], check=True)


def test_kiro_home_moves_its_skill(cli, home, tmp_path):
    cli("skill", "install", "--tool", "kiro", env={"KIRO_HOME": str(tmp_path / "kiro")})
    assert (tmp_path / "kiro" / SKILL / "SKILL.md").is_file()


def test_a_projects_skill_holds_no_path_of_this_machine(cli, command, home, tmp_path):
    cli("skill", "install", "--tool", "claude", "--project")
    texts = [path.read_text() for path in (tmp_path / ".claude").rglob("*.*")]
    assert "`nki-docs arch`" in "".join(texts)
    assert str(Path(command).parent) not in "".join(texts)
    assert cli("skill", "status", "--tool", "claude", "--project", "--json").json["skills"][0]["state"] == "current"


def test_with_no_tool_named_it_takes_those_found(cli, home):
    assert "--tool" in cli("skill", "install", env={"PATH": ""}).err
    (home / ".kiro").mkdir()
    cli("skill", "install", env={"PATH": ""})
    assert states(cli) == {"claude": "absent", "kiro": "current", "codex": "absent"}
    assert "unknown tool" in cli("skill", "install", "--tool", "vim").err


def test_a_replaced_skill_comes_back_after_repeated_installs(cli, home):
    theirs = home / ".claude" / SKILL
    theirs.mkdir(parents=True)
    (theirs / "SKILL.md").write_text("theirs")
    assert "left alone" in cli("skill", "uninstall").out
    for _ in range(2):
        cli("skill", "install", "--tool", "claude")
    assert [path.name for path in theirs.parent.iterdir()] == [theirs.name]
    assert "restored" in cli("skill", "uninstall").out
    assert {path.name: path.read_text() for path in theirs.iterdir()} == {"SKILL.md": "theirs"}


def test_an_overwrite_is_noticed_and_kept(cli, home):
    folder = home / ".claude" / SKILL
    cli("skill", "install", "--tool", "claude")
    (folder / "SKILL.md").write_text("deployed over ours")
    assert states(cli)["claude"] == "overwritten"
    cli("skill", "install", "--tool", "claude")
    cli("skill", "uninstall")
    assert {path.name: path.read_text() for path in folder.rglob("*.*")} == {"SKILL.md": "deployed over ours"}


def test_a_users_edit_is_not_lost(cli, home, tmp_path):
    cli("skill", "install", "--tool", "kiro")
    (home / ".kiro" / SKILL / "mine.md").write_text("my notes")
    assert states(cli)["kiro"] == "edited"
    cli("skill", "uninstall")
    assert states(cli)["kiro"] == "absent"
    assert [path.read_text() for path in (tmp_path / "data").rglob("mine.md")] == ["my notes"]


def test_every_command_that_the_skill_shows_runs_with_no_path(cli, command, home, tmp_path, monkeypatch):
    cli("skill", "install", "--tool", "claude")
    (tmp_path / "log-neuron-cc.txt").write_text("[ERROR] [NCC_EVRF013] no TopK here\n")
    files = sorted((home / ".claude" / SKILL).rglob("*.md"), reverse=True)
    text = "\n".join(path.read_text() for path in files)
    scripts = re.findall(r"```bash\n(.*?)```", text, re.DOTALL) + re.findall(rf"`({re.escape(command)} [^`]+)`", text)
    assert len(scripts) > 15
    shell = shutil.which("bash")
    monkeypatch.setenv("PATH", "/nonexistent")
    for script in scripts:
        done = subprocess.run(
            [shell, "-e", "-c", script], cwd=tmp_path, capture_output=True, text=True, stdin=subprocess.DEVNULL
        )
        assert done.returncode == 0, (script, done.stdout, done.stderr)
