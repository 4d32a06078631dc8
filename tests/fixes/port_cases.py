"""Reads cases/. Each case opens with `=== title | option | option`."""

import re
import textwrap
from pathlib import Path

OLD_IMPORTS = """import math
import numpy as np
from neuronxcc import nki
import neuronxcc.nki.isa as nisa
import neuronxcc.nki.language as nl
"""
NEW_IMPORTS = "import nki\nimport nki.isa as nisa\nimport nki.language as nl\n"


def cases(name):
    """The title, the options and the text of each."""
    text = Path(__file__).with_name("cases").joinpath(f"{name}.txt").read_text()
    found = re.findall(r"^=== ([^\n]*)\n(.*?)(?=^===|\Z)", text, re.M | re.S)
    return [(header.split(" | ")[0], header.split(" | ")[1:], body) for header, body in found]


def beta1_file(body):
    return OLD_IMPORTS + body.replace("def kernel(", "@nki.jit\ndef kernel(")


def in_kernel(imports, parameters, body):
    return f"{imports}@nki.jit\ndef kernel({parameters}):\n{textwrap.indent(body, '    ')}"
