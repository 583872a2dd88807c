"""Knows which commands cannot serve as validation, and the form of each that can."""

import re

_LINTERS = r"eslint|stylelint|oxlint|tslint|standard|xo|next lint|ng lint|markdownlint\S*"
_SERVICES = "needs a browser or a running service"
_REWRITES = "rewrites files"
_WAITS = "watches or waits for input"
# Each pattern is matched against a command's words, joined by spaces.
_PROBLEMS = (
    (r"--watch(All|-all)?(=true)?(?! false)", _WAITS),
    (r"--(ui|inspect-brk\S*|interactive|looponfail|pdb)", _WAITS),
    (r"(\S*tsc|_?mocha|vitest|ava|tap|rollup|webpack)( \S+)* -w", _WAITS),
    (r"nodemon|watch|onchange|chokidar|watchexec|ptw|vitest (watch|dev)|cypress open", _WAITS),
    (r"ng test(?!.*--(watch[= ]false|no-watch))", _WAITS),
    (r"(react-scripts|craco|react-app-rewired) test(?!.*--watchAll=false)", _WAITS),
    (r"karma start(.*--(no-single-run|auto-watch))", _WAITS),
    (r"--(fix(=true)?|write|apply(-unsafe)?|update-?[sS]napshots?)", _REWRITES),
    (r"(prettier|gofmt|goimports)( \S+)* -w|(jest|vitest|ava)( \S+)* (-u|--update)", _REWRITES),
    (r"lint-staged|pretty-quick(?!.*--check)|gts fix|go fmt", _REWRITES),
    (r"((dprint|deno|cargo) fmt|oxfmt|black|isort|ruff format)(?!.*--check)", _REWRITES),
    (r"vue-cli-service lint(?!.*--no-fix)", _REWRITES),
    (r"playwright test|cypress run|wdio|nightwatch|docker(-compose)?", _SERVICES),
)
# Where removing or adding an option certainly gives the same check, once and without edits.
_CHECKING_FORMS = (
    (rf"(?:{_LINTERS})\b", r" --fix(-type[= ]\S+)?(?!\S)", ""),
    (r"prettier\b", r" (--write|-w)(?!\S)", " --check"),
    (r"biome\b", r" --(write|fix|unsafe|apply|apply-unsafe)(?!\S)", ""),
    (r"jest\b", r" (--watch(All)?|-u|--updateSnapshot)(?!\S)", ""),
    (r"(?:mocha|tsc|vue-tsc|ava)\b", r" (--watch|-w)(?!\S)", ""),
    (r"vitest\b", r" (--watch|-w|--ui|watch|dev|-u|--update)(?!\S)", ""),
    (r"vue-cli-service lint\b", r"( --fix)?$", " --no-fix"),
    (r"ng test\b", r"( --watch)?$", " --watch=false"),
    (r"(?:react-scripts|craco|react-app-rewired) test\b", r"$", " --watchAll=false"),
)


def problem_with(command: str) -> str:
    """Return why one simple command is unfit for validation, or "" if nothing is known."""
    for pattern, problem in _PROBLEMS:
        if re.search(rf"(?:^|[ /])(?:{pattern})(?= |$)", command[:2_000]):
            return problem
    return ""


def checking_form(command: str) -> str:
    """Return the command in a form that only checks, or "" if none is certain."""
    for program, option, replacement in _CHECKING_FORMS:
        if re.search(rf"(?:^|[ /]){program}", command):
            changed = re.sub(option, replacement, command, count=1 if replacement else 0)
            return "" if problem_with(changed) else changed
    return ""
