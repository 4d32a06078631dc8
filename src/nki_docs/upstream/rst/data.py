"""YAML data as a nested list."""

import yaml

from nki_docs.upstream.rst import markdown


def data_list(root: yaml.Node | None) -> str:
    """Keys with no value are left out. What an alias repeats is listed once, so that the text stays small."""
    seen: set[int] = set()

    def shown(node: yaml.Node) -> str:
        if isinstance(node, yaml.ScalarNode):
            return markdown.escape(" ".join(node.value.split()))
        if id(node) in seen:
            return "as above"
        seen.add(id(node))
        if isinstance(node, yaml.MappingNode):
            pairs = ((shown(key), shown(value)) for key, value in node.value)
            return markdown.items(markdown.labelled(f"{key}:", value) for key, value in pairs if value)
        if all(isinstance(item, yaml.ScalarNode) for item in node.value):
            return ", ".join(map(shown, node.value))
        return markdown.items(map(shown, node.value))

    return shown(root) if root else ""
