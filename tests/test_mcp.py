import asyncio
import os

import pytest
from mcp import Client, StdioServerParameters

OLD_KERNEL = "import nki.isa as nisa\ndef kernel(a, b):\n    return nisa.nc_matmul(a, b)\n"


@pytest.fixture
def session(command):
    """Runs a coroutine against the installed server."""

    async def connected(scenario):
        async with Client(StdioServerParameters(command=command, args=["mcp"], env=dict(os.environ))) as client:
            await scenario(client)

    return lambda scenario: asyncio.run(connected(scenario))


async def text(client, tool, failing=False, **arguments):
    reply = await client.call_tool(tool, arguments)
    assert reply.is_error == failing, reply
    return reply.content[0].text


def test_the_tools_are_few_read_only_and_answer(session):
    async def scenario(client):
        tools = (await client.list_tools()).tools
        assert [tool.name for tool in tools] == ["lookup", "search", "explain_error", "check_kernel", "changes"]
        for tool in tools:
            assert tool.annotations.read_only_hint
            assert {"sdk", "target", "max_tokens"} <= tool.input_schema["properties"].keys()
        assert "nc_matmul(stationary" in await text(client, "lookup", query="nc_matmul", sdk="2.26")
        assert "Cut to fit" in await text(client, "lookup", query="nc_matmul", max_tokens=-5)
        assert "## Example" not in await text(client, "lookup", query="nc_matmul", section="limits")
        assert "tensor_tensor_scan" in await text(client, "search", query="running sum along the free axis")
        assert "TopK" in await text(client, "explain_error", text="x\n[ERROR] [NCC_EVRF013] failed")
        assert "missing-dst" in await text(client, "check_kernel", code=OLD_KERNEL)
        assert "`priority` added" in await text(client, "changes", old="2.29", new="2.30")
        assert "documented again" in await text(client, "changes", name="nl.load")

    session(scenario)


def test_a_bad_call_gets_advice_and_the_server_goes_on(session, tmp_path):
    log = tmp_path / "secret.log"
    log.write_text("[NCC_EVRF013]")

    async def scenario(client):
        assert "2.20 to 2.33" in await text(client, "lookup", failing=True, query="iota", sdk="9")
        assert "no argument 'version'" in await text(client, "lookup", failing=True, query="iota", version="2.26")
        assert "query" in await text(client, "lookup", failing=True)
        assert "`old` and `new`" in await text(client, "changes", failing=True)
        assert "reads no files" in await text(client, "check_kernel", failing=True, code="kernels/a.py")
        assert "could not be checked" in await text(client, "check_kernel", failing=True, code="def (")
        for no_text in (str(log), " "):
            assert "takes text" in await text(client, "explain_error", failing=True, text=no_text)
        assert "nki.isa.iota" in await text(client, "lookup", query="iota", sdk="")

    session(scenario)


def test_concurrent_calls_keep_their_own_release(session):
    async def scenario(client):
        calls = [
            (tool, query, sdk)
            for tool, query in (("lookup", "iota"), ("search", "largest tile"))
            for sdk in ("2.26", "2.32")
        ] * 10
        replies = await asyncio.gather(*(text(client, tool, query=query, sdk=sdk) for tool, query, sdk in calls))
        assert replies == replies[:4] * 10
        assert ["SDK 2.26" in reply for reply in replies[:4]] == [True, False, True, False]

    session(scenario)


def test_the_dry_run_is_offered_only_when_allowed(command):
    code = (
        "import nki, nki.language as nl\n"
        "def double(x, by):\n"
        "    print('tracing')\n"
        "    out = nl.ndarray(x.shape, x.dtype, nl.shared_hbm)\n"
        "    nl.store(out, nl.multiply(nl.load(x), by))\n"
        "    return out\n"
        "def twice(x, by):\n"
        "    return 2 * x\n"
    )

    async def scenario():
        server = StdioServerParameters(command=command, args=["mcp", "--allow-run"], env=dict(os.environ))
        async with Client(server) as client:
            tool = (await client.list_tools()).tools[-1]
            assert (tool.name, tool.annotations.read_only_hint) == ("dry_run", False)
            call = {"code": code, "kernel": "double", "reference": "twice"}
            reply = await text(client, "dry_run", arguments={"x": "float32[8,8]", "by": 2.0}, **call)
            assert all(part in reply for part in ("It matches the reference", " kernel.py:5 ", "tracing"))
            assert "missing a required argument: 'by'" in await text(
                client, "dry_run", True, arguments={"x": "1"}, **call
            )

    asyncio.run(scenario())
