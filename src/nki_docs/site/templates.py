"""Fills the templates in site/: the home page and the diagrams."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from nki_docs.site.model import FILES

_ENVIRONMENT = Environment(
    loader=FileSystemLoader(FILES),
    undefined=StrictUndefined,
    autoescape=select_autoescape(["svg"]),
    trim_blocks=True,
    lstrip_blocks=True,
)


def template(name: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(name).render(values)
