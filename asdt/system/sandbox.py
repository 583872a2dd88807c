"""Runs commands in a sandbox: bubblewrap, or the wrapper that the user has named."""

import os
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

from attrs import evolve, frozen

from asdt.contracts.errors import ConfigError
from asdt.contracts.probes import CommandResult
from asdt.contracts.settings import SandboxSettings
from asdt.system import toolchains
from asdt.system.checkout import Checkout
from asdt.system.command_runner import CommandRunner
from asdt.system.process import run_command
from asdt.system.sandbox_mounts import Mounts

_ISOLATION = ("--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session")
_PASSED_VARIABLES = re.compile(
    r"""PATH | USER | LOGNAME | LANG | LANGUAGE | LC_\w+ | TZ | TERM | CI | NO_COLOR
    | PYTHON(HASHSEED|UTF8|IOENCODING|WARNINGS|UNBUFFERED|DONTWRITEBYTECODE) | PYENV_VERSION
    | DJANGO_SETTINGS_MODULE | NODE_(ENV|OPTIONS) | PNPM_HOME | COREPACK_ENABLE_\w+ | RBENV_VERSION
    | RUSTUP_TOOLCHAIN | RUSTFLAGS | GO(FLAGS|TOOLCHAIN) | CGO_ENABLED | CC | CXX""",
    re.VERBOSE,
)
# Package managers then use their caches, and fail at once where they would retry for minutes.
_OFFLINE_VARIABLES = {
    "UV_OFFLINE": "1",
    "PIP_RETRIES": "0",
    "npm_config_offline": "true",
    "CARGO_NET_OFFLINE": "true",
    "GOPROXY": "off",
    "MAVEN_ARGS": "--offline",
    # Maven would refuse cached files that came from a mirror in the hidden settings.xml.
    "MAVEN_OPTS": "-Daether.enhancedLocalRepository.trackingFilename=untracked",
}
_SYSTEM_SECRETS = (
    "shadow", "shadow-", "gshadow", "gshadow-", "ssh", "ssl/private", "pki/tls/private", "sudoers",
    "letsencrypt", "kubernetes", "docker", "wireguard", "NetworkManager", "apt/auth.conf",
    "apt/auth.conf.d", "environment", "gitconfig", "npmrc", "pip.conf", "krb5.keytab",
)  # fmt: skip
_DEPENDENCY_FOLDERS = (".venv", "venv", "node_modules")
_NODE_CACHES = (".cache", ".vite", ".vite-temp", ".tmp")
_GIT_IDENTITY = b"[user]\nname = sandbox\nemail = sandbox@localhost\n[safe]\ndirectory = *\n"

_NETWORK_ERROR = re.compile(
    r"(?i)network is unreachable|connection refused|name resolution|could(n't| not) resolve"
    r"|ECONNREFUSED|ENETUNREACH|EAI_AGAIN|ENOTCACHED|UnknownHost|offline|network was disabled"
    r"|GOPROXY=off|dial tcp"
)
_FILE_ERROR = re.compile(r"(?i)no such file|not found|ENOENT|cannot (open|find)|can't open|socket")
_VARIABLE_NAME = re.compile(r"\b[A-Z][A-Z0-9_]{3,}\b")
_PATH = re.compile(r"(?<![\w.:/])/[\w.@+/-]{3,300}")


@frozen
class SandboxSupport:
    """The kind of sandbox that can start on this machine."""

    kind: Literal["bubblewrap", "wrapper", "none"]
    program: tuple[str, ...] = ()
    problem: str = ""  # why there is none, and what to do about it
    has_overlays: bool = False


def sandbox_support(settings: SandboxSettings) -> SandboxSupport:
    if "".join(settings.wrapper).strip():
        is_one_line = len(settings.wrapper) == 1
        try:
            words = shlex.split(settings.wrapper[0]) if is_one_line else settings.wrapper
        except ValueError as error:
            raise ConfigError(f"sandbox.wrapper is not a command ({error}); correct it") from None
        return SandboxSupport("wrapper", tuple(words))
    if sys.platform != "linux":
        return SandboxSupport("none", problem="bubblewrap needs Linux; set sandbox.wrapper")
    if not (program := shutil.which("bwrap")):
        problem = "bubblewrap is not installed; install it, or set sandbox.wrapper"
        return SandboxSupport("none", problem=problem)
    return _try_bubblewrap(str(Path(program).absolute()))


