"""Recomputes the worked example of corpus/serving/sizing-example.md from its own inputs and the hardware facts."""

import re
from decimal import Decimal

import pytest

from nki_docs.corpus.facts import Facts

UNITS = {"TFLOPS": 1e12, "TB/s": 1e12, "GiB": 2**30}
INPUTS = {
    "layers",
    "hidden size",
    "MLP size",
    "query heads",
    "KV heads",
    "head size",
    "vocabulary",
    "bytes per element",
    "TP",
    "tokens per sequence",
    "decode batch",
    "if prefill takes, ms",
    "if a step takes, ms",
    "`gpu_memory_utilization`",
    "cap fraction",
}


@pytest.fixture(scope="module")
def stated(root):
    """Every row of the page's tables, with the digits that it shows."""
    page = (root / "corpus/serving/sizing-example.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.+?) \| (?:\{\{=)?([\d.]+)(?:\}\})? \|$", page, re.MULTILINE)
    return {label: Decimal(value) for label, value in rows}


@pytest.fixture(scope="module")
def rank(root):
    """What one logical core of Trn2 has, in FLOP/s, bytes a second and bytes."""
    figures = [figure for figure in Facts(root / "corpus").figures if figure.chip == "trn2"]
    chip = {figure.key: figure.value * UNITS[figure.unit] for figure in figures if figure.unit in UNITS}
    counts = {figure.key: figure.value for figure in figures}
    ranks_per_chip = counts["neuroncores_per_chip"] / counts["lnc_default"]
    return {
        "peak": chip["peak_per_core_bf16"] * counts["lnc_default"],
        "bandwidth": chip["hbm_bandwidth"] / ranks_per_chip,
        "memory": chip["hbm_per_chip"] / ranks_per_chip,
    }


def layer_parameters(given):
    """The weights of one layer on one rank: QKV, output projection and MLP."""
    hidden, head, tp = given["hidden size"], given["head size"], given["TP"]
    qkv = hidden * head * (given["query heads"] + 2 * given["KV heads"]) / tp
    output = hidden * head * given["query heads"] / tp
    return qkv, output, 3 * hidden * given["MLP size"] / tp


def prefill(given, rank):
    tokens = given["tokens per sequence"]
    qkv, output, mlp = (2 * tokens * count for count in layer_parameters(given))
    attention = 2 * 2 * tokens**2 * given["head size"] * given["query heads"] / given["TP"]
    total = given["layers"] * (qkv + attention + output + mlp)
    floor_ms = 1000 * total / rank["peak"]
    return {
        "QKV projection, GFLOP": qkv / 1e9,
        "scores and softmax times V, GFLOP": attention / 1e9,
        "output projection, GFLOP": output / 1e9,
        "MLP, GFLOP": mlp / 1e9,
        "all layers, GFLOP": total / 1e9,
        "peak of a rank, TFLOP/s": rank["peak"] / 1e12,
        "prefill floor, ms": floor_ms,
        "MFU, %": 100 * floor_ms / given["if prefill takes, ms"],
    }


def decode_and_budget(given, rank):
    element = given["bytes per element"]
    weights = given["layers"] * sum(layer_parameters(given)) * element
    lm_head = given["vocabulary"] * given["hidden size"] * element / given["TP"]
    per_token = 2 * given["layers"] * max(1, given["KV heads"] / given["TP"]) * given["head size"] * element
    per_sequence = per_token * given["tokens per sequence"]
    cache = per_sequence * given["decode batch"]
    floor_ms = 1000 * (weights + lm_head + cache) / rank["bandwidth"]

    # The embedding is as large as the LM head.
    resident = weights + 2 * lm_head
    budget = rank["memory"] * given["`gpu_memory_utilization`"]
    kv_budget = min(budget - resident, budget * given["cap fraction"])
    return {
        "weights of all layers, MB": weights / 1e6,
        "LM head, MB": lm_head / 1e6,
        "KV cache, MB": cache / 1e6,
        "bandwidth of a rank, GB/s": rank["bandwidth"] / 1e9,
        "decode floor, ms": floor_ms,
        "most tokens per second": 1000 * given["decode batch"] / floor_ms,
        "MBU, %": 100 * floor_ms / given["if a step takes, ms"],
        "total budget of a rank, GiB": budget / 2**30,
        "weights with embedding and LM head, GiB": resident / 2**30,
        "KV budget, GiB": kv_budget / 2**30,
        "KV bytes per token on a rank": per_token,
        "whole sequences that fit": kv_budget // per_sequence,
    }


def test_every_result_follows_from_the_inputs(stated, rank):
    given = {label: float(stated[label]) for label in INPUTS}
    results = {label: value for label, value in stated.items() if label not in INPUTS}

    computed = prefill(given, rank) | decode_and_budget(given, rank)

    assert {label: Decimal(value).quantize(stated[label]) for label, value in computed.items()} == results
