"""The whole team's wall time over its critical path, and its model calls on an unchanged rerun.

The model is a stand-in that waits a fixed time. The critical path counts only those waits, along
the longest chain of declared inputs, so probes and all of asdt's own work count against the ratio.
"""

import time

from temp_repository import temp_repository

import asdt
from asdt.testing import StubProvider

LATENCY = 1.0


class SlowStub(StubProvider):
    def reply(self, conversation: asdt.Conversation) -> asdt.Reply:
        time.sleep(LATENCY)
        return super().reply(conversation)


def longest_chain(team: asdt.Team, result: asdt.RunResult) -> int:
    briefs: list[tuple[int, list[asdt.Step]]] = []  # each one's calls, and its steps
    last_brief: dict[str, list[asdt.Step]] = {}  # by specialist
    for ended in result.steps:  # producers come before their readers
        steps = team.specialists[ended.specialist].workflow.steps
        step = next(each for each in steps if each.name == ended.name)
        if step.kind == "model" and not ended.usage.calls:  # it shared the brief before it
            last_brief[ended.specialist].append(step)
        else:
            briefs.append((ended.usage.calls, [step]))
            if ended.usage.calls:
                last_brief[ended.specialist] = briefs[-1][1]
    calls_up_to: dict[str, int] = {}
    for calls, together in briefs:
        keys = (key for step in together for key in step.inputs)
        before = max((calls_up_to.get(key, 0) for key in keys), default=0)
        calls_up_to |= {step.output: before + calls for step in together}
    return max(calls_up_to.values())


with temp_repository(
    {f"app/m{n}.py": f"def f{n}():\n    return {n}\n" for n in range(100)}
) as root:
    for complexity in ("standard", "complex"):
        team = asdt.Team(root, provider=SlowStub())
        route = asdt.Route(
            request=f"a {complexity} change",
            specialists=list(team.specialists),
            complexity=complexity,
        )
        started = time.perf_counter()
        result = team.run_route(route)
        wall = time.perf_counter() - started
        assert result.status == "completed", result.open_items
        chain = longest_chain(team, result)
        rerun = asdt.Team(root, provider=SlowStub()).run_route(route)
        print(
            f"{complexity}: {result.usage.calls} calls, {chain} in the longest chain, ratio "
            f"{wall / (chain * LATENCY):.2f} (target 1.15); rerun: {rerun.usage.calls} calls"
        )
