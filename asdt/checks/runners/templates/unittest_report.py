"""Writes a report of a unittest or Django run, which have no format of their own.

It is copied to a folder on PYTHONPATH as sitecustomize.py. It runs in the project's Python, which
may be old, and watches only the first process that runs tests, not those that the tests start.
"""

# ruff: noqa: PTH118, PTH120, PTH123
from __future__ import annotations

import json
import os
import sys
import unittest
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from typing import Any

_HERE = os.path.dirname(__file__)
_run, _start_test = unittest.TextTestRunner.run, unittest.TestResult.startTest


def _note_start(self: Any, test: Any) -> None:
    self.__dict__.setdefault("asdt_started", []).append((test.id(), _file(test)))
    _start_test(self, test)


def _file(test: Any) -> str:
    module = type(test).__module__
    is_stand_in = module.startswith(("unittest.", "doctest"))
    return "" if is_stand_in else getattr(sys.modules.get(module), "__file__", None) or ""


def _run_and_report(self: Any, suite: Any) -> Any:
    unittest.TextTestRunner.run = _run  # type: ignore[method-assign]
    paths = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    os.environ["PYTHONPATH"] = os.pathsep.join(path for path in paths if path != _HERE)
    result = _run(self, suite)
    tests = {id: (file, "passed", "") for id, file in getattr(result, "asdt_started", ())}
    for outcome, entries in (
        ("skipped", result.skipped + result.expectedFailures),
        ("failed", [(test, "unexpected success") for test in result.unexpectedSuccesses]),
        ("failed", result.failures + result.errors),
    ):
        for test, message in entries:
            case = getattr(test, "test_case", test)  # of a subtest
            # unittest has stand-ins for a module that it cannot import and for a failed setUpClass.
            is_stand_in = type(case).__name__ in ("_FailedTest", "_ErrorHolder")
            found = "could not load" if is_stand_in and outcome == "failed" else outcome
            tests[test.id()] = (_file(case), found, message)
    with open(os.path.join(_HERE, "report.json"), "w") as file:
        json.dump({"tests": tests, "stopped_early": result.shouldStop}, file)
    return result


if __name__ == "sitecustomize":
    unittest.TextTestRunner.run = _run_and_report  # type: ignore[method-assign, assignment]
    unittest.TestResult.startTest = _note_start  # type: ignore[method-assign]
    sys.path[:] = [entry for entry in sys.path if entry != _HERE]
    _hidden = PathFinder.find_spec("sitecustomize")
    if _hidden and _hidden.loader:
        _this = sys.modules["sitecustomize"]  # kept, since its functions are in use
        sys.modules["sitecustomize"] = module_from_spec(_hidden)
        _hidden.loader.exec_module(sys.modules["sitecustomize"])
