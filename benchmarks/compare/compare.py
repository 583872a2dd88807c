"""Compare one model's answers through asdt with its answers without asdt. See README.md."""

import argparse
import json
import re
import secrets
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from string import Template
from typing import Any

HERE = Path(__file__).resolve().parent
DATA = json.loads((HERE / "requests.json").read_text())
DIRECT = "direct"
VIEWS = ("as_seen", "substance")
Case = dict[str, str]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)


def read_if_there(path: Path) -> str:
    return path.read_text().strip() if path.exists() else ""


def make_task(folder: Path, clones: Path, case: Case, prompt: str, **values: str) -> None:
    """Give one context its own copy of the clone, an empty home, a shell and a task file."""
    name, repo = case["repository"], folder / "repo"
    for part in ("home", "scratch", "bin"):
        (folder / part).mkdir(parents=True)
    run("git", "clone", "-q", "--no-checkout", clones / name, repo)
    run("git", "-C", repo, "checkout", "-q", "-B", "main", DATA["repositories"][name]["commit"])
    run("git", "-C", repo, "remote", "remove", "origin")
    (repo / ".git/info/exclude").write_text(".venv/\nnode_modules/\n")
    for installed in (".venv", "node_modules"):
        if (clones / name / installed).exists():
            run("cp", "-al", clones / name / installed, repo)  # hard links take no space
    (folder / "env.sh").write_text(
        f"{read_if_there(clones / 'env.sh')}\n"
        f"cd {shlex.quote(str(folder))}\n"
        "[ -e started ] || touch started\n"
        'export HOME="$PWD/home"\n'
        'export PATH="$PWD/bin:$PWD/repo/.venv/bin:$PWD/repo/node_modules/.bin:$PATH"\n'
        "unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CACHE_HOME\n"
        "cd repo\n"
    )
    notes = read_if_there(clones / f"{name}.txt")
    task, shell = (
        Template((HERE / "prompts" / f"{part}.md").read_text()).substitute(
            case, folder=folder, notes=notes, **values
        )
        for part in (prompt, "shell")
    )
    (folder / "shell.md").write_text(shell)
    (folder / "task.md").write_text(f"{task}\n{shell}")


def add_command(folder: Path, name: str, script: str, *arguments: str) -> None:
    """Put one of this folder's scripts on the task's PATH."""
    command = shlex.join([sys.executable, str(HERE / script), str(folder), *arguments])
    (folder / "bin" / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    (folder / "bin" / name).chmod(0o755)


def make_asdt_task(folder: Path, clones: Path, case: Case, program: str, agent: str) -> None:
    start = ["step", "next", case["specialist"], case["request"]]
    if case["mode"] != "default":
        start += ["--mode", case["mode"]]
    make_task(folder, clones, case, "asdt", command=shlex.join(["asdt", *start]))
    (folder / "command.json").write_text(json.dumps([program, *start]))
    add_command(folder, "asdt", "log_asdt.py")
    add_command(folder, "subagent", "subagent.py", agent)
    run("sh", "-c", '. "$0" && asdt init && asdt trust', folder / "env.sh")
    (folder / "started").unlink()  # setting up is not part of the answer's time


def hand_out(folder: Path, result: str, agent: str | None) -> None:
    """Print the task file if it has no result yet, and run the agent on it if there is one."""
    if not (folder / result).exists():
        print(folder / "task.md", flush=True)
        if agent:
            subprocess.run([*shlex.split(agent), folder / "task.md"], cwd=folder)


def answer_folder(args: argparse.Namespace, side: str, case: Case) -> Path:
    return Path(args.work, args.set, side, case["id"])


def prepare(args: argparse.Namespace, cases: list[Case]) -> None:
    for case in cases:
        folder = answer_folder(args, args.name if args.asdt else DIRECT, case)
        if not folder.exists():
            try:
                if args.asdt:
                    make_asdt_task(folder, args.clones, case, args.asdt, args.agent or "")
                else:
                    make_task(folder, args.clones, case, "direct")
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)  # or the next call would take it as ready
                raise
        hand_out(folder, "answer.md", args.agent)


def blinded(folder: Path) -> str:
    """Return the answer without the paths and the name that would say where it came from."""
    text = (folder / "answer.md").read_text()
    text = text.replace(f"{folder}/repo/", "").replace(str(folder), "..")
    return re.sub(r"(?i)asdt", "tool", text)


def key_file(args: argparse.Namespace) -> Path:
    return Path(args.work, args.set, f"key-{args.name}.json")


