import textwrap

import pytest
from in_process import dry_run

PRELUDE = """\
import nki, nki.isa as nisa, nki.language as nl, nki.collectives as ncc

def tile(*shape, dtype=nl.float32, buffer=nl.sbuf):
    return nl.ndarray(shape, dtype, buffer)

def stored(*tiles):
    outputs = [nl.ndarray(item.shape, item.dtype, nl.shared_hbm) for item in tiles]
    for output, item in zip(outputs, tiles):
        nl.store(output, nl.copy(item) if item.buffer == nl.psum else item)
    return tuple(outputs)

"""


@pytest.fixture
def run(tmp_path):
    """Runs statements as the body of a kernel whose parameters are the keys of `inputs`."""

    def run_body(body, inputs=None, **options):
        inputs = inputs or {}
        lines = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
        # A new name each time, since Python keeps the lines of a file that it has read.
        path = tmp_path / f"kernel{len(list(tmp_path.iterdir()))}.py"
        path.write_text(f"{PRELUDE}@nki.jit\ndef kernel({', '.join(inputs)}):\n{lines}\n")
        return dry_run(path, "kernel", (), inputs, **options)

    return run_body
