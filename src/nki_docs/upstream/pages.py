"""One official page as an entry's title and sections, whichever format it is written in."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from nki_docs.records.stored import Section
from nki_docs.upstream import commonmark
from nki_docs.upstream.git import Tree
from nki_docs.upstream.myst.blocks import MystRenderer
from nki_docs.upstream.myst.notebook import cells, notebook_blocks
from nki_docs.upstream.rst import markdown
from nki_docs.upstream.rst.convert import Converted, Converter
from nki_docs.upstream.scope import Remark


def converted_page(converter: Converter, path: str) -> Converted:
    """With the stack that it is about in its title, and our remarks after what misleads."""
    links = converter.links
    title, sections = converter.page(path) if path.endswith(".rst") else _myst_page(converter, path)
    stack = links.pages[path].stack
    if stack.lower() not in title.lower():
        title = f"{stack}: {title or PurePosixPath(path).stem}"
    remarks = [remark for remark in links.scope.remarks if remark.page == PurePosixPath(path).name]
    return Converted(title, tuple(_with_remarks(section, remarks) for section in sections))


def written_text(tree: Tree, path: str) -> str:
    """What the authors typed: the file, or a notebook's cells."""
    text = tree.text(path)
    return "\n\n".join(cell.text for cell in cells(text)) if path.endswith(".ipynb") else text


def _myst_page(converter: Converter, path: str) -> Converted:
    tree = converter.links.tree
    page, text = MystRenderer(converter.links, path, converter.annotate), tree.text(path)
    try:
        blocks = list(notebook_blocks(page, text) if path.endswith(".ipynb") else page.blocks(text.removesuffix("\n")))
    except Exception:
        # As with RST, one malformed page must not cost a whole release.
        return Converted("", (Section("", markdown.fence(text, "text"), (tree.source(path),)),))
    # Sphinx takes the first heading for the title, whatever the levels of the others.
    first = next((block for block in blocks if block.level), None)
    blocks = [
        block._replace(level=block.level + 1) if block.level and block is not first else block for block in blocks
    ]
    return Converted(*commonmark.sections(blocks, tree.source(path)))


def _with_remarks(section: Section, remarks: Sequence[Remark]) -> Section:
    """A remark follows its block, so that a passage which has the one mostly has the other."""
    for remark in remarks:
        if remark.after in section.text:
            lines = section.text.split("\n")
            ranges = [token.map for token in commonmark.tokens(section.text) if token.map and token.level == 0]
            for start, end in reversed(ranges):
                if remark.after in "\n".join(lines[start:end]):
                    end -= not lines[end - 1]  # a list takes in the blank line after it
                    lines[end:end] = ["", f"> **nki-docs:** {remark.text}"]
            section = section._replace(text="\n".join(lines))
    return section
