"""Times the language server through a real client, on a kernel file of 1,000 lines or more.

python benchmarks/editor_speed.py [FILE] [--sdk 2.29]
"""

import argparse
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lsprotocol import types

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests/editor"))

from lsp_client import Editor  # noqa: E402

LINES = 1000
MISTAKE = '\n\ndef mistake(x):\n    return nl.ndarray(x.shape, dtype=x.dtype, buffer="sbuf")\n'


def tutorials() -> str:
    """Whole tutorials, one after another, with their functions renamed so that none hides another."""
    text = ""
    for number, path in enumerate(sorted((ROOT / "corpus/tutorials/kernels").glob("*.py")) * 2):
        code = path.read_text("utf-8")
        functions = "|".join(re.findall(r"^def (\w+)", code, re.MULTILINE))
        text += re.sub(rf"(?<![.\w])({functions})\b", rf"\g<1>_{number}", code)
        if text.count("\n") >= LINES:
            break
    return text


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    if not action():
        sys.exit("the server gave an empty answer, so the time would mean nothing")
    return (time.perf_counter() - start) * 1000


def summary(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="default: our tutorials, joined")
    parser.add_argument("--sdk", default="latest")
    parser.add_argument("--runs", type=int, default=100)
    args = parser.parse_args()
    text = (args.file.read_text("utf-8") if args.file else tutorials()) + MISTAKE
    lines = text.split("\n")
    calls = [
        types.Position(number, found.end())
        for number, line in enumerate(lines)
        if (found := re.match(r" +(?:\w+ = )?(?:nisa|nl)\.(?=\w+\()", line))
    ]
    command = str(Path(sys.executable).with_name("nki-docs"))
    with tempfile.TemporaryDirectory() as folder:
        uri, start = (Path(folder) / "kernel.py").as_uri(), time.perf_counter()
        editor = Editor(command, folder, "--sdk", args.sdk, "--target", "trn2")
        editor.open(uri, text)
        first = time.perf_counter() - start
        checks, hovers = [], []
        # Each hover follows a change, so it profits from nothing that an earlier one left for that text.
        for run in range(args.runs):
            checks.append(milliseconds(partial(editor.change, uri, f"{text}typed = {run}\n")))
            hovers.append(milliseconds(partial(editor.hover, uri, calls[run * len(calls) // args.runs])))
        editor.quit()
    print(f"{len(lines)} lines, {args.runs} changes; from starting the server to the first diagnostics {first:.1f} s")
    print(f"diagnostics after a change: {summary(checks)}")
    print(f"hover: {summary(hovers)}")


if __name__ == "__main__":
    main()
