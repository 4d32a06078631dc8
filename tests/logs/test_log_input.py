import bz2
import gzip
import io
import lzma

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.logs.reading import archives
from nki_docs.present.diagnosis import failures_markdown

LOG = "step 1\n[ERROR] [NCC_EVRF013] TopK on “ids”\nAttributeError: module 'nki.isa' has no attribute 'dot'\n"
FOUND = [("NCC_EVRF013", 2, 1), (None, 3, 1)]
repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def explain(data):
    return NkiDocs().explain(io.BytesIO(data))


def found(data):
    return [(error.code, error.line, error.count) for error in explain(data).errors]


FORMS = {
    "utf-8 with a mark": LOG.encode("utf-8-sig"),
    "utf-16": LOG.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be with no mark": LOG.encode("utf-16-be", "ignore"),
    "utf-32": LOG.encode("utf-32"),
    "cp1252": LOG.encode("cp1252"),
    "returns alone": LOG.replace("\n", "\r").encode(),
    "a progress bar": LOG.replace("step 1", "10%\r20%\r30%").encode(),
    "stray bytes": b"\xff\x00\x9b" + LOG.encode().replace(b"[ERROR]", b"\xc3[ERROR]\x00\x07"),
    "colour within the code": LOG.replace("NCC_", "\x1b[1;31mNCC_\x1b[0m").encode(),
    "gzip": gzip.compress(LOG.encode("utf-16")),
    "gzip in two members": gzip.compress(LOG[:20].encode()) + gzip.compress(LOG[20:].encode()),
    "bzip2": bz2.compress(LOG.encode(), 1),
    "xz": lzma.compress(LOG.encode()),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_alike(form):
    assert found(FORMS[form]) == FOUND


def test_a_cut_archive_gives_what_it_has():
    diagnosis = explain(gzip.compress(LOG.encode() + b"step\n" * 9000)[:-12])
    assert diagnosis.errors[0].code == "NCC_EVRF013"
    assert "cut short" in diagnosis.notices[0]


def test_the_size_limit_keeps_what_was_found(monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 10**6)
    diagnosis = explain(gzip.compress(LOG.encode() + (b"fine " * 20 + b"\n") * 20_000 + b"[NCC_EVRF001]"))
    assert [error.code for error in diagnosis.errors] == ["NCC_EVRF013", None]
    assert "Stopped after" in diagnosis.notices[0]


def test_binary_data_is_refused():
    with pytest.raises(NkiDocsError, match="binary"):
        explain(bytes(range(256)) * 20)


@pytest.mark.parametrize("end", [b"\n", b" "])
def test_counts_and_lines_hold_across_blocks(end):
    rows = [b"[rank%d]: [NCC_EVRF00%d] at step %d" % (step % 9, 6 + step % 2, step) for step in range(80_000)]
    last = 80_001 if end == b"\n" else 1
    assert found(end.join([*rows, b"[NCC_EVRF013] late"])) == [
        ("NCC_EVRF006", 1, 40_000),
        ("NCC_EVRF007", min(2, last), 40_000),
        ("NCC_EVRF013", last, 1),
    ]


def test_a_flood_of_different_errors_hides_no_code():
    spelled = str.maketrans("0123456789", "ghijklmnop")
    flood = "".join(f"KeyError: '{str(number).translate(spelled)}'\n" for number in range(70_000))
    diagnosis = explain(f"{flood}[NCC_EVRF013] TopK\n".encode())
    assert (diagnosis.errors[0].code, diagnosis.errors[0].line) == ("NCC_EVRF013", 70_001)
    assert len(diagnosis.notices) == 2
    assert len(failures_markdown(diagnosis.errors, "2.32").splitlines()) < 130


@repeatable
@given(
    code=st.sampled_from(["NCC_EVRF007", "NCC_IINAR001", "NCC_VRF009", "TEN404", "F137"]),
    before=st.text("abc xyz.:'\"(){}`\n\t", max_size=120),
    after=st.text("abc xyz.:'\"(){}`\n\t", max_size=120),
    colour=st.booleans(),
    width=st.none() | st.integers(20, 130),
    ending=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-16", "utf-16-le"]),
    packed=st.booleans(),
)
def test_a_code_is_found_under_any_wrapping(code, before, after, colour, width, ending, encoding, packed):
    lines = f"{before}[{code}]{after}".split("\n")
    if width:
        lines = [line[start : start + width] for line in lines for start in range(0, len(line) or 1, width)]
    text = ending.join(f"\x1b[31m{line}\x1b[0m" if colour else line for line in lines)
    data = text.encode(encoding)
    assert [row[0] for row in found(gzip.compress(data) if packed else data)] == [code]


PIECES = ["[NCC_EVRF013]", "[TEN404]", "ValueError: ", "ERROR ", "nrt status=", "7", "\n", "\r", "\\n", "```", "'", " "]
PIECES += ["\x1b[2J", "\x1b]0;x\x07", "\x1b", "\x9b", "\u202e", "\x1e", "failed to resolve name 'nl.", "\ud800"]


@repeatable
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=14).map("".join))
def test_any_text_prints_as_text(text):
    markdown = failures_markdown(NkiDocs().explain(text).errors, "2.32")
    assert not set(markdown) & set("\x1b\x07\x9b\r\u202e")
