"""Peak memory and estimated time, on kernels small enough to work out by hand."""

import subprocess
import tracemalloc

import pytest
from in_process import dry_run

from nki_docs.present.run import run_text

X = {"x": "bfloat16[128,4096]"}


def test_memory_counts_what_is_live(run):
    body = """
        unused, kept = tile(128, 30000), tile(128, 4096)
        nisa.dma_copy(kept[:, :1024], x[:, :1024])
        for _ in range(5):
            wide = nl.load(x)
            nisa.tensor_copy(tile(128, 512, buffer=nl.psum), wide[:, :512])
        return stored(kept[:, :1024])
    """
    (launch,) = run(body, X).launches
    assert (launch.sbuf.peak, launch.sbuf.capacity, launch.psum.peak) == (8192 + 4096, 224 * 1024, 2048)
    assert [(tile.shape, tile.dtype, tile.bytes) for tile in launch.sbuf.tiles] == [
        ((128, 4096), "bfloat16", 8192),
        ((128, 4096), "float32", 4096),
    ]


def test_a_tile_that_is_written_again_was_dead_in_between(run):
    body = """
        reused = nl.load(x)
        stored(reused)
        stored(nl.load(x[:, :1024]))
        nisa.dma_copy(reused, x)
    """
    assert run(body, X).launches[0].sbuf.peak == 8192


@pytest.mark.parametrize(
    ("call", "target", "engine", "nanoseconds"),
    [
        ("nisa.nc_matmul(sums, half[:, :128], half)", "trn2", "tensor", 512 / 2.4),
        ("nisa.nc_matmul(sums, full[:, :128], full)", "trn1", "tensor", 4 * 512 / 2.8),
        ("nisa.activation(full, nl.exp, full)", "trn2", "scalar", 512 / 1.2),
        ("nisa.activation(full[:, :1], nl.exp, full[:, :1])", "trn2", "scalar", 64 / 1.2),
        ("nisa.tensor_tensor(full, full, full, nl.add)", "trn2", "vector", 2 * 512 / 0.96),
        ("nisa.tensor_tensor(full, full, sums, nl.add)", "trn2", "vector", 512 / 0.96),
        ("nisa.tensor_tensor(half, half, half, nl.add)", "trn1", "vector", 512 / 1.12),
        ("nisa.tensor_tensor(half, half, half, nl.add)", "trn2", "vector", 512 / 2 / 0.96),
        ("nisa.tensor_tensor(*[half.view(nl.float16)] * 3, nl.add)", "trn2", "vector", 2 * 512 / 2 / 0.96),
        ("nisa.tensor_copy_predicated(sums, full, full.view(nl.uint32))", "trn2", "vector", 2 * 512 / 0.96),
        ("nisa.dma_compute(nl.empty_like(x, buffer=nl.sbuf), [x, x, x], nl.add)", "trn2", "dma", 3 * 2**20 / 368),
        ("nisa.tensor_copy(half, half)", "trn2", "vector", 512 / 4 / 0.96),
        ("nisa.tensor_copy(half, half)", "trn1", "vector", 512 / 1.12),
        ("nisa.reciprocal(full, full)", "trn3", "vector", 8 * 512 / 1.2),
        ("nisa.iota(full, [[1, 512]])", "trn2", "gpsimd", (150 + 512) / 1.2),
        ("nl.load(x)", "trn2", "dma", 2**20 / 368),
        ("nl.load(x[:64])", "trn2", "dma", 2**20 / 368),
        ("nl.load(x[:, :8])", "trn2", "dma", 600),
    ],
)
def test_the_documented_formulas(run, call, target, engine, nanoseconds):
    tiles = "full, half, sums = tile(128, 512), tile(128, 512, dtype=nl.bfloat16), tile(128, 512, buffer=nl.psum)\n"
    cost = run(tiles + call, X, target=target, shapes_only=True).launches[0].cost
    assert (cost.bound_by, cost.busy[engine]) == (engine, pytest.approx(nanoseconds / 1000, abs=0.001))


def test_one_buffer_makes_the_engines_take_turns(run):
    body = """
        one = tile(128, 4096, dtype=nl.bfloat16)
        for _ in range(20):
            work = {}
            nisa.dma_copy(work, x)
            nisa.activation(work, nl.exp, work)
    """
    shared, fresh = (run(body.format(work), X).launches[0].cost for work in ("one", "nl.empty_like(one)"))
    assert shared.busy == fresh.busy
    assert shared.microseconds > sum(shared.busy.values())
    assert fresh.microseconds < 1.1 * fresh.busy["scalar"]
    assert ("Opt #3" in shared.section, "Opt #6" in fresh.section) == (True, True)


def test_shapes_alone_hold_no_data_and_count_bytes_and_flops(root):
    sizes = ["float32[1024,256]", "float32[1024,4096]"]
    path = root / "corpus/tutorials/kernels/matmul.py"
    dry_run(path, "matmul_one_tile", ["float32[1,1]"] * 2)
    tracemalloc.start()
    result = dry_run(path, "matmul_tiled", sizes, shapes_only=True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    cost = result.launches[0].cost
    assert peak < 4 * 256 * 4096  # less than the output alone
    assert cost.hbm_bytes == 4 * (8 * 1024 * 256 + 2 * 1024 * 4096 + 256 * 4096)
    assert (cost.flops, cost.intensity < cost.ridge) == (2 * 256 * 1024 * 4096, True)
    assert cost == dry_run(path, "matmul_tiled", sizes).launches[0].cost


@pytest.mark.parametrize("mode", ["error", "skip"])
def test_a_scatter_moves_its_bytes_once(run, mode):
    body = f"""
        rows = x.ap([[4096, 128], [1, 4096]], vector_offset=tile(128, 1, dtype=nl.int32))
        nisa.dma_copy(rows, tile(128, 4096, dtype=nl.bfloat16), oob_mode=nisa.oob_mode.{mode})
    """
    assert run(body, X, shapes_only=True).launches[0].cost.hbm_bytes == 2**20


@pytest.mark.parametrize(("kernel", "gigabytes"), [("nki_matmul_tiled_", 10.87), ("nki_matmul_hoist_load_", 8.86)])
def test_the_traffic_that_the_optimization_guide_profiles(upstream, tmp_path, kernel, gigabytes):
    source = "v2.32.0:nki/examples/matrix_multiplication/matrix_multiplication_nki_kernels.py"
    (tmp_path / "guide.py").write_bytes(subprocess.check_output(["git", "-C", upstream, "show", source]))
    # The guide's result has 32 strips of 128 rows, which each cost the same.
    result = dry_run(tmp_path / "guide.py", kernel, ["float32[8192,128]", "float32[8192,8192]"], shapes_only=True)
    assert round(32 * result.launches[0].cost.hbm_bytes / 1e9, 2) == gigabytes


def test_bars_are_for_terminals(run):
    result = run("return stored(nl.load(x))", X)
    assert "█" in run_text(result, bars=True)
    assert "█" not in run_text(result)
    assert "estimated from documented formulas" in run_text(result)
