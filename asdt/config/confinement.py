"""The settings under which a stranger's code, such as a pull request's, may run."""

from attrs import evolve

from asdt.contracts.settings import Settings, ValidationSettings
from asdt.secrets import holds_secrets, mask_secrets
from asdt.system.sandbox import sandbox_support


def confine(settings: Settings) -> tuple[Settings, list[str]]:
    """Return settings that run code only in the sandbox, and notes on what that leaves out."""
    own = settings.sandbox
    sandbox = evolve(
        own,
        validation=True,
        network=False,
        write=(),
        read=tuple(path for path in own.read if not holds_secrets(path)),
        variables=tuple(
            each for each in own.variables if "=" in each and mask_secrets(each) == each
        ),
    )
    validation, notes = settings.validation, []
    if problem := sandbox_support(sandbox).problem:
        validation = ValidationSettings()
        notes.append(f"no test was run, since a pull request runs only in a sandbox: {problem}")
    elif sandbox != evolve(own, validation=True) or settings.worktrees.setup:
        notes.append("its tests ran without the network, your variables and worktrees.setup")
    worktrees = evolve(settings.worktrees, setup=())
    return evolve(settings, sandbox=sandbox, validation=validation, worktrees=worktrees), notes
