"""Builds the bundled store into the wheel, from `corpus/` and `index/`. It needs no model and no torch."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        sys.path.insert(0, str(root / "src"))
        from nki_docs.index.bundle import build_bundle

        build_bundle(root, root / "src" / "nki_docs" / "data" / "bundled.sqlite")
        # An editable install reads site/ in place.
        if version != "editable":
            build_data["force_include"][str(root / "site")] = "nki_docs/data/site"
