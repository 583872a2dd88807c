"""Rebuilds a project's history from its releases: one commit each, named by its changelog entries.

Nothing that is downloaded is run. The configuration of pip and npm chooses the registries.
"""

import html
import io
import json
import re
import subprocess
import tarfile
import urllib.parse
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from attrs import frozen

_CHANGELOG = re.compile(r"(?i)^(docs?/)?(changelog|changes|history|news)(\.(md|rst|txt))?$")
_VERSION_HEADING = re.compile(
    r"(?i)^(?:#+ *)?(?:version |release |changes in )?[\[`*]*v?(\d+\.\d+(?:\.\d+)?\S*)"
)
# What a repository would not hold: build output and packaging's own files.
_BUILD_OUTPUT = re.compile(
    r"^(dist|lib|build|_?esm|_?cjs|_types)[^/]*/|\.map$|PKG-INFO$|\.egg-info/"
)
_ENTRY_CLUTTER = (
    r"\[(?:`?[0-9a-f]{7,40}`?|#\d+|\\#\d+)\]\([^)]*\)",  # links to commits and pull requests
    r"Thanks \[?@.*?! -|(?:Thanks|Contributed by) [`\[@].*|\bby \[?@?[\w -]+\]\([^)]*\)",
    r"\]\([^)]*\)|<?https?://\S+|\(?#\d+\)?|\( *(?:by [^)]*)?[, ]*\)|\[",
    r"^\W*[0-9a-f]{7,40}: ",
    r"^\W*\*\*[^*]+\*\*:?|^\W*\w+(\([^)]*\))!?: |^\W*(?:feat|fix|chore|refactor|perf)!?: ",
)
_BOOKKEEPING = re.compile(r"(?i)^(updated? dependenc|bump|release|@?[\w/-]+@\d)")


@frozen(kw_only=True)
class Project:
    registry: str  # pypi or npm
    name: str
    last: str  # the newest release used
    releases: int = 90  # at most, as far as the registry has them

    def folder(self, cache: Path) -> Path:
        return cache / self.name.strip("@").replace("/", "-")


def git(folder: Path, *arguments: str, stdin: bytes = b"") -> str:
    command = ["git", "-c", "core.quotePath=false", *arguments]
    result = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, check=True)
    return result.stdout.decode(errors="replace")


def rebuild(project: Project, cache: Path) -> Path:
    """Build a git repository whose commits' bodies hold one changelog entry a line."""
    folder = project.folder(cache)
    if (folder / ".git/refs/heads/releases").exists():
        return folder
    addresses = (
        _pypi_archives(project.name) if project.registry == "pypi" else _npm_archives(project.name)
    )
    stable = sorted((v for v in addresses if re.fullmatch(r"[\d.]+", v)), key=_version_key)
    versions = [v for v in stable if _version_key(v) <= _version_key(project.last)][
        -project.releases :
    ]
    entries = _changelog_entries(_unpack(_fetch(addresses[versions[-1]])))
    if not entries:
        raise LookupError(f"{project.name} {versions[-1]} ships no changelog")
    stream, before = io.BytesIO(), dict[str, bytes]()
    with ThreadPoolExecutor(4) as pool:
        archives = pool.map(_fetch, (addresses[version] for version in versions))
        for day, (version, archive) in enumerate(zip(versions, archives, strict=True)):
            files = _unpack(archive)
            stream.writelines(_fast_import_commit(day, entries.get(version, []), before, files))
            before = files
    folder.mkdir(parents=True, exist_ok=True)
    git(folder, "init", "-q")
    git(folder, "fast-import", "--quiet", stdin=stream.getvalue())
    return folder


def _fast_import_commit(
    day: int, entries: list[str], before: dict[str, bytes], files: dict[str, bytes]
) -> Iterator[bytes]:
    message = ("; ".join(entries) or "Release") + "\n\n" + "\n".join(entries)
    yield b"commit refs/heads/releases\n"
    yield b"committer Release <release@example.invalid> %d +0000\n" % (1_600_000_000 + day * 86400)
    yield b"data %d\n%b\n" % (len(message.encode()), message.encode())
    yield from (b"D %b\n" % path.encode() for path in before.keys() - files.keys())
    for path, data in files.items():
        if before.get(path) != data:
            yield b"M 100644 inline %b\ndata %d\n%b\n" % (path.encode(), len(data), data)


def _version_key(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def _fetch(address: str) -> bytes:
    with urllib.request.urlopen(address, timeout=120) as response:
        return bytes(response.read())


def _pypi_archives(name: str) -> dict[str, str]:
    # `pip download` would run each release's build script, so only pip's choice of index is used.
    from pip._internal.commands import create_command

    options, _ = create_command("download").parse_args([])
    page = f"{options.index_url.rstrip('/')}/{name}/"
    links = re.findall(r'href="([^"#]+-(\d[^"#/-]*)\.tar\.gz)[#"]', _fetch(page).decode())
    return {version: urllib.parse.urljoin(page, html.unescape(link)) for link, version in links}


def _npm_archives(name: str) -> dict[str, str]:
    command = ["npm", "view", f"{name}@>=0.0.0", "version", "dist.tarball", "--json"]
    releases = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return {release["version"]: release["dist.tarball"] for release in releases}


def _unpack(archive: bytes) -> dict[str, bytes]:
    files = {}
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            path = member.name.partition("/")[2]
            is_safe_path = path.isprintable() and not {".", "..", ".git", ""} & set(path.split("/"))
            if member.isfile() and is_safe_path and not _BUILD_OUTPUT.search(path):
                stream = tar.extractfile(member)
                files[path] = stream.read() if stream else b""
    return files


def _changelog_entries(files: dict[str, bytes]) -> dict[str, list[str]]:
    """Return the first sentence of each entry, by version."""
    texts = [data for path, data in files.items() if _CHANGELOG.match(path)]
    text = max(texts, key=len, default=b"").decode(errors="replace")
    entries: dict[str, list[str]] = {}
    version = ""
    for block in re.split(r"\n(?! +[^-*\s])", text.replace("\r", "")):
        if heading := _VERSION_HEADING.match(block):
            version = re.split(r"[\]`*<(:]", heading[1])[0]
        elif re.match(r" ?[-*] +\S", block):
            subject = " ".join(block[2:].split())
            for pattern in _ENTRY_CLUTTER:
                subject = re.sub(pattern, " ", subject)
            subject = re.split(r"(?<=[a-z`)])\. +[A-Z(]", " ".join(subject.split()))[0]
            if (subject := subject.strip(" -.,:")[:160]) and not _BOOKKEEPING.match(subject):
                entries.setdefault(version, []).append(subject)
    return entries
