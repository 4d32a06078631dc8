"""Rules of `nki.isa` that differ by release, or hold only under a condition."""

import pytest

from nki_docs import NkiDocs


def text_of(name, sdk):
    return NkiDocs(sdk=sdk).show(name).results[0].text


@pytest.mark.parametrize(
    ("name", "sdk", "stated", "absent"),
    [
        ("nisa.dma_transpose", "2.27", "takes no index tile", "vector_offset"),
        ("nisa.dma_transpose", "2.28", "`shape[-1] == 128`", "16 to 128 rows"),
        ("nisa.dma_transpose", "2.31", "`src.shape[0] == 16` at every rank", "1, 2, 4, 8 or 16"),
        ("nisa.dma_transpose", "2.32", "1, 2, 4, 8 or 16", "at every rank"),
        ("nisa.dma_copy", "2.28", "accepts a PSUM `src`", "cannot read PSUM"),
        ("nisa.dma_copy", "2.29", "cannot read PSUM", "`dst_rmw_op=nl.add`"),
        ("nisa.nc_matmul", "2.26", "acc += nisa.nc_matmul", "- `dst`"),
        ("nisa.nc_matmul", "2.28", "accumulates by itself", "accumulate="),
        ("nisa.nc_matmul_mx", "2.30", "at most 512 for a float32", "float8_e8m0fnu"),
        ("nisa.tensor_scalar", "2.30", "need Trn3", ".indirect("),
        ("nisa.topk", "2.32", "ascending", "8,192"),
        ("nisa.topk", "2.33", "no promised order", "ascending"),
    ],
)
def test_a_page_states_the_rule_of_the_readers_release(name, sdk, stated, absent):
    text = text_of(name, sdk)
    assert stated in text
    assert absent not in text


@pytest.mark.parametrize(
    ("name", "stated"),
    [
        ("nisa.rand_get_state", "`dst` in SBUF with `engine=nisa.engine.gpsimd`"),
        ("nisa.nc_transpose", "`dst` in PSUM with `engine=nisa.engine.tensor`"),
        ("nisa.core_barrier", "the NKI Library passes SBUF tiles too"),
        ("nisa.nc_matmul", "cannot be combined with column tiling"),
        ("nisa.tensor_reduce", "each index starts on a partition divisible by 32"),
        ("api/data-types", "`nl.float8_e4m3` is 240"),
    ],
)
def test_a_page_keeps_the_conditions_of_its_source(name, stated):
    assert stated in text_of(name, "2.33")
