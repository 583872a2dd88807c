"""Instruction text in tokens (characters / 4): each file once, with its header and no schemas."""

from pathlib import Path

from temp_repository import temp_repository

import asdt
from asdt.testing import StubProvider


def count_tokens(team: asdt.Team, ids: list[str], complexity: str, *, tdd: bool) -> int:
    route = asdt.Route(request=complexity, specialists=ids, complexity=complexity)
    skills = {skill.name: skill.path for skill in team.skills()}
    files = set()
    for step_result in team.run_route(route, tdd=tdd).steps:
        specialist = team.specialists[step_result.specialist]
        step = next(step for step in specialist.workflow.steps if step.name == step_result.name)
        files.add(Path(str(specialist.tree / "SKILL.md")))
        files.update(Path(skills[name]) for name in step.reference_skills)
        if step.kind != "probe":
            step_file = str(specialist.tree / step.uses)
            files.add(Path(skills[step.uses] if step.kind == "inline" else step_file))
    return sum(len(file.read_text()) for file in files) // 4


with temp_repository({"a.py": ""}) as root:
    team = asdt.Team(root, provider=StubProvider())
    developer = count_tokens(team, ["developer"], "simple", tdd=False)
    print(f"developer, simple: {developer} (target 2,000)")
    whole_team = count_tokens(team, list(team.specialists), "complex", tdd=True)
    print(f"the whole team, complex, with tdd: {whole_team} (target 14,000)")