@cache
def _try_bubblewrap(program: str) -> SandboxSupport:
    start = [program, *_ISOLATION, "--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev"]
    with tempfile.TemporaryDirectory() as folder:
        # Overlays need bubblewrap 0.11 and Linux 5.11.
        for overlay in (["--overlay-src", folder, "--tmp-overlay", folder], []):
            command = [*start, *overlay, "/bin/sh", "-c", ":"]
            result = run_command(command, cwd=Path("/"), env={}, timeout=10, supervised=False)
            if not result.exit_code:
                return SandboxSupport("bubblewrap", (program,), has_overlays=bool(overlay))
    error = " ".join(result.stderr.split())[:200]
    problem = f"bubblewrap cannot start ({error}); allow user namespaces, or set sandbox.wrapper"
    return SandboxSupport("none", problem=problem)


@frozen(kw_only=True)
class Sandbox(CommandRunner):
    """Runs commands that can write only to `root` and a private temporary folder."""

    settings: SandboxSettings
    support: SandboxSupport
    checkouts: tuple[Checkout, ...]  # the user's own first, then any that `root` is or copies
    # Given a checkout's top, returns its secret files and each `.git` in it.
    private_paths: Callable[[Path], Iterable[Path]]
    temp_folder: Path | None = None  # kept as /tmp between commands

    def run(
        self, command: str | Sequence[str], *, launcher: Sequence[str] = (), **options: Any
    ) -> CommandResult:
        environment = self._variables()
        with tempfile.TemporaryDirectory(prefix="asdt-", ignore_cleanup_errors=True) as folder:
            start = [word.replace("{root}", str(self.root)) for word in self.support.program]
            if self.support.kind == "bubblewrap":
                start += [*_ISOLATION, *["--share-net"] * self.settings.network]
                start += self._mounts(Path(folder), environment).arguments()
                start += ["--chdir", str(self.root), "--"]
            result = super().run(command, launcher=[*launcher, *start], env=environment, **options)
        # Some file systems take no overlay. The command has not started then.
        if self.support.has_overlays and result.stderr.startswith("bwrap: Can't make overlay"):
            plain = evolve(self, support=evolve(self.support, has_overlays=False))
            return plain.run(command, launcher=launcher, **options)
        return result

    def with_network(self) -> Self:
        return evolve(self, settings=evolve(self.settings, network=True))

    def with_folder(self, folder: Path) -> Self | None:
        settings = evolve(self.settings, write=(*self.settings.write, str(folder)))
        return evolve(self, settings=settings) if self.support.kind == "bubblewrap" else None

    def missing_settings(self, output: str) -> str:
        """Return the settings that a failed command seems to lack, or "" if nothing shows."""
        hints = []
        if not self.settings.network and _NETWORK_ERROR.search(output):
            hints.append("`sandbox.network: true`")
        if "Read-only file system" in output or "EROFS" in output:
            hints.append("the folder that it writes in to `sandbox.write`")
        variables = self._variables()
        names = {*_VARIABLE_NAME.findall(output)} & os.environ.keys() - variables.keys()
        names -= {"SHELL", "OLDPWD", "HOSTNAME"}
        if names:
            hints.append(f"`sandbox.variables: [{', '.join(sorted(names)[:5])}]`")
        lines = "\n".join(filter(_FILE_ERROR.search, output.splitlines()))
        if named := [path for path in _PATH.findall(lines)[:50] if os.path.exists(path)]:  # noqa: PTH110
            with tempfile.TemporaryDirectory() as folder:
                mounts = self._mounts(Path(folder), variables)
            hidden = [path for path in named if not mounts.is_visible(Path(path).resolve())]
            hints += [f"`sandbox.read: [{path}]`" for path in hidden[:1]]
        return " or ".join(hints)

    def _variables(self) -> dict[str, str]:
        named = {*toolchains.LOCATION_VARIABLES, *toolchains.PATH_VARIABLES}
        variables = {"HOME": str(Path.home())}
        if self.support.kind == "bubblewrap":
            variables |= {} if self.settings.network else _OFFLINE_VARIABLES
        for name, value in os.environ.items():
            if name in named or _PASSED_VARIABLES.fullmatch(name):
                variables[name] = value
        if self.support.kind == "bubblewrap" and not self.support.has_overlays:
            variables |= {"GOCACHE": "/tmp/.go-cache", "UV_CACHE_DIR": "/tmp/.uv-cache"}
        variables |= self.environment
        for name, has_value, value in (entry.partition("=") for entry in self.settings.variables):
            if has_value or name in os.environ:
                variables[name] = value if has_value else os.environ[name]
        return variables

    def _mounts(self, folder: Path, environment: dict[str, str]) -> Mounts:
        mounts = Mounts(folder, has_overlays=self.support.has_overlays)
        temp_folder = self.temp_folder or folder / "tmp"
        temp_folder.mkdir(exist_ok=True)
        for path in map(Path, toolchains.SYSTEM_FOLDERS):
            mounts.show(path)
        mounts.writable(Path("/tmp"), source=temp_folder)
        mounts.empty_folder(Path("/var/tmp"))
        if (home := Path.home()).is_dir() and home.resolve() not in (Path("/"), Path("/tmp")):
            mounts.empty_folder(home)
            mounts.add_file(home.resolve() / ".gitconfig", _GIT_IDENTITY)
        if self.settings.network:
            mounts.show(Path("/etc/resolv.conf"))  # often a link into /run
        tops = tuple(dict.fromkeys(each.git_top or each.root for each in self.checkouts))
        self._mount_toolchains(mounts, environment, (*tops, self.root))
        self._mount_project(mounts, tops)
        for name in _SYSTEM_SECRETS:
            mounts.hide(Path("/etc", name))
        mounts.hide_sockets()
        for path in self._configured(self.settings.read):
            mounts.show(path)
        for path in self._configured(self.settings.write):
            mounts.writable(path)
        return mounts

    def _mount_toolchains(
        self, mounts: Mounts, environment: dict[str, str], trees: tuple[Path, ...]
    ) -> None:
        trees += tuple(each.root for each in self.checkouts)
        for path in sorted(toolchains.toolchain_paths(environment, trees)):
            mounts.show(path)
            for name in toolchains.CREDENTIAL_FILES:
                mounts.hide(path / name)
        for file, mirrors in toolchains.cargo_mirrors(environment):
            mounts.add_file(file.parent.resolve() / file.name, mirrors)
        if cargo_home := environment.get("CARGO_HOME"):  # it may be in a system folder
            mounts.hide(Path(cargo_home, "credentials.toml"))
        caches = toolchains.package_caches(environment)
        caches += toolchains.build_caches(environment) if self.support.has_overlays else []
        for path in caches:
            mounts.discard_writes(path)

    def _mount_project(self, mounts: Mounts, tops: tuple[Path, ...]) -> None:
        for top in tops:
            mounts.read_only(top)
        mounts.writable(self.root)
        if (settings_folder := self.root / ".asdt").is_dir() and not settings_folder.is_symlink():
            mounts.read_only(settings_folder)
        for checkout in self.checkouts:
            if checkout.common_dir:
                mounts.protect_git_folder(checkout.common_dir)
            for name in ("state", "worktrees", "views"):
                mounts.hide(checkout.root / ".asdt" / name)
        self._mount_dependencies(mounts)
        for path in (path for top in {*tops, self.root} for path in self.private_paths(top)):
            if path.name == ".git" and not path.is_symlink():
                mounts.protect_git_folder(path)
            else:
                mounts.hide(path)

    def _mount_dependencies(self, mounts: Mounts) -> None:
        """Protect what the user has installed, since the guard could not undo a change there."""
        for folder in (self.checkouts[0].root / name for name in _DEPENDENCY_FOLDERS):
            if not folder.is_dir() or folder.is_symlink():
                continue
            mounts.discard_writes(folder)
            if folder.name == "node_modules" and not self.support.has_overlays:
                for cache_folder in (folder / name for name in _NODE_CACHES):
                    if os.access(folder, os.W_OK) and not os.path.lexists(cache_folder):
                        cache_folder.mkdir(exist_ok=True)
                    mounts.hide(cache_folder)

    def _configured(self, paths: Iterable[str]) -> Iterable[Path]:
        """Yield the paths that a setting names. A relative one is in each copy of the project."""
        for path in map(os.path.expanduser, paths):
            yield Path(os.path.normpath(self.checkouts[0].root / path))
            # A model can make links in its own tree, so none is followed there.
            if (own := self.root / path) == Path(os.path.realpath(own)):
                yield own
