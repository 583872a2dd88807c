import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from asdt.checks.failures import error_signature, error_summary, list_failures

# Shortened from each tool's real output. LINE, ROOT, TIME and VALUE stand for what varies.
SAMPLES = {
    "flake8": (
        "l.py:LINE:9: F821 undefined name 'VALUE'\nl.py:90:11: F821 undefined name 'VALUE'\n",
        ("l.py: F821 undefined name '3'", "l.py: F821 undefined name '3' (2)"),
    ),
    "ruff": (
        "F401 [*] `aVALUE` imported but unused\n --> l.py:LINE:8\n  |\nFound 1 error.\n",
        ("l.py: F401 `a3` imported but unused",),
    ),
    "mypy": (
        'l.py:LINE: error: Name "fVALUE" already defined on line LINE  [no-redef]\n'
        'l.py:LINE: note: Use "-> None" if function does not return a value\n',
        ('l.py: error: Name "f3" already defined on line N [no-redef]',),
    ),
    "tsc": (
        "a.ts(LINE,24): error TS2304: Cannot find name 'aVALUE'.\r\n",
        ("a.ts: error TS2304: Cannot find name 'a3'.",),
    ),
    "eslint": (
        "\nROOT/a.js\n  LINE:14  error  'aVALUE' is not defined     no-undef\n\n✖ 1 problem\n",
        ("a.js: error 'a3' is not defined no-undef",),
    ),
    "unittest": (
        "FAIL: test_m (test_a.K.test_m)\n-------\nTraceback (most recent call last):\n"
        '  File "ROOT/test_a.py", line LINE, in test_m\n    self.assertEqual(a, b)\n'
        "AssertionError: 2 != VALUE\n\n-------\nRan 1 test in TIMEs\n\nFAILED (failures=1)\n",
        ("FAILED test_m (test_a.K.test_m)",),
    ),
    "jest": (
        "FAIL ./a.test.js (TIME s)\n  ● adds\n\n"
        "    expect(received).toBe(expected) // Object.is equality\n\n"
        "    Expected: VALUE\n    Received: 2\n\n    > LINE | expect(1 + 1)\n"
        "      at Object.toBe (a.test.js:LINE:57)\n\nTime:        TIME s\n",
        ("FAILED a.test.js > adds",),
    ),
    "vitest": (
        "\x1b[41m\x1b[1m FAIL \x1b[22m\x1b[49m a.test.js\x1b[2m > \x1b[22madds\n"
        "AssertionError: expected 2 to be VALUE\n \u276f a.test.js:LINE:57\n   Duration  TIMEs\n",
        ("FAILED a.test.js > adds",),
    ),
    "node": (
        "not ok LINE - adds\n  ---\n  duration_ms: TIME\n  location: 'ROOT/a.test.js:LINE:83'\n"
        "  error: |-\n    Expected values to be strictly equal:\n    \n    2 !== VALUE\n"
        "  code: 'ERR_ASSERTION'\n# duration_ms TIME\n",
        ("FAILED adds",),
    ),
    "go": (
        "--- FAIL: TestAdd (TIMEs)\n    a_test.go:LINE: got 2, want VALUE\nFAIL\nFAIL\tm\tTIMEs\n",
        ("FAILED m TestAdd",),
    ),
    "cargo": (
        "   Compiling m v0.1.0 (ROOT)\ntest adds ... FAILED\n\n---- adds stdout ----\n"
        "thread 'adds' (LINE) panicked at src/lib.rs:LINE:21:\nassertion `left == right` failed\n"
        "  left: 2\n right: VALUE\n\nerror: test failed, to rerun pass `--lib`\n",
        ("FAILED adds",),
    ),
    "any other tool": (
        "took TIMEs\nfatal: ROOT/a.cfg:LINE lacks key VALUE\nmake: *** [Makefile:2: all] Error 1\n",
        ("fatal: a.cfg lacks key 3",),
    ),
}


def sample(tool, line="4", root="/home/me/app", time="0.02", value="3"):
    text = SAMPLES[tool][0].replace("LINE", line).replace("ROOT", root)
    return text.replace("TIME", time).replace("VALUE", value)


def run_python(folder, source, *arguments):
    folder.mkdir()
    (folder / "test_a.py").write_text(source)
    result = subprocess.run(
        [sys.executable, *arguments, "test_a.py"],
        cwd=folder,
        env={"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    return result.stdout + result.stderr


@pytest.mark.parametrize("tool", SAMPLES)
def test_line_numbers_folders_and_timings_do_not_change_a_failure(tool):
    moved = sample(tool, "57", "/home/me/app/.asdt/worktrees/fix", "11.5")
    assert list_failures(sample(tool)) == list_failures(moved) == SAMPLES[tool][1]
    assert error_signature(sample(tool)) == error_signature(moved)


@pytest.mark.parametrize("tool", SAMPLES)
def test_a_different_value_changes_the_signature_and_shows_in_the_summary(tool):
    other = sample(tool, value="777")
    assert error_signature(other) != error_signature(sample(tool))
    assert "777" in error_summary(other)


def test_a_failing_test_keeps_its_entry_while_its_error_changes(tmp_path):
    source = (
        "def test_a(tmp_path):\n    print('a.py:1:1: E1 printed')\n    assert 1 == len('ab')\n"
        "def test_b(tmp_path):\n    raise OSError(tmp_path / 'no', object())\n"
    )
    first, moved, other = (
        run_python(tmp_path / str(index), text, "-m", "pytest", f"--basetemp={tmp_path}/t{index}")
        for index, text in enumerate((source, "\n\n" + source, source.replace("ab", "abc")))
    )
    expected = ("FAILED test_a.py::test_a", "FAILED test_a.py::test_b")
    assert list_failures(first) == list_failures(other) == expected
    assert error_signature(first) == error_signature(moved) != error_signature(other)
    assert error_summary(first) == "AssertionError: assert 1 == 2"


def test_different_tracebacks_are_different_errors(tmp_path):
    sources = ["{}['a']", "{}['b']", "1 / 0", "assert 1 > 2", "assert []", "\n\nassert []"]
    sources += ["raise ValueError('\\nis 1')", "raise ValueError('\\nis 1'.upper())"]
    outputs = [run_python(tmp_path / str(n), text, "-S") for n, text in enumerate(sources)]
    assert len(set(map(error_signature, outputs))) == len(sources) - 1
    assert error_summary(outputs[0]) == "KeyError: 'a'"


def test_the_order_of_failures_makes_no_difference():
    lines = ["FAILED a.py::test_a[x - y] - KeyError: 1\n", "FAILED a.py::test_b - OSError\n"]
    forwards, backwards = "".join(lines), "".join(reversed(lines))
    assert list_failures(backwards) == ("FAILED a.py::test_a[x - y]", "FAILED a.py::test_b")
    assert error_signature(forwards) == error_signature(backwards)


def test_the_end_of_a_huge_output_is_read():
    assert list_failures("noise\n" * 200_000 + sample("go")) == SAMPLES["go"][1]


@given(st.lists(st.sampled_from("".join(map(sample, SAMPLES)).splitlines()) | st.text()))
def test_any_output_gives_short_single_lines(lines):
    output = "\n".join(lines)
    assert all(
        len(line) <= 210 and "\n" not in line
        for line in (error_summary(output), *list_failures(output))
    )
