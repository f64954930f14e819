import asyncio

import pytest

from framework.models.connect import connect
from framework.models.protocol import Request
from framework.spec.model import Model
from tests.standin import DONE, delta


async def send_three(server_name, hangs_up, pause_s):
    """The faults and the number of connections, on a server that promises keep-alive."""
    connections = 0

    async def serve(reader, writer):
        nonlocal connections
        connections += 1
        while await reader.read(65536):
            head = f"HTTP/1.1 200 OK\r\nServer: {server_name}\r\nTransfer-Encoding: chunked\r\n\r\n"
            writer.write(head.encode())
            if pause_s:
                await asyncio.sleep(pause_s)
            body = delta(content="ok") + delta("stop") + DONE
            writer.write(b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body))
            if hangs_up:
                await asyncio.sleep(0.1)
                break
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        async with connect(Model("m", "url", "m", url=url)) as client:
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
