"""Runs every benchmark in turn: `python benchmarks/run.py [KERNEL_FOLDER]`. docs/benchmarks.md has the method."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def main() -> None:
    upstream = os.environ.get("NKI_DOCS_UPSTREAM")
    kernels = [sys.argv[1], "--sdk", "2.29"] if sys.argv[1:] else [str(HERE.parent / "corpus/tutorials/kernels")]
    runs = [["quality.py"], ["speed.py"], ["agent_speed.py"], ["log_speed.py"], ["check_speed.py", *kernels]]
    runs += [["editor_speed.py"], ["dry_run_speed.py"]]
    if upstream:
        runs.append(["sync_speed.py", upstream])
    else:
        print("NKI_DOCS_UPSTREAM is not set, so nothing is measured on the official text.")
    for script, *arguments in runs:
        print(f"\n== {script}", flush=True)
        subprocess.run([sys.executable, str(HERE / script), *arguments], check=True)


if __name__ == "__main__":
    main()
