"""Describes what programs can rely on. `python surface.py > FILE` records it for the nki-docs that is installed."""

import asyncio
import inspect
import json
import subprocess
import sys

import typer

import nki_docs
from nki_docs.agents.server import server
from nki_docs.cli.app import app

KERNEL = "import nki.isa as nisa\nnisa.nc_matmul(a, b)\n"
LOG = "[ERROR] [NCC_EVRF013] no TopK here"
JSON_COMMANDS = (
    ["nc_matmul"], ["search", "psum size"], [LOG], ["error", LOG], ["check", "-"], ["history", "dma_copy"],
    ["diff", "2.29", "2.30"], ["status"], ["list", "isa"], ["arch"], ["tutorial", "softmax"], ["skill", "status"],
    ["sync", "--remove"],
)  # fmt: skip


def python_names():
    for name in nki_docs.__all__:
        item = getattr(nki_docs, name)
        yield name
        yield from (f"{name}[{place}] is {field}" for place, field in enumerate(getattr(item, "_fields", ())))
        for member, value in vars(item).items():
            if member == "__init__" or not member.startswith("_"):
                yield f"{name}.{member}"
                params = inspect.signature(value).parameters.values() if inspect.isfunction(value) else ()
                for place, param in enumerate(params):
                    where = "by keyword" if param.kind == param.KEYWORD_ONLY else f"at {place}"
                    default = "" if param.default is param.empty else f"={param.default!r}"
                    yield f"{name}.{member}({param.name}{default} {where})"


def flags(group, path="nki-docs"):
    yield from (
        f"{path} {option}"
        for param in group.params
        for option in (*param.opts, *param.secondary_opts)
        if option[0] == "-"
    )
    for name, command in getattr(group, "commands", {}).items():
        yield f"{path} {name}"
        yield from flags(command, f"{path} {name}")


def fields(value, path):
    if isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from fields(item, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from fields(item, path)


def json_fields():
    for words in JSON_COMMANDS:
        command = [sys.executable, "-m", "nki_docs", *words, "--json"]
        done = subprocess.run(command, input=KERNEL, capture_output=True, text=True)
        yield from fields(json.loads(done.stdout), words[0])


def mcp_tools():
    for tool in asyncio.run(server.list_tools()):
        yield f"{tool.name} needs {tool.input_schema.get('required', [])}"
        yield from (f"{tool.name}({name})" for name in tool.input_schema["properties"])


def entry_ids():
    releases = nki_docs.NkiDocs().history("nc_matmul")
    first, last = (int(sdk.split(".")[1]) for sdk in (releases.old, releases.new))
    return (
        result.id for minor in range(first, last + 1) for result in nki_docs.NkiDocs(f"2.{minor}").entries().results
    )


PARTS = {
    "python": python_names,
    "flags": lambda: flags(typer.main.get_command(app)),
    "json": json_fields,
    "mcp": mcp_tools,
    "ids": entry_ids,
}

if __name__ == "__main__":
    print(json.dumps({name: sorted(set(part())) for name, part in PARTS.items()}, indent=0))
