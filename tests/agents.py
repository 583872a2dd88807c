"""A stand-in for an agent CLI, and the repository that tasks and deliveries are tried on."""

import json
import threading

from helpers import Repo

import asdt
from asdt.testing import smallest_payload

GOOD = {"src/x.py": "X = 2\n"}
# It fails for a file in src/ that holds the word "broken".
CHECK = "! grep -rn broken src --include='*.py'"


class Agent:
    """Edits the tree itself. Each act serves one attempt at a writing step, and the last repeats.

    An act is files to write, or a function of the repository and the brief that may return fields
    for the payload. `answers` does the same for other steps, by name.
    """

    has_own_tools = True
    models = asdt.Models(default="agent")

    def __init__(self, *acts, **answers):
        self.briefs = []
        self._acts = {"": list(acts) or [{}]}
        self._acts |= {k: v if isinstance(v, list) else [v] for k, v in answers.items()}
        self._lock = threading.Lock()

    @property
    def steps(self):
        return [brief.step for brief in self.briefs]

    def prompts(self, step):
        return [brief.prompt for brief in self.briefs if brief.step == step]

    def reply(self, conversation):
        brief = conversation.brief
        with self._lock:
            self.briefs.append(brief)
            self.feedback = conversation.turns[-1].feedback if conversation.turns else ""
            acts = self._acts.get("" if brief.writes else brief.step.replace("-", "_"), [{}])
            act = acts.pop(0) if acts[1:] else acts[0]
        repo, fields = Repo(conversation.root), None
        if callable(act):
            fields = act(repo, brief)
        elif brief.writes:
            repo.write(act)
        else:
            fields = act
        if isinstance(fields, str):
            return asdt.Reply(text=fields)
        fields = fields if isinstance(fields, dict) else {}
        return asdt.Reply(text=json.dumps(smallest_payload(brief.schema) | fields))


def task_text(title="Raise X", allowed=("src/**",), **sections):
    scope = {"Allowed": allowed, "Forbidden": sections.pop("forbidden", ())}
    scope["Ask Before"] = sections.pop("ask", ())
    lines = [f"# TASK: {title}", "", "## Goal", f"{title}.", "", "## Scope"]
    for name, patterns in scope.items():
        lines += [f"### {name}", *(f"- `{pattern}`" for pattern in patterns)]
    for name, text in sections.items():
        lines += ["", f"## {name.replace('_', ' ')}", text]
    return "\n".join(lines) + "\n"


def set_up(repo, *, validation=None, **settings):
    repo.write({"src/x.py": "X = 1\n", "README.md": "Read me.\n"})
    repo.configure(validation=validation or {"pre_commit": [CHECK]}, **settings)
    repo.commit()


def files_of(repo):
    """Every byte of the user's checkout, less asdt's own folder."""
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
    return repo.git("show", f"{result.branch}:{path}").decode()


def changed_on(repo, ref, base="main"):
    return repo.git("diff", "--name-only", base, ref).decode().split()
