"""Prints the CPU time and peak memory of `nki-docs error` on large logs: `python benchmarks/log_speed.py [MB]`."""

import gzip
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("nki-docs"))
LAST = " [NCC_EVRF013] TopK does not support int32 or int64\n"
STAMP = "2026-01-02T03:04:05Z"


def word() -> str:
    return "".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=random.randint(3, 9)))


# Each makes the text of one step. A log is a megabyte or two of steps, repeated.
KINDS: dict[str, Callable[[int], str]] = {
    "compiler log": lambda step: f"{STAMP} INFO {step} [sg0000/{word()}]: pass finished after {step % 97}.5 seconds\n",
    "the same error on every line": lambda step: (
        f"[rank{step % 64}]: {STAMP} [ERROR] [NCC_EVRF007] {step} instructions\n"
    ),
    "a new error on every line": lambda step: f"{STAMP} ERROR {step} [{word()}]: status of {word()} failed, {word()}\n",
    "coloured warnings, CRLF": lambda step: f"\x1b[33mWARN\x1b[0m TDRV:consume {step} error notifications on nd0\r\n",
    "one line of words": lambda step: f"{word()} ",
    "one line of codes": lambda step: "[NCC_EVRF007] too many ",
    "one line, no spaces": lambda step: "x" * 100,
    "relayed by another logger": lambda step: f"[{STAMP}] {{subprocess.py:93}} INFO - step {step}: {word()} done\n",
    "JSON records": lambda step: json.dumps({"time": STAMP, "level": "info", "message": f"{word()} {step}"}) + "\n",
    "Docker's JSON, with escapes": lambda step: json.dumps({"log": f'{step} "{word()}"\n', "time": STAMP}) + "\n",
    "escaped line breaks": lambda step: f"{STAMP} INFO got " + repr(f"step {step}\n  {word()}\t{word()} done\n") + "\n",
    "CSV": lambda step: f'{1767225600000 + step},"{STAMP} INFO {word()}, done"\n' if step else "timestamp,message\n",
    "short lines": lambda step: f"step {step}\n",
}


def write_log(path: Path, kind: str, size: int, encoding: str = "utf-8") -> None:
    random.seed(0)
    steps: list[str] = []
    length = 0
    while length < 2_000_000:
        steps.append(KINDS[kind](len(steps)))
        length += len(steps[-1])
    text = "".join(steps)
    with (gzip.open if path.suffix == ".gz" else open)(path, "wt", encoding=encoding, newline="") as file:
        for _ in range(size // len(text.encode(encoding)) + 1):
            file.write(text)
        file.write(LAST)


def measure(name: str, path: Path, megabytes: int) -> None:
    process = subprocess.Popen([COMMAND, "error", "--json", str(path)], stdout=subprocess.PIPE)
    assert process.stdout
    codes = [error["code"] for error in json.load(process.stdout)["errors"]]
    usage = os.wait4(process.pid, 0)[2]
    assert "NCC_EVRF013" in codes, f"{name}: the last line's failure was missed"
    print(f"{name:36} {megabytes:4} MB {usage.ru_utime + usage.ru_stime:5.1f} s {usage.ru_maxrss / 1024:4.0f} MiB")


def main() -> None:
    megabytes = int(sys.argv[1]) if sys.argv[1:] else 200
    runs = [(kind, kind, "log", "utf-8", megabytes) for kind in KINDS]
    runs += [
        ("compiler log, UTF-16", "compiler log", "log", "utf-16", megabytes),
        ("compiler log, gzip", "compiler log", "log.gz", "utf-8", megabytes),
        ("compiler log, a quarter the size", "compiler log", "log", "utf-8", megabytes // 4),
    ]
    with tempfile.TemporaryDirectory() as folder:
        for name, kind, file, encoding, size in runs:
            write_log(Path(folder, file), kind, size * 10**6, encoding)
            measure(name, Path(folder, file), size)


if __name__ == "__main__":
    main()
