"""A git repository of the pages under `pages/`, which we wrote."""

import os
import subprocess
from pathlib import Path

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.sync.official import bundled_scope

SDK = bundled_catalog().newest.sdk
SCOPE = bundled_scope(bundled_catalog())
PAGES = Path(__file__).with_name("pages")
STUB = "nki/api/nki/isa/__init__.py"
GUIDE = "nki/guides/harbour.rst"


class Repository:
    def __init__(self, folder):
        self.folder, self.url = folder, folder.as_uri()
        folder.mkdir()
        self.git("init", "--quiet")
        self.git("config", "uploadpack.allowFilter", "true")
        for path in PAGES.rglob("*.*"):
            # The suffix keeps our linters away from the stubs.
            self.append(str(path.relative_to(PAGES)).replace(".py.txt", ".py"), path.read_text())
        self.release(f"v{SDK}.0")

    def git(self, *args):
        settings = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
        env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        env["GIT_CONFIG_GLOBAL"] = os.devnull
        return subprocess.check_output(["git", "-C", self.folder, *settings, *args], env=env, text=True).strip()

    def append(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write(text)

    def release(self, tag):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message", tag)
        self.git("tag", "--annotate", "--message", tag, tag)
        self.commit = self.git("rev-parse", "HEAD")
