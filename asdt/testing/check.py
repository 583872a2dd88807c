"""`asdt check`: finds the specialists that a path or an id means, then lints and runs each."""

import os
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from asdt.config.yaml_files import find_file
from asdt.contracts.errors import ConfigError, UsageError, suggest
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.operations.delivery.pipeline_loading import Pipelines
from asdt.plugins.hooks import hookimpl
from asdt.plugins.manager import PASSED_IN
from asdt.plugins.specialists import UnknownSpecialist, specialist_from_folder
from asdt.plugins.workflows import NAME_PATTERN
from asdt.project import Project
from asdt.team import Team
from asdt.testing.check_report import CheckReport, Fault
from asdt.testing.lint import lint_specialist
from asdt.testing.packages import Package, find_package, import_plugins
from asdt.testing.trials import TrialRunner, temporary_team

_LOCAL_SPECIALISTS = ".asdt/specialists"


def check_target(target: str, start: Path, *, trusted: bool | None = None) -> list[CheckReport]:
    """Check the specialists at a path, or the one with an id.

    A relative path starts at `start`, and an id is looked up in the project there.
    """
    folder = Path(os.path.realpath(start / target))
    try:
        # An id goes first, so that a repository's folder of that name is not imported in its place.
        if NAME_PATTERN.fullmatch(target.lower()):
            with closing(Project(start)) as project, suppress(UnknownSpecialist):
                return [_check_in_project(project, project.specialists[target])]
        if os.path.isdir(folder) and (reports := _check_folder(folder, trusted)):  # noqa: PTH112 (never raises)
            return reports
    except ConfigError as error:
        return [_load_failure(folder.name, str(error))]
    raise UsageError(_unknown_target_message(target, start))


def _check_folder(folder: Path, trusted: bool | None) -> list[CheckReport]:
    if package := find_package(folder):
        _require_trust(package.file.parent, trusted)
        return _check_package(package)
    has_workflow = find_file(folder, "workflow.yaml", "workflow.yml")
    if has_workflow and (folder / "__init__.py").is_file():
        raise ConfigError(
            f"{folder}: no pyproject.toml names it under [project.entry-points.asdt]; add that, "
            "or give an installed specialist's id"
        )
    if has_workflow or folder.parent.match(_LOCAL_SPECIALISTS):
        with closing(Project(folder)) as project:
            return [_check_in_project(project, specialist_from_folder(folder))]
    specialists_folder = folder if folder.match(_LOCAL_SPECIALISTS) else folder / _LOCAL_SPECIALISTS
    return [
        report
        for subfolder in sorted(specialists_folder.glob("[!._]*/"))
        for report in _check_folder(subfolder, trusted)
    ]


def _require_trust(folder: Path, trusted: bool | None) -> None:
    with closing(Project(folder, trusted=trusted)) as project:
        if not (project.is_trusted() or project.trust.allows({"package": folder.name})):
            raise UsageError(
                f"checking {folder} would run its code, which is not trusted; read it, then run "
                "`asdt trust` there"
            )


def _check_package(package: Package) -> list[CheckReport]:
    """Check a package outside any project, since it has to work in all of them."""
    with import_plugins(package) as plugins, temporary_team(plugins, []) as team:
        manager = team._project.plugins
        ids = [
            s.id
            for plugin in manager.loaded
            if plugin.source == PASSED_IN
            for s in plugin.specialists
        ]
        if problems := [problem for problem in manager.problems if f"({PASSED_IN})" in problem]:
            raise ConfigError(f"{package.file}: {problems[0]}")
        if not ids:
            raise ConfigError(f"{package.file}: it offers no specialist; add asdt_specialists()")
        return [_lint_and_run(team, id, package) for id in ids]


def _check_in_project(project: Project, specialist: SpecialistDescriptor) -> CheckReport:
    """Check with the project's own specialists and skills, but none of its files or memory."""
    members = {**project.specialists, specialist.id: specialist}.values()
    project_plugin = _ProjectPlugin([s for s in members if s.source == "project"], project)
    skills = (s for s in project.skills.list_all([]) if s.source in ("project", "configured"))
    folders = dict.fromkeys(str(Path(skill.path).parent.parent) for skill in skills)
    tree = specialist.tree
    is_source = specialist.source != "project" and isinstance(tree, Path)
    package = find_package(Path(str(tree)).resolve()) if is_source else None
    with temporary_team([project_plugin], list(folders)) as team:
        return _lint_and_run(team, specialist.id, package)


class _ProjectPlugin:
    """Offers a project's specialists and probes to the temporary team."""

    def __init__(self, specialists: Iterable[SpecialistDescriptor], project: Project) -> None:
        self._specialists = list(specialists)
        self._probes = project.plugins.offered("probes")

    @hookimpl
    def asdt_specialists(self) -> list[SpecialistDescriptor]:
        return self._specialists

    @hookimpl
    def asdt_probes(self) -> dict[str, object]:
        return self._probes  # a project's specialist may use those of the plugin that it replaces


def _lint_and_run(team: Team, id: str, package: Package | None) -> CheckReport:
    try:
        specialist = team.specialists[id]
        faults = lint_specialist(specialist, team._project, package)
    except (ConfigError, UnknownSpecialist) as error:
        problems = (
            problem for problem in team._project.specialists.problems if f"'{id}'" in problem
        )
        return _load_failure(id, next(problems, str(error)))
    trials, briefs, failures = TrialRunner(team, specialist).run()
    new_failures = [
        failure for failure in failures if not any(f.message in failure.message for f in faults)
    ]
    project, places = team._project, []
    with suppress(ConfigError):  # it is among the faults, or is another specialist's
        places = Pipelines(project.root, project.specialists, project.settings).places_of(id)
    return CheckReport(
        specialist=id,
        faults=[*faults, *new_failures],
        briefs=briefs,
        trials=trials,
        takes_part=places,
    )


def _load_failure(name: str, problem: str) -> CheckReport:
    return CheckReport(specialist=str(name), faults=[Fault("error", problem)])


def _unknown_target_message(target: str, start: Path) -> str:
    if os.path.isdir(start / f"asdt-{target}"):  # noqa: PTH112 (never raises)
        return f"'{target}' is not installed; check its folder with `asdt check asdt-{target}`"
    if os.path.exists(start / target):  # noqa: PTH110 (never raises)
        return (
            f"{target} holds no specialist; give the folder that has its workflow.yaml, or a "
            "pyproject.toml with [project.entry-points.asdt]"
        )
    project = Project(start)
    broken = "".join(f"; {problem}" for problem in project.plugins.problems)
    hint = suggest(target, project.specialists)
    return f"no folder or specialist is called '{target}'; {hint}{broken}"
