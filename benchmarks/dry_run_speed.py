"""Times `nki-docs dry-run`, whole process, on the tutorial kernels.

python benchmarks/dry_run_speed.py [--runs 3]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

KERNELS = Path(__file__).parent.parent / "corpus" / "tutorials" / "kernels"
COMMAND = str(Path(sys.executable).with_name("nki-docs"))


class Measure(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # of the larger of the command and its child
    instructions: int

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.2f} s of CPU), {self.megabytes:.0f} MB"


def measure(runs: int, kernel: str, *arguments: str) -> Measure:
    """The median of each figure."""
    rows = []
    for _ in range(runs):
        start = time.perf_counter()
        command = [COMMAND, "dry-run", str(KERNELS / kernel), *arguments, "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
            report = json.load(child.stdout)
            usage = os.wait4(child.pid, 0)[2]
        assert report["status"] == "passed", report
        count = report["launches"][0]["cost"]["instructions"]
        rows.append((time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, count))
    return Measure(*map(statistics.median_low, zip(*rows, strict=True)))


def matmul(runs: int, dtype: str, m: int, k: int, n: int, *options: str) -> Measure:
    return measure(runs, "matmul.py::matmul_tiled", f"a_t={dtype}[{k},{m}]", f"b={dtype}[{k},{n}]", *options)


def numpy_seconds(size: int) -> float:
    square = np.ones((size, size), np.float32)
    times = []
    for _ in range(5):
        start = time.perf_counter()
        square @ square
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    reference = ("--reference", str(KERNELS / "softmax.py"))
    print("softmax of [256, 512]:", measure(runs, "softmax.py::scaled_softmax", "x=bfloat16[256,512]", *reference))
    start_up = matmul(runs, "float32", 1, 1, 1)
    print("start-up:", start_up)
    for dtype in ("float32", "bfloat16"):
        cube = matmul(runs, dtype, 2048, 2048, 2048)
        ratio = (cube.seconds - start_up.seconds) / numpy_seconds(2048)
        print(f"2048-cubed {dtype} matmul: {cube}; less start-up, {ratio:.1f} times NumPy's float32")
    for m in (1024, 4096):
        shapes = matmul(1, "float32", m, 8192, 8192, "--shapes-only")
        each = (shapes.cpu_seconds - start_up.cpu_seconds) / shapes.instructions * 1e6
        print(f"--shapes-only, {shapes.instructions} instructions: {shapes}; {each:.0f} us each")


if __name__ == "__main__":
    main()
