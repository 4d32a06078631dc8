"""Calls a tutorial's kernel as a function of arrays, and compares results."""

from pathlib import Path

import numpy as np
import pytest
from in_process import alarms, dry_run
from ml_dtypes import bfloat16
from numpy.testing import assert_allclose

KERNELS = Path(__file__).parents[2] / "corpus" / "tutorials" / "kernels"
each_type = pytest.mark.parametrize("dtype", [np.float32, bfloat16])


class Kernel:
    """A call fails on any finding. After it, `launch` has the memory and the cost."""

    def __init__(self, file, name, cores=1, **options):
        self.path, self.name, self.options = KERNELS / f"{file}.py", name, {"lnc": cores, **options}

    def __call__(self, *positional, **keywords):
        run = dry_run(self.path, self.name, positional, keywords, **self.options)
        assert alarms(run) == []
        (self.launch,) = run.launches
        return run.outputs if len(run.outputs) > 1 else run.outputs[0]


def normal(*shape, dtype=np.float32, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape).astype(dtype)


def exact(array):
    return array.astype(np.float64)


def assert_close(result, expected, dtype, atol=1e-5):
    """A bfloat16 result may be rounded once, which sums kept in bfloat16 would exceed."""
    assert (result.shape, result.dtype) == (expected.shape, dtype)
    assert_allclose(exact(result), expected, rtol=2**-8 if dtype is bfloat16 else 1e-5, atol=atol, equal_nan=False)
