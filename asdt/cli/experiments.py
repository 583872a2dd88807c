"""`asdt experiments`: the scripts, commands and output behind a document's observed claims."""

import click

from asdt.cli.common import open_team
from asdt.cli.output import print_line, print_markdown


@click.command()
@click.option("--change", default="last", metavar="NAME", help="The change; by default the last.")
def experiments(change: str) -> None:
    """Print the scripts, commands and output behind a document's claims."""
    from asdt.render.markdown import code_block, list_as_markdown, markdown_line

    team = open_team()
    name = team._project.changes.existing(change).name
    role_keys = {
        step.output
        for specialist in team.specialists.values()
        for step in specialist.workflow.steps
        if step.role
    }
    parts = []
    for artifact in sorted(team.memory.list(change=name), key=lambda each: each.created_at):
        if artifact.topic_key not in role_keys or "experiments" not in artifact.payload:
            continue
        parts.append(f"# {markdown_line(artifact.topic_key)}")
        parts.append(list_as_markdown(artifact.payload["claims"], ["mark", "claim", "shown"]))
        for script in artifact.payload.get("scripts", ()):
            parts += [f"Save as {markdown_line(script['path'])}:", code_block(script["text"])]
        for run in artifact.payload["experiments"]:
            parts.append(code_block(f"$ {run['command']}\n{run['output']}\n[{run['ending']}]"))
    if parts:
        print_markdown("\n\n".join(parts))
    else:
        print_line(f"No experiment was run in {name}.")


COMMANDS = (experiments,)
