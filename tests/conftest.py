import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

COMMAND = str(Path(sys.executable).with_name("nki-docs"))


@pytest.fixture(scope="session")
def cache_folder(tmp_path_factory):
    """Shared by all tests, so that the model downloads once."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path, cache_folder):
    """No test sees the developer's release, synced docs or model."""
    for name in ("NKI_DOCS_SDK", "NKI_DOCS_MODEL_DIR", "VIRTUAL_ENV", "CONDA_PREFIX"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("NKI_DOCS_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("NKI_DOCS_CACHE_DIR", str(cache_folder))


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parent.parent


@pytest.fixture(scope="session")
def upstream():
    if not os.environ.get("NKI_DOCS_UPSTREAM"):
        pytest.skip("NKI_DOCS_UPSTREAM is not set")
    return Path(os.environ["NKI_DOCS_UPSTREAM"])


class Run:
    def __init__(self, done):
        self.status = done.returncode
        self.out = done.stdout.decode(errors="replace")
        self.err = done.stderr.decode(errors="replace")
        assert "Traceback (most recent call last)" not in self.err, self.err

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session")
def command():
    """The path of the installed command."""
    return COMMAND


@pytest.fixture
def cli(tmp_path):
    """Runs the installed command in an empty folder, and fails on a traceback."""

    def run(*args, stdin=None, env=None, cwd=tmp_path):
        feed = (
            {"stdin": subprocess.DEVNULL}
            if stdin is None
            else {"input": stdin.encode() if isinstance(stdin, str) else stdin}
        )
        return Run(
            subprocess.run(
                [COMMAND, *map(str, args)], capture_output=True, cwd=cwd, env={**os.environ, **(env or {})}, **feed
            )
        )

    return run
