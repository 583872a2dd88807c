"""Works out which specialists a path or an id means, and checks each."""

import os
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from asdt.config.yaml_files import find_file
from asdt.contracts.errors import ConfigError, UsageError, suggest
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.plugins.hooks import hookimpl
from asdt.plugins.manager import PASSED_IN
from asdt.plugins.specialists import UnknownSpecialist, specialist_from_folder
from asdt.plugins.workflows import NAME_PATTERN
from asdt.project import Project
from asdt.team import Team
from asdt.testing.check_report import CheckReport, Fault
from asdt.testing.lint import lint
from asdt.testing.packages import Package, imported, package_around
from asdt.testing.trials import Trials, throwaway_team

_LOCAL = ".asdt/specialists"


def check_target(target: str, start: Path, *, trusted: bool | None = None) -> list[CheckReport]:
    """`start` is where a relative path is read from, and whose project an id is looked up in."""
    folder = Path(os.path.realpath(start / target))
    try:
        # An id goes first, so that a repository's folder of that name is not imported in its place.
        if NAME_PATTERN.fullmatch(target.lower()):
            with closing(Project(start)) as project, suppress(UnknownSpecialist):
                return [_examine_in(project, project.specialists[target])]
        if os.path.isdir(folder) and (reports := _examine_folder(folder, trusted)):  # noqa: PTH112 (never raises)
            return reports
    except ConfigError as error:
        return [_unloaded(folder.name, str(error))]
    raise UsageError(_why_unknown(target, start))


def _examine_folder(folder: Path, trusted: bool | None) -> list[CheckReport]:
    if package := package_around(folder):
        _require_trust(package.file.parent, trusted)
        return _examine_package(package)
    has_workflow = find_file(folder, "workflow.yaml", "workflow.yml")
    if has_workflow and (folder / "__init__.py").is_file():
        raise ConfigError(
            f"{folder}: no pyproject.toml names it under [project.entry-points.asdt]; add that, "
            "or give an installed specialist's id"
        )
    if has_workflow or folder.parent.match(_LOCAL):
        with closing(Project(folder)) as project:
            return [_examine_in(project, specialist_from_folder(folder))]
    shelf = folder if folder.match(_LOCAL) else folder / _LOCAL
    return [
        report
        for each in sorted(shelf.glob("[!._]*/"))
        for report in _examine_folder(each, trusted)
    ]


def _require_trust(folder: Path, trusted: bool | None) -> None:
    with closing(Project(folder, trusted=trusted)) as project:
        if not (project.is_trusted() or project.trust.allows({"package": folder.name})):
            raise UsageError(
                f"checking {folder} would run its code, which is not trusted; read it, then run "
                "`asdt trust` there"
            )


def _examine_package(package: Package) -> list[CheckReport]:
    """Apart from any project, since it has to work in all of them."""
    with imported(package) as plugins, throwaway_team(plugins, []) as team:
        loaded = team._project.plugins
        ids = [s.id for each in loaded.loaded if each.source == PASSED_IN for s in each.specialists]
        if problems := [problem for problem in loaded.problems if f"({PASSED_IN})" in problem]:
            raise ConfigError(f"{package.file}: {problems[0]}")
        if not ids:
            raise ConfigError(f"{package.file}: it offers no specialist; add asdt_specialists()")
        return [_report(team, id, package) for id in ids]


def _examine_in(project: Project, specialist: SpecialistDescriptor) -> CheckReport:
    """With the project's own specialists and skills at hand, but none of its files or memory."""
    members = {**project.specialists, specialist.id: specialist}.values()
    own = _ProjectPlugin([s for s in members if s.source == "project"], project)
    skills = (s for s in project.skills.list_all([]) if s.source in ("project", "configured"))
    folders = dict.fromkeys(str(Path(skill.path).parent.parent) for skill in skills)
    tree = specialist.tree
    is_source = specialist.source != "project" and isinstance(tree, Path)
    package = package_around(Path(str(tree)).resolve()) if is_source else None
    with throwaway_team([own], list(folders)) as team:
        return _report(team, specialist.id, package)


class _ProjectPlugin:
    def __init__(self, specialists: Iterable[SpecialistDescriptor], project: Project) -> None:
        self._specialists = list(specialists)
        self._probes = project.plugins.offered("probes")

    @hookimpl
    def asdt_specialists(self) -> list[SpecialistDescriptor]:
        return self._specialists

    @hookimpl
    def asdt_probes(self) -> dict[str, object]:
        return self._probes  # a project's folder keeps those of the plugin that it replaces


def _report(team: Team, id: str, package: Package | None) -> CheckReport:
    try:
        specialist = team.specialists[id]
        faults = lint(specialist, team._project, package)
    except (ConfigError, UnknownSpecialist) as error:
        told = (problem for problem in team._project.specialists.problems if f"'{id}'" in problem)
        return _unloaded(id, next(told, str(error)))
    trials, briefs, failures = Trials(team, specialist).run()
    untold = [each for each in failures if not any(f.message in each.message for f in faults)]
    return CheckReport(specialist=id, faults=[*faults, *untold], briefs=briefs, trials=trials)


def _unloaded(name: str, problem: str) -> CheckReport:
    return CheckReport(specialist=str(name), faults=[Fault("error", problem)])


def _why_unknown(target: str, start: Path) -> str:
    if os.path.isdir(start / f"asdt-{target}"):  # noqa: PTH112 (never raises)
        return f"'{target}' is not installed; check its folder with `asdt check asdt-{target}`"
    if os.path.exists(start / target):  # noqa: PTH110 (never raises)
        return (
            f"{target} holds no specialist; give the folder that has its workflow.yaml, or a "
            "pyproject.toml with [project.entry-points.asdt]"
        )
    project = Project(start)
    broken = "".join(f"; {problem}" for problem in project.plugins.problems)
    return f"no folder or specialist is called '{target}'; {suggest(target, project.specialists)}{broken}"
