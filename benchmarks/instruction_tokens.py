"""Instruction text in tokens (characters / 4): each file once, with its header and no schemas."""

from pathlib import Path

from sandbox import sandbox

import asdt
from asdt.testing import StubProvider


def tokens(team: asdt.Team, ids: list[str], complexity: str, *, tdd: bool) -> int:
    route = asdt.Route(request=complexity, specialists=ids, complexity=complexity)
    skills = {skill.name: skill.path for skill in team.skills()}
    files = set()
    for ran in team.run_route(route, tdd=tdd).steps:
        specialist = team.specialists[ran.specialist]
        step = next(step for step in specialist.workflow.steps if step.name == ran.name)
        files.add(Path(str(specialist.tree / "SKILL.md")))
        files.update(Path(skills[name]) for name in step.reference_skills)
        if step.kind != "probe":
            own = str(specialist.tree / step.uses)
            files.add(Path(skills[step.uses] if step.kind == "inline" else own))
    return sum(len(file.read_text()) for file in files) // 4


with sandbox({"a.py": ""}) as root:
    team = asdt.Team(root, provider=StubProvider())
    print(f"developer, simple: {tokens(team, ['developer'], 'simple', tdd=False)} (target 2,000)")
    everyone = tokens(team, list(team.specialists), "complex", tdd=True)
    print(f"the whole team, complex, with tdd: {everyone} (target 14,000)")
