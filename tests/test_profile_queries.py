"""Runs the corpus's SQL on a small profile with the documented schema, and recomputes the roofline page."""

import json
import re
from pathlib import Path

import duckdb
import pytest
import yaml

CORPUS = Path(__file__).parent.parent / "corpus"
SCHEMAS = {
    sdk: {
        table["name"]: table["columns"]
        for table in json.loads((CORPUS / "facts/releases" / file).read_text(encoding="utf-8"))["tables"]
    }
    for sdk, file in {"2.32": "2.32.json", "2.33": "2.33/codes.json"}.items()
}
FIGURES = yaml.safe_load((CORPUS / "facts/hardware.yaml").read_text(encoding="utf-8"))["figures"]
CHIPS = ("trn1", "trn2", "trn3")
# A type of the schema: its SQL type, and a filler for a required column that a row leaves out.
TYPES = {
    "integer (int32)": ("INTEGER", 0),
    "integer (int64)": ("BIGINT", 0),
    "number (float)": ("FLOAT", 0),
    "number (double)": ("DOUBLE", 0),
    "boolean": ("BOOLEAN", False),
    "string": ("VARCHAR", ""),
    "array of integer (int64)": ("BIGINT[]", []),
    "array of string": ("VARCHAR[]", []),
}


def sections(path):
    _, *parts = re.split(r"^## (.+)\n", "## (lead)\n" + path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return list(zip(parts[::2], parts[1::2], strict=True))


def blocks(text, language):
    return re.findall(rf"^ *```{language}\b[^\n]*\n(.*?)^ *```", text, re.MULTILINE | re.DOTALL)


QUERIES = [
    (heading.removeprefix("Query: "), sql)
    for path in sorted(CORPUS.rglob("*.md"))
    for heading, text in sections(path)
    for sql in blocks(text, "sql")
]


def rows(columns, *values):
    return [dict(zip(columns.split(), row, strict=True)) for row in values]


ROWS = {
    "Summary": rows(
        "total_time mm_arithmetic_intensity peak_flops_bandwidth_ratio hbm_read_bytes hbm_write_bytes"
        " hardware_flops transpose_flops spill_reload_bytes",
        (1e-5, 75, 218, 800_000, 200_000, 100_000_000, 25_000_000, 240_000),
    ),
    "Metadata": rows("dma_ddr_bandwidth", (400e9,)),
    "ActiveTime": rows(
        "pcore_idx engine start_ts end_ts",
        (0, "tensor", 0, 2000),
        (0, "Tensor", 6000, 7000),
        (0, "tensor", 7500, 9500),
        (0, "vector", 2000, 3000),
        (1, "tensor", 3000, 5500),
    ),
    "Instruction": rows(
        "id pcore_idx engine opcode start_ts end_ts nki_source_location kernel_instruction_name"
        " spill_save_bytes spill_reload_bytes flops_transpose",
        # The second lies within the first, and the third overlaps the first alone.
        (1, 0, "Tensor", "MATMUL", 0, 1000, "k.py:10", "a:0", None, None, 0),
        (2, 0, "Tensor", "LDWEIGHTS", 100, 200, "k.py:10", "a:0", None, None, 0),
        (3, 0, "Tensor", "MATMUL", 600, 1500, "k.py:10", "b:0", None, None, 0),
        (4, 0, "Tensor", "MATMUL", 6000, 6300, "k.py:10", None, None, None, 512),
        (5, 0, "Tensor", "EVENT_SEMAPHORE", 1500, 6000, "k.py:10", None, None, None, None),
        (6, 1, "Tensor", "MATMUL", 500, 900, "k.py:10", "a:0", None, None, 0),
        (7, 0, "Vector", "TENSOR_TENSOR", 2000, 2700, "k.py:12", None, 4096, None, None),
        (8, 0, "Sync", "WRITE", 0, 50, None, None, None, 1024, None),
        (9, 0, "Sync", "WRITE", 50, 90, "", None, 1024, 1024, None),
    ),
    "KernelInstructions": rows(
        "kernel_instruction_name pcore_idx iteration_variables_id", ("a:0", 0, 1), ("a:0", 1, 1), ("b:0", None, 2)
    ),
    "KernelIterationVariables": rows(
        "iteration_variable_id pcore_idx file_path line_number variable_name variable_value",
        (1, 0, "k.py", 9, "k", 0),
        (1, 1, "k.py", 9, "k", 0),
        (2, None, "k.py", 9, "k", 1),
    ),
    "DmaPacketAggregated": rows(
        "variable start_ts end_ts transfer_bytes read_num_sbuf_partitions write_num_sbuf_partitions",
        ("x", 0, 1024, 128 * 2048, 0, 128),
        ("x", 2000, 3024, 128 * 512, 0, 128),
        ("out", 4000, 4512, 64 * 1024, 64, 0),
        ("hbm_copy", 5000, 5100, 1000, 0, 0),
    ),
    "DmaPacket": rows(
        "id pcore_idx engine_idx start_ts end_ts transfer_bytes",
        (1, 0, 0, 0, 100, 2000),
        (2, 0, 0, 0, 100, 2000),  # a duplicate
        (3, 0, 1, 0, 40, 1000),
        (4, 0, 2, 50, 150, 3000),
        (5, 0, 0, 950, 1000, 2000),
        (6, 1, 0, 0, 100, 2000),
        (7, 0, 9, 0, 10, 4),  # only a semaphore update
    ),
    "TensorInfo": rows(
        "variable_name pcore_idx load_to_sbuf_repeat_factor load_to_sbuf_total_size_bytes",
        ("x", 0, 1, 9000),
        ("w", 0, 4, 4000),
        ("bias", 0, 1.5, 300),
        ("out", 0, None, None),
    ),
    "CcOp": rows(
        "operation input_size start_ts end_ts cc_trigger_start_delay",
        ("AllReduce", 64, 0, 100, 5),
        ("AllReduce", 64, 200, 320, 5),
        ("AllReduce", 64, 400, 900, 70),
        ("AllReduce", 4096, 1000, 3000, 5),
        ("AllGather", 64, 4000, 5000, 5),
    ),
}
EXPECTED = {
    "engine utilization": [(0, "tensor", 5000, 50), (0, "vector", 1000, 10), (1, "tensor", 2500, 25)],
    "memory-bound or compute-bound": [("memory", 100, 25, 30)],
    "time per source line": [
        ("k.py:10", 0, "tensor", 4, 2300, 1800),
        ("k.py:12", 0, "vector", 1, 700, 700),
        ("k.py:10", 1, "tensor", 1, 400, 400),
    ],
    "time per loop iteration": [("k.py", 9, "k", 0, 3, 1500), ("k.py", 9, "k", 1, 1, 900)],
    "idle gaps of the Tensor Engine": [(0, 2000, 4000), (0, 7000, 500)],
    "DMA efficiency by tensor": [
        ("x", 2, 327_680, 163_840, 1, 160),
        ("out", 1, 65_536, 65_536, 1, 128),
        ("hbm_copy", 1, 1000, 1000, 0, 10),
    ],
    "DMA bandwidth while active": [(0, 3, 200, 40, 10), (1, 1, 100, 20, 5)],
    "tensors that are loaded more than once": [("w", 0, 4, 3000), ("bias", 0, 1.5, 100)],
    "spills and transposes by source line": [("k.py:12", 4096, 0), (None, 3072, 0), ("k.py:10", 0, 512)],
    "slow collectives": [("AllReduce", 64, 400, 500, 70, 120)],
}


def column_type(column):
    return TYPES[re.sub(r"^string \(\w+\)$", "string", column["type"])]  # an enum is stored as a string


def write_table(db, name, columns, folder):
    definitions = ", ".join(f'"{column["name"]}" {column_type(column)[0]}' for column in columns)
    db.execute(f'CREATE TABLE "{name}" ({definitions})')
    for given in ROWS.get(name, ()):
        row = {column["name"]: column_type(column)[1] for column in columns if column.get("required")} | given
        if "duration_ns" in row:
            row["duration_ns"] = row["end_ts"] - row["start_ts"]
        names = ", ".join(f'"{column}"' for column in row)
        db.execute(f'INSERT INTO "{name}" ({names}) VALUES ({", ".join("?" * len(row))})', list(row.values()))
    if name == "Instruction":  # Explorer splits a large table into numbered files
        for part in range(2):
            db.table(name).filter(f"id % 2 = {part}").write_parquet(str(folder / f"{name}_{part}.parquet"))
    else:
        db.table(name).write_parquet(str(folder / f"{name}.parquet"))


@pytest.fixture(scope="module", params=SCHEMAS)
def profile(request, tmp_path_factory):
    """The sample profile, written as Parquet and opened by the page's own loader."""
    folder = tmp_path_factory.mktemp("sample@latest")
    with duckdb.connect() as db:
        for name, columns in SCHEMAS[request.param].items():
            if not name.startswith("MemoryBandwidth"):  # replies of the API, never on disk
                write_table(db, name, columns, folder)
    (loader,) = blocks((CORPUS / "profiling/queries.md").read_text(encoding="utf-8"), "python")
    namespace = {}
    exec(loader, namespace)
    with namespace["open_profile"](folder) as db:
        yield db


def test_every_query_has_an_expected_result():
    assert sorted(name for name, _ in QUERIES) == sorted(EXPECTED)


@pytest.mark.parametrize(("name", "sql"), QUERIES, ids=[name for name, _ in QUERIES])
def test_query(profile, name, sql):
    assert profile.sql(sql).fetchall() == [pytest.approx(row) for row in EXPECTED[name]]


@pytest.mark.parametrize("sdk", SCHEMAS)
def test_a_table_page_lists_the_columns_of_the_selected_release(sdk, cli):
    shown = cli("show", "profile/Instruction", "--sdk", sdk, "--section", "Columns")
    listed = re.findall(r"^\| `(\w+)` \|", shown.out, re.MULTILINE)
    assert listed == [column["name"] for column in SCHEMAS[sdk]["Instruction"]]


def figure(chip, key):
    """In FLOPs or bytes a second, if it is a rate."""
    entry = FIGURES[key][chip]
    return entry["value"] * {"TFLOPS": 1e12, "TB/s": 1e12, "GB/s": 1e9, "cores": 1, "stacks": 1}[entry["unit"]]


def hbm_share(chip):
    return figure(chip, "hbm_bandwidth") / figure(chip, "neuroncores_per_chip")


def hbm_stack(chip):
    return figure(chip, "hbm_bandwidth") / figure(chip, "hbm_stacks")


def dma(chip):
    return figure(chip, "dma_bandwidth_per_core")


def tensor_ridges(bandwidth):
    return [
        [round(figure(chip, f"peak_per_core_{kind}") / bandwidth(chip)) for chip, kind in zip(CHIPS, row, strict=True)]
        for row in (["bf16"] * 3, ["fp32"] * 3, ["fp8", "fp8", "mx"])
    ]


def matmul_bounds(m, k=4096, n=4096):
    flops, moved = 2 * m * k * n, 2 * (m * k + k * n + m * n)
    compute, memory = flops / figure("trn2", "peak_per_core_bf16"), moved / hbm_share("trn2")
    return [m, round(flops / moved), round(compute * 1e6), round(memory * 1e6)]


def test_the_roofline_page_follows_from_the_hardware_figures():
    derived = {}
    for heading, text in sections(CORPUS / "profiling/roofline.md"):
        for line in text.split("\n"):
            if line.startswith("|") and (numbers := re.findall(r"\{\{=([\d.]+)\}\}", line)):
                derived.setdefault(heading, []).append([float(number) for number in numbers])
    assert derived == {
        "Peak compute and bandwidth of one NeuronCore": [[round(hbm_share(chip) / 1e9, 1) for chip in CHIPS]],
        "Ridge points against HBM bandwidth": tensor_ridges(hbm_share),
        "Ridge points against DMA bandwidth": tensor_ridges(dma),
        "Ridge points of the Vector and Scalar engines": [
            [round(figure(chip, key) / hbm_share(chip), 1) for chip in CHIPS]
            for key in ("peak_vector_fp32", "peak_scalar_fp32")
        ],
        "Lower bound on the time of a matmul": [matmul_bounds(m) for m in (16, 256, 4096)],
        "Why MBU stays low on a single core": [
            [round(hbm_stack(chip) / 1e9) for chip in CHIPS],
            [round(100 * dma(chip) / hbm_stack(chip)) for chip in CHIPS],
        ],
    }


def test_dma_is_the_tighter_bound_where_the_roofline_page_says_so():
    assert [chip for chip in CHIPS if dma(chip) < hbm_share(chip)] == ["trn1", "trn3"]
