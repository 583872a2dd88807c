"""Detects the stacks whose build tool has standard commands, and runs each build from its top."""

import re
from fnmatch import fnmatchcase

from asdt.codemap.stacks.folder import Folder

_GRADLE_SETTINGS = ("settings.gradle", "settings.gradle.kts")
_GRADLE_BUILDS = ("build.gradle", "build.gradle.kts")
# For each framework, what a build file that uses it contains.
_JVM_FRAMEWORKS = {
    "Spring Boot": r"spring[.-]boot|springframework\.boot",
    "Spring Security": r"spring[\w.-]{0,30}[.-]security",
    "Quarkus": r"quarkus",
    "Micronaut": r"micronaut",
    "Dropwizard": r"dropwizard[.-]core",
    "Vert.x": r"vertx",
    "Ktor": r"\bktor",
    "Android": r"com\.android\.|android\.(application|library)",
    "Compose": r"[.-]compose\b(?<!docker.compose)",
    "JPA": r"data[.-]jpa|hibernate[.-](core|orm)|persistence[.-]api",
    "MyBatis": r"mybatis",
    "jOOQ": r"jooq",
    "Flyway": r"flyway",
    "Liquibase": r"liquibase",
    "Thymeleaf": r"thymeleaf",
    "Lombok": r"lombok",
    "JUnit": r"junit",
    "TestNG": r"testng",
}
_BUILD_COMMENT = re.compile(r"(?m)<!--(?s:.*?)(?:-->|\Z)|^[ \t]*//.*")


def detect_others(folder: Folder) -> None:
    if folder.has("go.mod"):
        folder.add_stack("Go", lint="go vet ./...", test="go test ./...")
    if folder.has("Cargo.toml"):
        folder.add_stack("Rust", (), **_cargo_commands(folder))
    if folder.has("pom.xml"):
        is_module = any("<module>" in top.text("pom.xml") for top in folder.above())
        test = "" if is_module else f"{_wrapper(folder, 'mvn')} -q test"
        folder.add_stack("Java", _jvm_frameworks(folder.text("pom.xml")), test=test)
    elif folder.has(*_GRADLE_BUILDS, *_GRADLE_SETTINGS):
        test = f"{_wrapper(folder, 'gradle')} test" if _is_gradle_root(folder) else ""
        folder.add_stack("Java or Kotlin", _jvm_frameworks(folder.text(*_GRADLE_BUILDS)), test=test)
    if folder.has("Gemfile"):
        runner = "rspec" if folder.has("spec") else "rake test" if folder.has("Rakefile") else ""
        lint = "bundle exec rubocop" if folder.has(".rubocop.yml") else ""
        folder.add_stack("Ruby", lint=lint, test=runner and f"bundle exec {runner}")
    if folder.has("composer.json"):
        runner = "pest" if '"pestphp/pest"' in folder.text("composer.json") else "phpunit"
        folder.add_stack("PHP", test=f"vendor/bin/{runner}" if folder.has("phpunit.xml*") else "")
    if folder.has("*.csproj", "*.sln", "*.slnx"):
        in_solution = any(top.has("*.sln", "*.slnx") for top in folder.above())
        folder.add_stack("C#", test="" if in_solution else "dotnet test")
    if folder.has("mix.exs"):
        in_umbrella = any("apps_path" in top.text("mix.exs") for top in folder.above())
        folder.add_stack("Elixir", test="" if in_umbrella else "mix test")


def _jvm_frameworks(build_file: str) -> tuple[str, ...]:
    text = _BUILD_COMMENT.sub("", build_file)
    return tuple(name for name, pattern in _JVM_FRAMEWORKS.items() if re.search(pattern, text))


def _cargo_commands(folder: Folder) -> dict[str, str]:
    manifest = folder.text("Cargo.toml")
    if "cargo-fuzz" in manifest:
        return {}
    if "[workspace" not in manifest and any(_in_cargo_workspace(folder, t) for t in folder.above()):
        return {}
    # At a root that is also a package, cargo takes only that package.
    takes_some = "[package]" in manifest and "default-members" not in manifest
    has_members = "[workspace" in manifest and any(f.has("Cargo.toml") for f in folder.below())
    option = " --workspace" if takes_some and has_members else ""
    return {"lint": f"cargo clippy{option}", "test": f"cargo test{option}"}


def _in_cargo_workspace(folder: Folder, top: Folder) -> bool:
    _, found, table = top.text("Cargo.toml").partition("[workspace]")
    excluded = re.search(r"(?m)^exclude\s*=\s*\[([^\]]*)", table.partition("\n[")[0])
    patterns = re.findall(r"[\w.*/-]+", excluded[1]) if excluded else []
    path = f"{folder.path_from(top)}/"
    return bool(found) and not any(fnmatchcase(path, f"{p.rstrip('/')}/*") for p in patterns)


def _is_gradle_root(folder: Folder) -> bool:
    # React Native and Flutter keep a generated project in android/.
    if folder.name == "android" and folder.at("..").has("package.json", "pubspec.yaml"):
        return False
    return not any(top.has(*_GRADLE_SETTINGS, *_GRADLE_BUILDS) for top in folder.above())


def _wrapper(folder: Folder, tool: str) -> str:
    """Return the project's wrapper script for the tool, or else the tool."""
    top = folder.nearest_with(f"{tool}w")
    if not top:
        return tool
    depth = len(list(folder.above())) - len(list(top.above()))
    return f"{'../' * depth or './'}{tool}w"
