"""What a plugin can add to the engine: tools for the model, and checks on a step's edits."""

from collections.abc import Callable, Iterable, Sequence

from attrs import frozen

from asdt.contracts.probes import Files
from asdt.contracts.providers import Tool


@frozen
class ModelTool:
    """A tool that a model can call. Its result must depend only on the files and the arguments.

    A step stores a hash of each result. Before the step is reused, each call is made again, and
    the step runs again if a result differs.
    """

    definition: Tool
    function: Callable[..., str]  # takes the project's files, then the tool's arguments by name
    specialists: Sequence[str] = ()  # whose steps are offered it; by default, everyone's


@frozen
class EditedFile:
    path: str
    before: str | None  # None if the work created it
    after: str | None  # None if the work deleted it


@frozen(kw_only=True)
class Edits:
    """What a gate check is given."""

    changed: Sequence[EditedFile]  # by the whole change so far, and not by this step alone
    files: Files  # the whole project, with the edits made


@frozen
class GateCheck:
    """A check that a step's edits must pass before they count as done, or are committed."""

    name: str
    function: Callable[[Edits], Iterable[str]]  # gives each fault, for the model to fix
