"""`asdt prove`: proves a branch, or the user's checkout, whoever wrote it."""

from typing import get_args

from attrs import evolve

from asdt.contracts.artifacts import Change
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.proofs import ChangeKind, Proof
from asdt.engine.proof.prove import prove
from asdt.engine.request import Caller
from asdt.git.repository import Repository, default_base, fork_point
from asdt.operations.context import ProjectContext


def prove_branch(
    project: ProjectContext,
    caller: Caller,
    *,
    branch: str | None,
    since: str | None,
    kind: ChangeKind | None,
    hunk_seconds: float,
) -> Proof:
    if kind and kind not in get_args(ChangeKind):
        raise UsageError(f"there is no kind '{kind}'; {suggest(kind, get_args(ChangeKind))}")
    commit = Repository(project.root).resolve(branch or "HEAD")
    base = fork_point(project.root, since, commit) if since else default_base(project.root, commit)
    # The commands come from the user's checkout, so a branch cannot choose its own.
    context = project.run_context(Change(name="prove", request=""), None, caller)
    if context.validation_is_untrusted:
        raise UsageError("the validation commands are not trusted; read them, then `asdt trust`")
    if not context.settings.validation.commands:
        raise UsageError("there is no test command; run `asdt init`, or set validation.pre_push")
    proof = prove(
        context, base, commit=commit if branch else "", kind=kind, hunk_seconds=hunk_seconds
    )
    if proof.status == "not applicable" and base == commit and kind != "refactoring":
        return evolve(proof, reason=f"{proof.reason}; for the latest commit, add --since HEAD~1")
    return proof
