"""A project's own specialist of six steps, in the default SQLite store."""

from job import MAX_TOKENS, MODEL, STEPS, serve

import asdt

provider = {"type": "anthropic", "model": MODEL, "max_tokens": MAX_TOKENS}
team = asdt.Team(".", settings={"provider": provider})
# The others make their client while they start, so this does too.
assert team._project.provider


def six_steps(name: str) -> dict:
    result = team.run("chain", "split billing out", change=name, complexity="standard")
    assert (result.status, result.usage.calls) == ("completed", STEPS), result.open_items
    return result.artifacts[f"chain/step-{STEPS}"].payload


serve(six_steps)
