"""One agent, run six times. It checks each answer and stores nothing."""

import json

from job import EARLIER, MAX_TOKENS, MODEL, recorded_prompts, serve
from pydantic import BaseModel
from pydantic_ai import Agent


class Answer(BaseModel):
    """Give the step's answer."""

    summary: str
    points: list[str]


system, prompts = recorded_prompts()
agent = Agent(
    f"anthropic:{MODEL}",
    output_type=Answer,
    instructions=system,
    model_settings={"max_tokens": MAX_TOKENS},
)


def six_steps(_: str) -> dict:
    answer: dict = {}
    for prompt in prompts:
        answer = agent.run_sync(prompt.replace(EARLIER, json.dumps(answer))).output.model_dump()
    return answer


serve(six_steps)
