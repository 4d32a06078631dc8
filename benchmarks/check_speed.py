"""Times `nki-docs check` on a folder, against `ast.parse` of the same files.

python benchmarks/check_speed.py FOLDER [--sdk 2.29]
"""

import argparse
import ast
import contextlib
import json
import resource
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from nki_docs.kernels.static.files import find_files


def parse_seconds(sources: list[bytes]) -> float:
    start = time.process_time()
    for source in sources:
        with contextlib.suppress(SyntaxError):
            ast.parse(source)
    return time.process_time() - start


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--sdk", default="latest")
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    files = [path for path in find_files(args.folder) if path.endswith(".py")]
    sources = [Path(path).read_bytes() for path in files]
    command = [str(Path(sys.executable).with_name("nki-docs")), "check", "--json", "--sdk", args.sdk, *files]
    parsing, checking = [], []
    for _ in range(args.runs):
        parsing.append(parse_seconds(sources))
        start = children_seconds()
        report = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
        checking.append(children_seconds() - start)
    parse, check = statistics.median(parsing), statistics.median(checking)
    levels = Counter(finding["severity"] for finding in report["findings"])
    lines = sum(source.count(b"\n") for source in sources)
    print(f"{len(files)} files, {lines} lines, {report['checked']['calls']} calls checked for SDK {report['sdk']}")
    print(f"{levels['error']} errors, {levels['warning']} warnings, {levels['note']} notes")
    print(f"CPU time: ast.parse {parse:.2f} s, the whole command {check:.2f} s, ratio {check / parse:.1f}")


if __name__ == "__main__":
    main()
