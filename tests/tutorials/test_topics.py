"""`tutorial TOPIC` opens the tutorial that the topic names, or none."""

import pytest

from nki_docs import NkiDocs


@pytest.mark.parametrize(
    ("topic", "wanted"),
    [
        ("gemm", "matmul"),
        ("attention", "flash-attention"),
        ("flash", "flash-attention"),
        ("FlashAttention", "flash-attention"),
        ("flash atention", "flash-attention"),
        ("causal flash attention with GQA", "flash-attention"),
        ("kv cache", "paged-attention"),
        ("layer_norm", "layernorm"),
        ("rms norm kernel", "rmsnorm"),
        ("rmsnorm backward", "backward"),
        ("rotary embeddings", "rope"),
        ("mlp", "swiglu"),
        ("fp8 gemm", "fp8-matmul"),
        ("scatter_add", "embedding"),
        ("topk", "moe-routing"),
        ("tutorials/cross-entropy", "cross-entropy"),
        ("double_buffering.py", "double-buffering"),
    ],
)
def test_synonyms_and_typos(topic, wanted):
    assert [result.id for result in NkiDocs().tutorial(topic).results] == [f"tutorials/{wanted}"]


@pytest.mark.parametrize(
    ("topic", "near"),
    [
        ("attention backward", "flash-attention"),
        ("ring attention", "flash-attention"),
        ("layernorm backward", "layernorm"),
        ("groupnorm", None),
        ("max pooling", "average-pool"),
        ("fp4 matmul", "matmul"),
        ("sparse matmul", "matmul"),
        ("gemv", "matmul"),
        ("log softmax", "softmax"),
        ("dequantize", "quantize"),
        ("mamba2", "mamba-scan"),
        ("adam", None),
        ("kernel", None),
        ("注意", None),
    ],
)
def test_a_topic_that_we_lack_opens_nothing(topic, near):
    answer = NkiDocs().tutorial(topic, code=True)
    assert (answer.status, answer.results) == ("not_found", ())
    assert answer.notices[0].startswith("no such tutorial")
    assert answer.suggestions
    if near:
        assert f"tutorials/{near}" in answer.suggestions
        assert len(answer.suggestions) <= 3


def test_the_command_fails_and_prints_no_code(cli):
    plain, code, data = (cli("tutorial", "ring attention", *flags) for flags in ((), ("--code",), ("--json",)))
    assert (plain.status, code.status, data.status) == (1, 1, 1)
    assert "no such tutorial" in plain.err
    assert (code.out, "no such tutorial" in code.err, "tutorials/flash-attention" in code.err) == ("", True, True)
    assert data.json["status"] == "not_found"


def test_a_lookup_of_a_missing_tutorial_opens_no_other():
    """This is how the MCP server's `lookup` is asked for one."""
    answer = NkiDocs().lookup("tutorials/ring-attention")
    assert (answer.status, answer.results) == ("not_found", ())
    assert "tutorials/flash-attention" in answer.suggestions