def pair(args: argparse.Namespace, cases: list[Case]) -> None:
    key = json.loads(read_if_there(key_file(args)) or "{}")
    for case in cases:
        folders = {side: answer_folder(args, side, case) for side in (DIRECT, args.name)}
        if not all((folder / "answer.md").exists() for folder in folders.values()):
            print(f"{case['id']}: an answer is missing", file=sys.stderr)
            continue
        if case["id"] not in key:
            packets = {}
            for order in ([DIRECT, args.name], [args.name, DIRECT]):
                packet = args.judges / secrets.token_hex(4)
                first, second = secrets.SystemRandom().sample("FGHJKLMNPQRTVW", 2)
                labels = dict(zip((first, second), order, strict=True))
                make_task(packet, args.clones, case, "judge", first=first, second=second)
                for label, side in labels.items():
                    (packet / f"{label}.md").write_text(blinded(folders[side]))
                packets[packet.name] = labels
            key[case["id"]] = packets
            key_file(args).write_text(json.dumps(key, indent=2))
        for name in sorted(key[case["id"]]):
            hand_out(args.judges / name, "verdict.json", args.agent)


def winner(packet: Path, labels: dict[str, str], view: str) -> str:
    path = packet / "verdict.json"
    if not path.exists():
        return "unjudged"
    try:
        return {**labels, "tie": "tie"}[json.loads(path.read_text())[view]["winner"]]
    except (ValueError, KeyError, TypeError):
        sys.exit(f"{path}: {view}.winner must be {', '.join(labels)} or tie, in valid JSON")


def cost(folder: Path) -> dict[str, int]:
    log = [json.loads(line) for line in read_if_there(folder / "log.jsonl").splitlines()]
    briefs: dict[str, int] = {}
    for entry in log:
        if entry["brief"]:
            briefs.setdefault(entry["brief"], len(entry["text"]))
    answer, started = folder / "answer.md", folder / "started"
    timed = answer.exists() and started.exists()
    return {
        "briefs": len(briefs),
        "brief characters": sum(briefs.values()),
        "saved as document": int(any(entry.get("answer") == "document" for entry in log)),
        "answer characters": len(read_if_there(answer)),
        "seconds": round(answer.stat().st_mtime - started.stat().st_mtime) if timed else 0,
    }


def print_table(rows: list[dict[str, Any]]) -> None:
    for cells in (rows[0], ["---"] * len(rows[0]), *(row.values() for row in rows)):
        print("|", " | ".join(map(str, cells)), "|")
    print()


def score(args: argparse.Namespace, cases: list[Case]) -> None:
    key = json.loads(read_if_there(key_file(args)) or "{}")
    for view in VIEWS:
        verdicts = {}
        for case in cases:
            packets = key.get(case["id"], {}).items()
            both = [winner(args.judges / name, labels, view) for name, labels in packets]
            verdicts[case["id"]] = both or ["unjudged"] * 2
        print_table(
            [
                {view: name, "direct read first": one, "direct read second": other}
                for name, (one, other) in verdicts.items()
            ]
        )
        wins = Counter(side for both in verdicts.values() for side in both)
        agreed = [both[0] == both[1] for both in verdicts.values() if "unjudged" not in both]
        counts = ", ".join(f"{x} {wins[x]}" for x in (args.name, DIRECT, "tie", "unjudged"))
        print(f"{view}, of {2 * len(cases)} judgements: {counts}.")
        print(f"The two orders agree on {sum(agreed)} of {len(agreed)} pairs.\n")
    for side in (DIRECT, args.name):
        costs = {case["id"]: cost(answer_folder(args, side, case)) for case in cases}
        total = {name: sum(row[name] for row in costs.values()) for name in costs[cases[0]["id"]]}
        print_table([{side: name, **row} for name, row in {**costs, "total": total}.items()])


def main() -> None:
    def absolute(text: str) -> Path:
        return Path(text).resolve()

    def program(text: str) -> str:
        return str(Path(shutil.which(text) or sys.exit(f"{text} is not a program")).absolute())

    actions = {"prepare": prepare, "pair": pair, "score": score}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=actions)
    parser.add_argument("set", choices=DATA["sets"])
    parser.add_argument("clones", type=absolute, help="a folder with one clone per repository")
    parser.add_argument("work", type=absolute, help="where answers and keys go")
    parser.add_argument("--asdt", type=program, help="prepare the asdt side, with this program")
    parser.add_argument("--name", default="asdt", help="the asdt side's name, one per version")
    parser.add_argument("--agent", help="a command to run with each task file as its last argument")
    parser.add_argument("--only", nargs="+", metavar="ID", help="only these requests")
    args = parser.parse_args()
    args.judges = args.work.with_name(f"{args.work.name}-judges")
    cases = [case for case in DATA["sets"][args.set] if not args.only or case["id"] in args.only]
    if unknown := set(args.only or ()) - {case["id"] for case in cases}:
        parser.error(f"the set {args.set} has no request {', '.join(sorted(unknown))}")
    if args.name == DIRECT:
        parser.error(f"--name cannot be {DIRECT}, which is the other side's name")
    try:
        actions[args.action](args, cases)
    except subprocess.CalledProcessError as error:
        sys.exit(f"failed: {shlex.join(map(str, error.cmd))}")


if __name__ == "__main__":
    main()
