"""Deals with the edits that were made for a guarded brief which nobody answered."""

from attrs import evolve

from asdt.engine.guard import Guard, some
from asdt.engine.planning import Job, Plan
from asdt.engine.rulings import rule_on
from asdt.engine.services import Services
from asdt.registry.drafts import drop_draft


def recover(services: Services, plan: Plan) -> str:
    """Returns what a person must settle first, if anything."""
    for edit in services.journal.edits[-1:]:
        drop_draft(services.tree.root / edit.path)
    obstacles = []
    for job in plan.jobs:
        if not (watch := services.journal.watches.get(job.writer)):
            continue
        if services.tree is not services.home:
            # Nobody else works here. The control files are the user's, who may have had days.
            if (breaches := (guard := Guard(services, job)).inspect(None)).reasons:
                services.work.remark(f"undone after an interruption: {breaches.describe()}")
            guard.disarm()
        elif watch.git:
            obstacles.append(_in_the_users_checkout(services, job))
        else:
            services.journal.catch_up([job.writer])
    return next(filter(None, obstacles), "")


def _in_the_users_checkout(services: Services, job: Job) -> str:
    sighting = services.journal.sight(job.writer)
    assert sighting
    own = tuple(e for e in sighting.edits if rule_on(services, job, e.path).action == "allow")
    strangers = [
        edit.path
        for edit in sighting.edits
        if edit not in own and "protected" not in rule_on(services, job, edit.path).why
    ]
    keys = [f"leave:{path}" for path in strangers]
    text = (
        f"{some(strangers)} changed after {job.key} was interrupted, and asdt cannot tell who "
        "changed them"
    )
    if keys and not services.approvals.seek(keys, f"{text}. Leave them as your own?"):
        services.approvals.wait_for(keys)
        return f"{text}; put them back, or leave them as your own with --approve"
    services.journal.record(job.writer, evolve(sighting, edits=own))
    services.journal.stop_watching(job.writer)
    return ""
