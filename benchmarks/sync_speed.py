"""Times `nki-docs sync`: the first release, a repeat, and a second release.

Usage: python benchmarks/sync_speed.py URL_OR_PATH
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("nki-docs"))


def main(source: str) -> None:
    subprocess.run([COMMAND, "model", "fetch"], check=True, stdout=subprocess.DEVNULL)
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    print("| Sync | Wall s | CPU s | Peak MB | Entries | Embedded | Reused | Store MB |\n" + "|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for label, sdk in (("2.32", "2.32"), ("2.32 again", "2.32"), ("then 2.31", "2.31")):
            start = time.perf_counter()
            command = [COMMAND, "sync", "--sdk", sdk, "--source", source, "--json"]
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, env={**os.environ, "NKI_DOCS_DATA_DIR": folder}
            ) as run:
                output = run.stdout.read()
                _, status, usage = os.wait4(run.pid, 0)
            if status:
                sys.exit(f"the sync of {sdk} failed")
            reply = json.loads(output)
            peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
            print(
                f"| {label} | {time.perf_counter() - start:.0f} | {usage.ru_utime + usage.ru_stime:.0f} | {peak:.0f} "
                f"| {reply['entries']} | {reply['embedded']} | {reply['reused']} "
                f"| {os.path.getsize(reply['path']) / 1e6:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
