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
    calls_up_to: dict[str, int] = {}
    last_brief: dict[str, int] = {}  # by specialist
    for step_result in result.steps:  # producers come before their readers
        step = next(
            s
            for s in team.specialists[step_result.specialist].workflow.steps
            if s.name == step_result.name
        )
        before = max((calls_up_to.get(key, 0) for key in step.inputs), default=0)
        if step_result.usage.calls:
            last_brief[step_result.specialist] = before + 1
        # A model step with no call of its own was answered in its specialist's last brief.
        shared = last_brief.get(step_result.specialist, 0) if step.kind == "model" else 0
        calls_up_to[step.output] = max(before, shared)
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
