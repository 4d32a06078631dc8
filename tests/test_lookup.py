import pytest

from nki_docs import NkiDocs, NkiDocsError


def ids(answer):
    return [result.id for result in answer.results]


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("nc_matmul", "nki.isa.nc_matmul"),
        ("nisa.nc_matmul", "nki.isa.nc_matmul"),
        ("nki.isa.nc_matmul()", "nki.isa.nc_matmul"),
        ("NC_MATMUL", "nki.isa.nc_matmul"),
        ("`neuronxcc.nki.isa.nc_matmul`", "nki.isa.nc_matmul"),
        ("@nki.jit", "nki.jit"),
        ("nl.tile_size.pmax", "nki.language.tile_size"),
        ("NkiTensor.indirect", "nki.language.NkiTensor.indirect"),
        ("NCC_EVRF013", "NCC_EVRF013"),
        ("evrf013", "NCC_EVRF013"),
        ("[NCC_EVRF013]", "NCC_EVRF013"),
        ("nrt_resource", "NRT_RESOURCE"),
        ("Trainium2", "arch/trn2"),
        ("inf2", "arch/trn1"),
        ("NeuronCore-v4", "arch/trn3"),
        ("trn2.48xlarge", "arch/trn2"),
        ("lnc", "settings/lnc"),
        ("--auto-cast=none", "settings/auto-cast"),
        ("$NEURON_CC_FLAGS", "settings/NEURON_CC_FLAGS"),
        ("DmaPacket", "profile/DmaPacket"),
        ("LNC Overview", "guides/lnc"),
        ("SbufManager", "nkilib.core.utils.allocator.SbufManager"),
    ],
)
def test_a_name_resolves_however_it_is_typed(typed, wanted):
    answer = NkiDocs().lookup(typed)
    assert (answer.status, answer.match, answer.semantic, ids(answer)) == ("found", "name", False, [wanted])


def test_a_name_in_two_modules_shows_both():
    assert ids(NkiDocs().lookup("dropout")) == ["nki.isa.dropout", "nki.language.dropout"]


def test_an_older_release_gets_its_own_signature_and_what_differs():
    [old] = NkiDocs("2.26").lookup("nc_matmul").results
    [new] = NkiDocs("2.32").lookup("nc_matmul").results
    assert [param.name for param in old.signature.params][:2] == ["stationary", "moving"]
    assert [param.name for param in new.signature.params][:3] == ["dst", "stationary", "moving"]
    assert "required `dst` added" in old.text
    assert "neuronxcc.nki" in old.text
    assert "text below describes" not in new.text


def test_a_name_from_another_release_says_where_it_is_and_what_to_write():
    answer = NkiDocs("2.28").lookup("nl.load")
    assert answer.status == "other_release"
    assert answer.results[0].text.startswith("> **Not in SDK 2.28.**")
    assert "2.20-2.26, 2.29-2.33" in answer.results[0].text
    assert "nisa.dma_copy" in answer.results[0].text


@pytest.mark.parametrize(("sdk", "status"), [("2.29", "found"), ("2.30", "other_release")])
def test_a_name_can_outlive_its_stub(sdk, status):
    assert NkiDocs(sdk).lookup("tensor_copy_dynamic_src").status == status


def test_a_library_kernel_that_moved_keeps_its_old_signature():
    [old] = NkiDocs("2.27").lookup("attention_cte").results
    [new] = NkiDocs().lookup("attention_cte").results
    assert 0 < len(old.signature.params) < len(new.signature.params)


def test_a_deprecation_shows_from_its_release():
    assert "**Deprecated" in NkiDocs("2.32").lookup("dynamic_range").results[0].text
    assert "**Deprecated" not in NkiDocs("2.31").lookup("dynamic_range").results[0].text


def test_a_target_that_lacks_an_instruction_or_argument_is_told():
    assert "**Not on Trn2.**" in NkiDocs(target="gen3").lookup("quantize_mx").results[0].text
    assert "Not on" not in NkiDocs(target="trn3").lookup("quantize_mx").results[0].text
    assert "`dge_mode=hwdge`" in NkiDocs(target="inf2").lookup("dma_copy").results[0].text


@pytest.mark.parametrize(
    ("typed", "meant"), [("nc_matmull", "nki.isa.nc_matmul"), ("nisa.rsqrt", "nki.language.rsqrt")]
)
def test_a_near_miss_gets_suggestions_and_no_answer(typed, meant):
    answer = NkiDocs().lookup(typed)
    assert (answer.status, answer.results, answer.suggestions[0]) == ("not_found", (), meant)


def test_a_neighbouring_code_is_not_passed_off_as_the_answer():
    answer = NkiDocs().lookup("NCC_EVRF099")
    assert (answer.status, answer.results, answer.errors[0].status) == ("not_found", (), "unknown")


def test_one_section_keeps_the_signature():
    [result] = NkiDocs().show("nc_matmul", section="limits").results
    assert "nc_matmul(dst" in result.text
    assert "## Limits" in result.text
    assert "## Example" not in result.text
    with pytest.raises(NkiDocsError, match="Parameters; Limits"):
        NkiDocs().show("nc_matmul", section="nonsense")


def test_full_before_a_sync_gives_our_page_the_link_and_the_command():
    answer = NkiDocs().show("nc_matmul", full=True)
    assert answer.results[0].origin == "bundled"
    assert "nki-docs sync --sdk 2.33" in answer.notices[0]
    assert answer.results[0].sources[0].url in answer.notices[0]


def test_a_list_holds_what_the_release_and_chip_have():
    assert "nki.isa.quantize_mx" in ids(NkiDocs().entries("isa"))
    assert "nki.isa.quantize_mx" not in ids(NkiDocs(target="trn2").entries("isa"))
    assert "nki.language.arange" in ids(NkiDocs("2.26").entries("api"))
    assert "nki.language.arange" not in ids(NkiDocs().entries("api"))


def test_arch_gives_one_guide_or_one_table():
    assert ids(NkiDocs().arch("trn2")) == ids(NkiDocs(target="trn2").arch()) == ["arch/trn2"]
    assert "| SBUF per core | 24 MiB | 28 MiB | 32 MiB |" in NkiDocs().arch().results[0].text
    assert "| SBUF per core | 24 MiB | 32 MiB |" in NkiDocs().arch("trn3", "inf2").results[0].text


@pytest.mark.parametrize(
    ("topic", "wanted"),
    [
        ("matmul", "matmul"),
        ("Matrix Multiplication", "matmul"),
        ("sofmax", "softmax"),
        ("quantization", "quantize"),
        ("rms_norm", "rmsnorm"),
        ("avgpool", "average-pool"),
        ("mamba", "mamba-scan"),
        ("add", "tensor-add"),
    ],
)
def test_a_tutorial_answers_to_any_reasonable_name(topic, wanted):
    assert ids(NkiDocs().tutorial(topic)) == [f"tutorials/{wanted}"]


def test_an_unknown_tutorial_lists_those_there_are():
    answer = NkiDocs().tutorial("fourier transform")
    assert answer.status == "not_found"
    assert "tutorials/softmax" in answer.suggestions
