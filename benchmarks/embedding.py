"""`AsyncTeam`'s overhead beside `Team`'s, fifty runs at once, and how soon cancelled work stops.

The overhead is for a stand-in that answers at once, so that only asdt's own work counts. Runs of
the two teams alternate, and each has a new request.
"""

import asyncio
import socket
import statistics
import threading
import time

from temp_repository import temp_repository

import asdt
from asdt.testing import StubProvider

PAIRS = 30
AT_ONCE = 50
LATENCY = 2.0


class SlowStub(StubProvider):
    def reply(self, conversation: asdt.Conversation) -> asdt.Reply:
        time.sleep(LATENCY)
        return super().reply(conversation)


async def overhead(team: asdt.AsyncTeam) -> None:
    async def blocking(request: str) -> asdt.RunResult:
        return team.sync.run("pm", request)

    async def streamed(request: str) -> asdt.RunResult:
        async for _ in (events := team.stream(team.run("pm", request))):
            pass
        return events.result

    await streamed("warm up")
    seconds: dict[object, list[float]] = {blocking: [], streamed: []}
    for number in range(PAIRS):
        for run in (blocking, streamed) if number % 2 else (streamed, blocking):
            started = time.process_time()
            assert (await run(f"{run.__name__} {number}")).usage.calls
            seconds[run].append(time.process_time() - started)
    ratio = statistics.median(seconds[streamed]) / statistics.median(seconds[blocking])
    print(f"CPU of a streamed AsyncTeam run / a Team run: {ratio:.2f}")


async def together(team: asdt.AsyncTeam) -> None:
    walls = []
    for count in (1, AT_ONCE):
        started = time.perf_counter()
        results = await asyncio.gather(*(team.run("pm", f"{n} of {count}") for n in range(count)))
        walls.append(time.perf_counter() - started)
        assert all(result.status == "completed" and result.usage.calls for result in results)
    print(f"wall time of {AT_ONCE} runs at once / one: {walls[1] / walls[0]:.2f}")


def cancelling(root: str) -> None:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        provider = {"type": "anthropic", "base_url": url, "api_key": "dummy"}
        team, delays = asdt.Team(root, settings={"provider": provider}), []
        for _ in range(10):
            options = {"cancel": (cancel := threading.Event())}
            thread = threading.Thread(target=team.run, args=("pm", "wait"), kwargs=options)
            thread.start()
            with listener.accept()[0] as connection:
                connection.recv(1)
                started = time.perf_counter()
                cancel.set()
                while connection.recv(1 << 16):
                    pass
                thread.join()
            delays.append(time.perf_counter() - started)
    print(f"from cancelling to a closed connection and a result, at worst: {max(delays):.2f} s")


with temp_repository(
    {f"app/m{n}.py": f"def f{n}():\n    return {n}\n" for n in range(100)}
) as root:
    asyncio.run(overhead(asdt.AsyncTeam(root, provider=StubProvider())))
    asyncio.run(together(asdt.AsyncTeam(root, provider=SlowStub())))
    cancelling(str(root))
