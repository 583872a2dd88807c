"""Keeps a request for an opinion away from the steps that write files."""

from asdt.advisor.features import Features
from asdt.advisor.profiles import Profile
from asdt.advisor.reading import ParsedText
from asdt.advisor.weights import shared_weights
from asdt.contracts.specialists import SpecialistDescriptor


def wants_changes(reading: ParsedText, general: Features) -> bool:
    return not reading.said("hands off") and shared_weights("changes").probability(general) >= 0.5


def writes(specialist: SpecialistDescriptor, mode: str = "default") -> bool:
    selected = specialist.workflow.modes.get(mode, ())
    return any(step.writes for step in specialist.workflow.steps if step.name in selected)


def may_write(profile: Profile, reading: ParsedText, *, changes_are_wanted: bool) -> bool:
    is_ruled_out = profile.routing.only_for_code_changes and reading.said("no code")
    return changes_are_wanted and not is_ruled_out


def reading_mode(profile: Profile, reading: ParsedText) -> str | None:
    """The mode that suits the request best among those that write nothing, if there is one."""
    specialist = profile.specialist
    if not writes(specialist):
        return "default"
    named = [match.group for match in reading.find(profile.mode_terms)]
    modes = [mode for mode in specialist.workflow.modes if not writes(specialist, mode)]
    thinking = {step.name for step in specialist.workflow.steps if step.kind == "model"}
    # A mode of probes alone gives evidence, but no opinion.
    thoughtful = [mode for mode in modes if thinking & set(specialist.workflow.modes[mode])]
    return max(thoughtful or modes, key=named.count, default=None)
