"""Which official files we cover. The patterns span every layout, since files move even between patch tags."""

import re

from nki_docs.records.stored import Kind
from nki_docs.upstream.git import Tree

_NKI = r"(?:general/)?nki"
_ARCH = r"(?:general|about-neuron)/arch"

STUBS = re.compile(rf"{_NKI}/api/(nki/.*)\.py")
PYTHON_FILES = re.compile(rf"{_NKI}/.*\.py")
API_INDEXES = re.compile(rf"{_NKI}/api/nki[^/]*\.rst")
LIBRARY = re.compile(r"nki/library/(?:api|kernel-utils)/[^/]+\.rst")
ERROR_PAGES = re.compile(r"compiler/error-codes/([A-Z]+\d+)\.rst")
STATUS_LISTS = ("neuron-runtime/api/nrt_status.rst", "neuron-runtime/nrt-api-guide.rst")
MANIFEST = "src/helperscripts/n2-manifest.json"
PROFILE_SCHEMA = "tools/neuron-explorer/profile-schema-reference.rst"

# The first pattern that matches a path without its suffix gives the page's kind.
_KINDS: dict[str, Kind] = {
    rf"{_NKI}/api/nki\.errors|compiler/error-codes/[^/]+|neuron-runtime/(?:api/nrt_status|nrt-troubleshoot)": "error",
    rf"{_NKI}/api/[^/]+": "api",
    r"nki/library/.+": "library",
    rf"{_NKI}/(?:.*/)?tutorials/[^/]+": "tutorial",
    rf"{_NKI}/(?:guides/architecture/|arch/|trainium_inferentia2_arch).*": "architecture",
    rf"{_ARCH}/neuron-hardware/(?:neuron-core-v[2-9]|trainium\d*|inferentia2|trn\d-arch|inf2-arch)": "architecture",
    rf"{_ARCH}/glossary": "architecture",
    rf"{_ARCH}/neuron-features/(?:data-types|rounding-modes|logical-neuroncore-config|neuron-caching)": "architecture",
    rf"{_NKI}/(?:migration/.+|nki_rn)|about-neuron/announcements/neuron2\.x/[^/]*nki[^/]*": "migration",
    r"release-notes/(?:components/(?:nki|nki-lib|compiler|runtime|dev-tools)|\d[\d.]+/nki)": "migration",
    rf"{_NKI}/(?!api/|test/|examples/)(?:[^/_][^/]*/)*[^/]+": "guide",
    r"compiler/neuronx-cc/api-reference-guide/[^/]+": "setting",
    r"neuron-runtime/(?:(?:guides/)?configuration-guide|nrt-configurable-parameters)": "setting",
    r"compiler/(?:about-neuronx-cc|neuronx-cc/.+)": "guide",
    r"neuron-runtime/(?:faq|about/(?:core-dump|collectives)|nrtpy/[^/]+)": "guide",
    r"neuron-runtime/explore/(?!index$|work-with-neff)[^/]+": "guide",
    r"tools/(?:neuron-explorer/[^/]+|(?:profiler|neuron-sys-tools)/neuron-profile[^/]*)": "profile",
}


def kind_of(path: str) -> Kind | None:
    """The kind of an official page, or None when it is out of scope."""
    if not path.endswith(".rst"):
        return None
    return next((kind for pattern, kind in _KINDS.items() if re.fullmatch(pattern, path[:-4])), None)


def is_read(path: str) -> bool:
    """Whether a sync is likely to read the file: a page, a stub, an example or a list of statuses."""
    return bool(kind_of(path) or PYTHON_FILES.fullmatch(path) or path in STATUS_LISTS)


def pages(tree: Tree) -> list[str]:
    found = [path for path in tree.paths if kind_of(path)]
    tree.load(found)
    return found


def matching(tree: Tree, pattern: re.Pattern[str]) -> list[str]:
    found = [path for path in tree.paths if pattern.fullmatch(path)]
    tree.load(found)
    return found
