"""The test runners whose reports asdt reads. To add one, write its functions and list it here."""

from asdt.checks.runners import cargo, go, javascript, jvm, python
from asdt.checks.runners.runner import TestRunner

RUNNERS = (
    TestRunner(
        name="pytest",
        pattern=r"py\.?test",
        request_report=python.request_pytest,
        read_report=python.read_pytest,
        select=python.select_pytest,
        keep_going="remove -x or --maxfail, or add --continue-on-collection-errors",
    ),
    TestRunner(
        name="unittest",
        pattern=r"unittest|(?:manage\.py|django-admin|django) test",
        request_report=python.request_unittest,
        read_report=python.read_unittest,
        select=python.select_unittest,
        keep_going="remove --failfast",
    ),
    TestRunner(
        name="Jest",
        pattern=r"jest(?:\.js)?|react-scripts test",
        request_report=javascript.request_jest,
        read_report=javascript.read_jest,
        select=javascript.select_jest,
        keep_going="remove --bail",
    ),
    TestRunner(
        name="Vitest",
        pattern=r"vitest(?:\.mjs)?(?: run)?(?! (?:bench|list|typecheck)\b)",
        request_report=javascript.request_vitest,
        read_report=javascript.read_jest,
        select=javascript.select_vitest,
        keep_going="remove --bail",
    ),
    TestRunner(
        name="node --test",
        pattern=r"(?:node|tsx)(?= (?:\S+ )*?--test(?: |$))",
        request_report=javascript.request_node,
        read_report=javascript.read_node,
        select=javascript.select_node,
    ),
    TestRunner(
        name="go test",
        pattern=r"go test",
        request_report=go.request,
        read_report=go.read,
        select=go.select,
        readable=go.readable,
        keep_going="remove -failfast, or skip the test that panics",
    ),
    TestRunner(
        name="cargo test",
        pattern=r"cargo(?: \+\S+)?(?: --(?:locked|offline|frozen))* test",
        request_report=cargo.request,
        read_report=cargo.read,
        select=cargo.select,
        keep_going="add --no-fail-fast",
    ),
    TestRunner(
        name="Maven",
        pattern=r"mvn[wd]?",
        request_report=jvm.request,
        read_report=jvm.read_maven,
        select=jvm.select_maven,
        keep_going="add -Dmaven.test.failure.ignore",
    ),
    TestRunner(
        name="Gradle",
        pattern=r"gradlew?",
        request_report=jvm.request,
        read_report=jvm.read_gradle,
        select=jvm.select_gradle,
        keep_going="add --continue",
    ),
)
