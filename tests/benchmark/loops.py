"""The clients that ours is set beside, each run as a process of its own.

python -m tests.benchmark.loops bare|litellm URL REQUESTS CONCURRENCY
"""

import asyncio
import json
import os
import statistics
import sys
import time


def messages(index):
    """About as long as an item of the starter task, and never the same twice."""
    return [{"role": "user", "content": f"{index} " + "注文番号と数量をお知らせします。" * 8}]


async def bare(url, drive):
    """The floor: read a streamed reply to its end, and decode nothing."""
    import aiohttp

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:

        async def send(index):
            body = {"model": "stand-in", "messages": messages(index), "stream": True}
            async with session.post(f"{url}/chat/completions", json=body) as response:
                return [chunk async for chunk in response.content.iter_any()]

        return await drive(send)


async def through_litellm(url, drive):
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
    import litellm

    async def send(index):
        stream = await litellm.acompletion(
            "openai/stand-in", messages(index), api_base=url, api_key="none", stream=True
        )
        return "".join([chunk.choices[0].delta.content or "" async for chunk in stream])

    return await drive(send)


def main(client, url, requests, concurrency):
    async def drive(send):
        queue, latencies = iter(range(int(requests))), {}

        async def work():
            for index in queue:
                started = time.perf_counter()
                assert await send(index)
                latencies[index] = time.perf_counter() - started

        await asyncio.gather(*(work() for _ in range(int(concurrency))))
        # As in a sweep, each worker's first and last requests are warm-up and cool-down.
        steady = range(int(concurrency), int(requests) - int(concurrency))
        return statistics.median(latencies[index] for index in steady)

    median = asyncio.run({"bare": bare, "litellm": through_litellm}[client](url, drive))
    print(json.dumps({"latency_p50_s": median}))


if __name__ == "__main__":
    main(*sys.argv[1:])
