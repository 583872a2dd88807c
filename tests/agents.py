"""A stand-in for an agent CLI, and the repository that task and delivery tests use."""

import json
import threading

from helpers import Repo

import asdt
from asdt.testing import smallest_payload

GOOD = {"src/x.py": "X = 2\n"}  # an edit that passes CHECK
# A validation command that fails if a Python file in src/ contains the word "broken".
CHECK = "! grep -rn broken src --include='*.py'"


class Agent:
    """A provider that edits the tree itself, as an agent CLI does.

    Each of `acts` is used for one attempt at a step that writes, and the last one repeats. An act
    is a dict of files to write, or a function of the repository and the brief. The function may
    return fields for the payload, or a string to use as the whole reply.

    `answers` scripts `reproduce` and the other steps by name, with "_" for "-". Each value is
    fields for the payload, a reply, such a function, or a list of these.
    """

    has_own_tools = True
    models = asdt.Models(default="agent")

    def __init__(self, *acts, **answers):
        self.briefs = []
        self._acts_by_step = {
            "": list(acts) or [{}]
        }  # by step; "" stands for every step that writes
        self._acts_by_step |= {k: v if isinstance(v, list) else [v] for k, v in answers.items()}
        self._lock = threading.Lock()

    @property
    def steps(self):
        return [step for brief in self.briefs for step in brief.steps]

    def prompts(self, step):
        return [brief.prompt for brief in self.briefs if step in brief.steps]

    def reply(self, conversation):
        brief = conversation.brief
        with self._lock:
            self.briefs.append(brief)
            self.feedback = conversation.turns[-1].feedback if conversation.turns else ""
        if not brief.steps[1:]:
            answer = self._answer(conversation, brief.step, smallest_payload(brief.schema))
        else:
            answer = {
                step: self._answer(conversation, step, smallest)
                for step, smallest in smallest_payload(brief.schema).items()
            }
            answer = next((part for part in answer.values() if isinstance(part, str)), answer)
        return asdt.Reply(text=answer if isinstance(answer, str) else json.dumps(answer))

    def _answer(self, conversation, step, smallest):
        brief = conversation.brief
        with self._lock:
            is_act = brief.writes and step != "reproduce"
            acts = self._acts_by_step.get("" if is_act else step.replace("-", "_"), [{}])
            act = acts.pop(0) if acts[1:] else acts[0]
        repo, fields = Repo(conversation.root), None
        if callable(act):
            fields = act(repo, brief)
        elif is_act:
            repo.write(act)
        else:
            fields = act
        if isinstance(fields, str):
            return fields
        return smallest | (fields if isinstance(fields, dict) else {})


def task_text(title="Raise X", allowed=("src/**",), **sections):
    """Return a task file. `forbidden` and `ask` add to its scope; other keywords add sections."""
    scope = {"Allowed": allowed, "Forbidden": sections.pop("forbidden", ())}
    scope["Ask Before"] = sections.pop("ask", ())
    lines = [f"# TASK: {title}", "", "## Goal", f"{title}.", "", "## Scope"]
    for name, patterns in scope.items():
        lines += [f"### {name}", *(f"- `{pattern}`" for pattern in patterns)]
    for name, text in sections.items():
        lines += ["", f"## {name.replace('_', ' ')}", text]
    return "\n".join(lines) + "\n"


def set_up(repo, *, validation=None, **settings):
    """Commit src/x.py, a README and these settings, with CHECK as the default validation."""
    repo.write({"src/x.py": "X = 1\n", "README.md": "Read me.\n"})
    repo.configure(validation=validation or {"pre_commit": [CHECK]}, **settings)
    repo.commit()


def files_of(repo):
    """Return the mode and content of every file in the checkout, except in .git and .asdt."""
    paths = (path for path in repo.root.rglob("*") if path.is_file() or path.is_symlink())
    return {
        str(name): (
            path.lstat().st_mode,
            path.readlink() if path.is_symlink() else path.read_bytes(),
        )
        for path in paths
        if (name := path.relative_to(repo.root)).parts[0] not in (".git", ".asdt")
    }


def on_branch(repo, result, path):
    """Return a file's text on the result's branch."""
    return repo.git("show", f"{result.branch}:{path}").decode()


def changed_on(repo, ref, base="main"):
    """Return the paths that differ between `base` and `ref`."""
    return repo.git("diff", "--name-only", base, ref).decode().split()
