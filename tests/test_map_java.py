"""Java and Kotlin in the codebase map: imports, Maven and Gradle dependencies, and frameworks."""

import pytest

MAIN = "app/src/main/java/shop"


def mapped(repo, files):
    repo.write(files)
    return repo.team().map()


def dependencies(code_map, manifest):
    found = (each for each in code_map.dependencies if each.manifest == manifest)
    return {each.name: (each.requirement, each.is_dev) for each in found}


def dependency(name, extra=""):
    group, artifact = name.split(":")
    return f"<groupId>{group}</groupId><artifactId>{artifact}</artifactId>{extra}"


def listed(*entries):
    return "".join(["<dependencies>", *(f"<dependency>{e}</dependency>" for e in entries)]) + (
        "</dependencies>"
    )


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_imports_and_classes_of_the_same_package_resolve_to_files(repo, newline):
    cart = """package shop;
import java.util.List;
import shop.pay.*;
import static shop.tax.Rates.STANDARD;
// Unused is only mentioned.
class Cart { Item item; Card card; String name = "Unused"; }
"""
    names = ("Item", "Unused", "pay/Card", "pay/Cash", "tax/Rates")
    files = {
        f"{MAIN}/{name}.java": f"package {'.'.join(['shop', *name.split('/')[:-1]])};"
        for name in names
    }
    files["another/src/main/java/shop/Item.java"] = "package shop;"
    code_map = mapped(repo, {**files, f"{MAIN}/Cart.java": cart.replace("\n", newline)})
    imports = code_map.modules[f"{MAIN}/Cart.java"].imports
    assert [(each.line, each.target, each.is_deferred) for each in imports] == [
        (2, None, False),
        (3, f"{MAIN}/pay/Card.java", False),
        (4, f"{MAIN}/tax/Rates.java", False),
        (6, f"{MAIN}/Item.java", True),
    ]


def test_kotlin_resolves_by_package_whatever_the_file_is_called(repo):
    files = {
        "a/Money.kt": "package shop.pay\n\nfun Int.toCents() = this * 100\n",
        "b/Cart.kt": "package shop\n\nimport shop.pay.toCents as cents\n",
    }
    assert [i.target for i in mapped(repo, files).modules["b/Cart.kt"].imports] == ["a/Money.kt"]


def test_a_maven_module_takes_versions_from_its_parent(repo):
    parent = (
        f'<project xmlns="http://maven.apache.org/POM/4.0.0">{dependency("shop:top")}'
        "<properties><guava>33.0</guava><loop>${loop}${loop}</loop></properties>"
        f"<dependencyManagement>{listed(dependency('g:guava', '<version>${guava}</version>'))}"
        "</dependencyManagement></project>"
    )
    entries = listed(
        dependency("g:guava"),
        dependency("org.springframework.boot:spring-boot-starter-web"),
        dependency("junit:junit", "<version>4.13</version><scope>test</scope>"),
    )
    module = (
        f"<project><parent>{dependency('shop:top')}</parent><!-- quarkus -->{entries}</project>"
    )
    code_map = mapped(repo, {"pom.xml": parent, "app/pom.xml": module, "bad/pom.xml": "<project>"})
    assert dependencies(code_map, "app/pom.xml") == {
        "g:guava": ("33.0", False),
        "org.springframework.boot:spring-boot-starter-web": ("managed", False),
        "junit:junit": ("4.13", True),
    }
    assert code_map.stacks[1].libraries == ("Spring Boot", "JUnit")
    assert [(file.path, file.reason) for file in code_map.skipped] == [
        ("bad/pom.xml", "unparsable")
    ]


def test_gradle_dependencies_follow_catalogs_and_properties(repo):
    files = {
        "gradle/libs.versions.toml": '[versions]\nok = "4.1"\n[libraries]\n'
        'ok-http = { module = "sq:okhttp", version.ref = "ok" }\nmock = "m:mockk:1.2"\n'
        '[bundles]\ntesting = ["mock"]\n',
        "gradle.properties": "slfVersion=2.0\n",
        "app/build.gradle.kts": """dependencies {
            implementation(libs.ok.http)
            testImplementation(libs.bundles.testing)
            api("org:slf:$slfVersion")
            runtimeOnly group: 'db', name: 'h2', version: '2.2'
            implementation(project(":core"))
            // implementation("old:gone:1")
        }""",
    }
    assert dependencies(mapped(repo, files), "app/build.gradle.kts") == {
        "sq:okhttp": ("4.1", False),
        "m:mockk": ("1.2", True),
        "org:slf": ("2.0", False),
        "db:h2": ("2.2", False),
    }


def test_build_wrappers_are_not_source_or_entry_points(repo):
    code_map = mapped(repo, {"mvnw": "#!/bin/sh\n", "a/gradlew": "#!/bin/sh\n", "b.gradle.kts": ""})
    roles = [code_map.modules[path].role for path in ("mvnw", "a/gradlew", "b.gradle.kts")]
    assert roles == ["generated", "generated", "config"]
    assert not code_map.entry_points
