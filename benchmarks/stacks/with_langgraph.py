"""Six nodes in a row, with a SQLite checkpoint after each."""

import json
import sqlite3
from collections.abc import Callable
from typing import TypedDict

from job import EARLIER, MAX_TOKENS, MODEL, recorded_prompts, serve
from langchain_anthropic import ChatAnthropic
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Answer(BaseModel):
    """Give the step's answer."""

    summary: str
    points: list[str]


class State(TypedDict):
    answer: dict


def step(prompt: str) -> Callable[[State], State]:
    def ask(state: State) -> State:
        text = prompt.replace(EARLIER, json.dumps(state["answer"]))
        return {"answer": model.invoke([("system", system), ("user", text)]).model_dump()}

    return ask


system, prompts = recorded_prompts()
chat = ChatAnthropic(model=MODEL, max_tokens=MAX_TOKENS)
model = chat.with_structured_output(Answer, method="json_schema")
builder = StateGraph(State).add_sequence([(f"step-{n}", step(p)) for n, p in enumerate(prompts)])
builder.add_edge(START, "step-0")
database = sqlite3.connect("../checkpoints.db", check_same_thread=False)
graph = builder.compile(checkpointer=SqliteSaver(database))


def six_steps(name: str) -> dict:
    return graph.invoke({"answer": {}}, {"configurable": {"thread_id": name}})["answer"]


serve(six_steps)
