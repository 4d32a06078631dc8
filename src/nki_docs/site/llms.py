"""The site as text for language models: llms.txt, llms-full.txt and each page's Markdown twin."""

from collections.abc import Iterator, Sequence

from nki_docs.site.markup import plain_text
from nki_docs.site.model import CREDIT, Page
from nki_docs.site.sections import Tab, places_of


def text_files(home: Page, tabs: Sequence[Tab], pages: Sequence[Page], url: str) -> Iterator[tuple[str, str]]:
    """Paths and their text. With no `url`, the links of llms.txt are relative."""
    head = f"# nki-docs\n\n> {home.summary}\n\n{CREDIT}\n"
    lists, full, places = [head], [head], places_of(tabs)
    for tab in tabs:
        members = [page for page in tab.pages if places[page.path].tab is tab]
        rows = (
            f"- [{plain_text(page.title)}]({url}{page.path}.md): {page.summary}\n"
            for page in [tab.index_page, *members]
        )
        lists.append(f"## {tab.title}\n\n{''.join(rows)}")
        full += [page.markdown for page in members]
    for name, texts in (("llms.txt", lists), ("llms-full.txt", full)):
        yield name, "\n".join(texts).replace("](../", f"]({url}")
    for page in pages:
        yield f"{page.path}.md", page.markdown
