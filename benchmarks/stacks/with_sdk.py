"""The floor: six calls, with nothing checked and nothing stored."""

import json

import anthropic
from job import EARLIER, MAX_TOKENS, MODEL, SCHEMA, recorded_prompts, serve

client = anthropic.Anthropic()
system, prompts = recorded_prompts()
submit = {"name": "submit", "description": "Give the step's answer.", "input_schema": SCHEMA}


def six_steps(_: str) -> dict:
    answer: dict = {}
    for prompt in prompts:
        message = client.messages.create(
            model=MODEL,
            max_tokens=MAX_TOKENS,
            system=system,
            messages=[{"role": "user", "content": prompt.replace(EARLIER, json.dumps(answer))}],
            tools=[submit],
        )
        answer = message.content[0].input
    return answer


serve(six_steps)
