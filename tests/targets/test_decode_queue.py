import asyncio

from framework.targets.openai import DecodeQueue


def test_a_burst_is_admitted_in_order_with_other_work_in_between():
    async def go():
        turns, order = DecodeQueue(), []
        waits = [turns.wait() for _ in range(40)]
        for number, wait in enumerate(waits):
            wait.add_done_callback(lambda done, n=number: done.cancelled() or order.append(n))
        waits[3].cancel()
        sizes = [0]
        while len(order) < 39:
            await asyncio.sleep(0)
            sizes.append(len(order) - sum(sizes))
        await turns.wait()  # and it starts again once it has drained
        return order, max(sizes)

    assert asyncio.run(go()) == ([n for n in range(40) if n != 3], 3)
