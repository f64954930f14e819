import asyncio
import re

import pytest

from framework.errors import InputError
from framework.reply import Request
from framework.spec.models import Model
from framework.targets.setup import Setup
from tests.standin import DONE, delta


async def read_request(reader):
    """The head in lower case, or None once the client has left."""
    try:
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
    except asyncio.IncompleteReadError:
        return None
    await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
    return head


async def send_three(server_name, hangs_up, pause_s, provider=None, **params):
    """The faults and the number of connections, on a server that promises keep-alive."""
    connections = 0

    async def serve(reader, writer):
        nonlocal connections
        connections += 1
        while request := await read_request(reader):
            closing = b"connection: close" in request
            assert all(name.lower().encode() in request for name in params.get("extra_headers", ()))
            head = f"HTTP/1.1 200 OK\r\nServer: {server_name}\r\nTransfer-Encoding: chunked\r\n"
            writer.write(head.encode() + b"Connection: close\r\n" * closing + b"\r\n")
            if pause_s:
                await asyncio.sleep(pause_s)
            body = delta(content="ok") + delta("stop") + DONE
            writer.write(b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body))
            if hangs_up or closing:
                await asyncio.sleep(0.1)
                break
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        kind, served = ("litellm", f"{provider}/m") if provider else ("url", "m")
        async with Setup(Model("m", kind, served, url=url, params=params)).connect() as client:
            request = Request([{"role": "user", "content": "hi"}], 8)
            return [(await client.send(request)).fault for _ in range(3)], connections


@pytest.mark.parametrize("pause_s", [0, 0.1])
@pytest.mark.parametrize(
    ("server_name", "hangs_up", "connections"), [("llama.cpp", True, 3), ("uvicorn", False, 1)]
)
def test_a_connection_is_used_again_unless_llama_cpp_is_about_to_close_it(
    server_name, hangs_up, connections, pause_s
):
    assert asyncio.run(send_three(server_name, hangs_up, pause_s)) == ([None] * 3, connections)


@pytest.mark.parametrize("provider", ["hosted_vllm", "openai"])
def test_litellm_does_not_race_llama_cpps_hang_up(provider):
    sending = send_three("llama.cpp", True, 0, provider, extra_headers={"X-Team": "a"})
    assert asyncio.run(sending) == ([None] * 3, 3)


@pytest.mark.parametrize("provider", [None, "hosted_vllm", "openai"])
def test_a_kept_connection_that_the_peer_closes_costs_no_request(provider):
    assert asyncio.run(send_three("a-proxy", True, 0, provider)) == ([None] * 3, 3)


def test_litellm_keeps_connections_once_the_server_is_known_to():
    assert asyncio.run(send_three("uvicorn", False, 0, "hosted_vllm")) == ([None] * 3, 2)


@pytest.mark.parametrize("provider", [None, "hosted_vllm"])
def test_headers_that_are_no_mapping_are_refused(provider):
    with pytest.raises(InputError, match="must map names"):
        asyncio.run(send_three("uvicorn", False, 0, provider, extra_headers="X-Team: a"))
