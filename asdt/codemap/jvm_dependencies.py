"""Reads the dependencies that Maven and Gradle builds declare, without running either."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from xml.etree import ElementTree

from asdt.codemap.languages import blank_comments_and_strings
from asdt.codemap.manifests import Manifests, get_table
from asdt.contracts.codebase import Dependency

_MANAGED = "managed"  # in place of a version that a parent or a BOM outside the repository sets
_MAX_PARENTS = 10
_MAX_VERSION_LENGTH = 200
_PROPERTY = re.compile(r"\$\{([\w.-]+)\}|\$(\w+)")
_GRADLE_VARIABLE = re.compile(r"""\b(\w+)["']?\]?[ \t]*[=,:][ \t]*["']([\w.+-]+)["']""")
_GRADLE_PROPERTY = re.compile(r"(?m)^[ \t]*([\w.]*(?i:version)\w*)[ \t]*=[ \t]*([\w.+-]+)")
_GRADLE_DEPENDENCY = re.compile(
    r"""(?x) \b(?P<configuration>\w*(?:[iI]mplementation|[aA]pi|[cC]ompile(?:Only)?|[rR]untimeOnly
        |[aA]nnotationProcessor)|developmentOnly|(?:kapt|ksp)\w*)
    ["']?[ \t]*(?:\(\s*)?(?:(?:enforcedP|p)latform\()?
    (?: ["'](?P<name>[\w.${}-]+:[\w.${}-]+)(?::(?P<version>[^"':@\s]+))?
      | group\s*[:=]\s*["'](?P<group>[\w.-]+)["'],\s*name\s*[:=]\s*["'](?P<artifact>[\w.-]+)["']
        (?:,\s*version\s*[:=]\s*["']?(?P<named_version>[^"'\s),]+))?
      | (?P<alias>\w+(?:\.\w+)+) )"""
)
_DEVELOPMENT_CONFIGURATION = re.compile(r"(?i)test|debug|development|processor|kapt|ksp")

_Library = tuple[str, str]  # "group:artifact", and the version if there is one


def jvm_dependencies(manifests: Manifests) -> tuple[Dependency, ...]:
    poms = _Poms(manifests)
    declared = {path: poms.dependencies(path) for path in manifests.named("pom.xml")}
    for path in manifests.named("build.gradle", "build.gradle.kts"):
        declared[path] = _gradle_dependencies(manifests, path)
    dependencies = (
        Dependency(
            ecosystem="maven",
            name=name,
            requirement=version or _MANAGED,
            manifest=path,
            is_dev=is_dev,
        )
        for path, libraries in declared.items()
        for (name, version), is_dev in libraries
    )
    return tuple(dict.fromkeys(dependencies))


class _Poms:
    """The repository's pom.xml files. A module takes properties and versions from its parents."""

    def __init__(self, manifests: Manifests) -> None:
        self._roots: dict[str, ElementTree.Element] = {}
        for path in manifests.named("pom.xml"):
            try:
                self._roots[path] = ElementTree.fromstring(manifests.text(path).strip())
            except ElementTree.ParseError:
                manifests.unparsable.add(path)
        self._by_name = {
            f"{_text(root, 'groupId') or _text(root, 'parent/groupId')}"
            f":{_text(root, 'artifactId')}": root
            for root in self._roots.values()
        }

    def dependencies(self, path: str) -> Iterator[tuple[_Library, bool]]:
        if path not in self._roots:
            return
        root = self._roots[path]
        chain = [root]  # the furthest parent first
        while len(chain) <= _MAX_PARENTS and _name(chain[0], "parent/") in self._by_name:
            chain.insert(0, self._by_name[_name(chain[0], "parent/")])
        properties = {
            element.tag.rpartition("}")[2]: (element.text or "").strip()
            for pom in chain
            for element in _all(pom, "properties/*")
        }
        for key in ("groupId", "version"):
            properties[f"project.parent.{key}"] = inherited = _text(root, f"parent/{key}")
            properties[f"project.{key}"] = _text(root, key) or inherited
        managed = {
            _expand(_name(element), properties): _text(element, "version")
            for pom in chain
            for element in _all(pom, "dependencyManagement/dependencies/dependency")
        }
        if _text(root, "parent/artifactId") and len(chain) == 1:
            yield (_name(root, "parent/"), _expand(_text(root, "parent/version"), properties)), True
        for element in _all(root, "dependencies/dependency"):
            name = _expand(_name(element), properties)
            version = _expand(_text(element, "version") or managed.get(name, ""), properties)
            is_dev = _text(element, "scope") == "test"
            yield (name, "workspace" if name in self._by_name else version), is_dev


def _all(element: ElementTree.Element, path: str) -> list[ElementTree.Element]:
    return element.findall("{*}" + path.replace("/", "/{*}"))  # in any namespace


def _text(element: ElementTree.Element, path: str) -> str:
    return "".join(found.text or "" for found in _all(element, path)[:1]).strip()


def _name(element: ElementTree.Element, prefix: str = "") -> str:
    return f"{_text(element, f'{prefix}groupId')}:{_text(element, f'{prefix}artifactId')}"


def _expand(text: str, properties: Mapping[str, str]) -> str:
    """Fill in `${name}` and `$name`. A property may refer to another, or even to itself."""
    for _ in range(4):
        text = _PROPERTY.sub(lambda match: properties.get(match[1] or match[2], match[0]), text)
        text = text[:_MAX_VERSION_LENGTH]
    return text


def _gradle_dependencies(manifests: Manifests, path: str) -> Iterator[tuple[_Library, bool]]:
    def in_or_above(file: str, subfolder: str = "") -> bool:
        folder = posixpath.dirname(file).removesuffix(subfolder)
        return path.startswith(posixpath.join(folder, ""))

    properties: dict[str, str] = {}
    files = manifests.named("gradle.properties", "build.gradle", "build.gradle.kts")
    for file in sorted(filter(in_or_above, files), key=lambda file: file.count("/")):
        pattern = _GRADLE_PROPERTY if file.endswith(".properties") else _GRADLE_VARIABLE
        properties |= pattern.findall(manifests.text(file))
    aliases: dict[str, list[_Library]] = {}
    for file in sorted(manifests.ending(".versions.toml"), key=len):
        if in_or_above(file, "gradle"):
            aliases |= _read_catalog(manifests, file)
    code = blank_comments_and_strings(manifests.text(path), "java", keep_strings=True)
    for match in _GRADLE_DEPENDENCY.finditer(code):
        if match["alias"]:
            libraries = aliases.get(match["alias"].removesuffix(".get"), [])
        else:
            name = match["name"] or f"{match['group']}:{match['artifact']}"
            version = match["version"] or match["named_version"] or ""
            version = _expand(properties.get(version, version), properties)
            libraries = [(_expand(name, properties), version)]
        is_dev = _DEVELOPMENT_CONFIGURATION.search(match["configuration"]) is not None
        yield from ((library, is_dev) for library in libraries)


def _read_catalog(manifests: Manifests, path: str) -> dict[str, list[_Library]]:
    """Return a version catalog's libraries and bundles, by the name that a build file uses."""
    catalog, prefix = manifests.data(path), posixpath.basename(path).partition(".")[0]

    def accessor(alias: object) -> str:
        return re.sub("[-_]", ".", f"{prefix}.{alias}")

    def version_of(value: object) -> str:
        if reference := get_table(value).get("ref"):
            value = get_table(catalog, "versions").get(str(reference))
        if isinstance(value, dict):
            value = value.get("strictly") or value.get("require") or value.get("prefer")
        return str(value or "")

    aliases = {}
    for alias, entry in get_table(catalog, "libraries").items():
        if isinstance(entry, dict):
            name = entry.get("module") or f"{entry.get('group')}:{entry.get('name')}"
            aliases[accessor(alias)] = [(str(name), version_of(entry.get("version")))]
        else:
            parts = str(entry).split(":")
            aliases[accessor(alias)] = [(":".join(parts[:2]), "".join(parts[2:3]))]
    for bundle, members in get_table(catalog, "bundles").items():
        found = (aliases.get(accessor(m), []) for m in members) if isinstance(members, list) else ()
        aliases[accessor(f"bundles.{bundle}")] = [library for each in found for library in each]
    return aliases
