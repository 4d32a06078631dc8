"""The size of answers, and the MCP server's latency and memory, through a real client. Linux only.

Takes another question file as its argument.
"""

import asyncio
import os
import re
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from mcp import Client, StdioServerParameters
from scoring import load
from timing import encode, milliseconds, spread
from tokenizers import Tokenizer

from nki_docs import NkiDocs
from nki_docs.present.answers import answer_markdown
from nki_docs.present.budget import estimate_tokens

TOKENIZER = "openai-community/gpt2"
CALLS, SEARCH_EVERY = 10_000, 5


def answer_sizes(names: list[str]) -> None:
    texts = [answer_markdown(NkiDocs("latest").lookup(name)) for name in names]
    tokenizer = Tokenizer.from_pretrained(TOKENIZER)
    counts = [len(tokenizer.encode(text).ids) for text in texts]
    ratios = [estimate_tokens(text) / count for text, count in zip(texts, counts, strict=True)]
    print(f"{len(names)} instructions: median {median(counts):.0f} tokens, largest {max(counts)}, by {TOKENIZER}")
    print(f"our estimate is {min(ratios):.2f} to {max(ratios):.2f} times that count")


def server_megabytes() -> float:
    children = [pid for path in Path("/proc/self/task").glob("*/children") for pid in path.read_text().split()]
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{children[-1]}/status").read_text())[1]) / 1024


async def serve(names: list[str]) -> None:
    questions = [question.q for question in load(sys.argv[1] if sys.argv[1:] else "tuning")]
    queries = {"lookup": cycle(names), "search": cycle(questions)}
    times: dict[str, list[float]] = {tool: [] for tool in queries}
    encoding, memory = [], []
    encode("load the model")
    server = StdioServerParameters(command=sys.executable, args=["-m", "nki_docs", "mcp"], env=dict(os.environ))
    async with Client(server) as client:
        await client.call_tool("search", {"query": "load the model"})
        for count, tool in enumerate(islice(cycle(["search"] + ["lookup"] * (SEARCH_EVERY - 1)), CALLS), 1):
            query = next(queries[tool])
            if tool == "search":
                encoding.append(milliseconds(encode, query))
            start = time.perf_counter()
            reply = await client.call_tool(tool, {"query": query})
            times[tool].append((time.perf_counter() - start) * 1000)
            assert not reply.is_error, reply
            if count % (CALLS // 5) == 0:
                memory.append(f"{server_megabytes():.0f}")
    # A repeated question finds its words cached, so only the first asking of each counts.
    searching, encoding = times["search"][: len(questions)], encoding[: len(questions)]
    print(f"MCP lookup: {spread(times['lookup'])}\nMCP search: {spread(searching, encoding)}")
    print(f"server memory after each {CALLS // 5:,} calls: {', '.join(memory)} MB")


if __name__ == "__main__":
    entries = [NkiDocs("latest").lookup(item.id).results[0] for item in NkiDocs("latest").entries("isa").results]
    instructions = [result.id for result in entries if result.signature and result.id.count(".") == 2]
    answer_sizes(instructions)
    asyncio.run(serve([result.id for result in NkiDocs("latest").entries("api").results]))
