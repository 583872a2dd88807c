import asdt

SHELL = "import os\ndef run(name):\n    os.system('ls ' + name)\n"
SCAN = ("run", "security", "audit", "--mode", "scan")


def finding(file="a.py", line=1, severity="high", title="Wrong", **fields):
    return {"title": title, "severity": severity, "file": file, "line": line, **fields}


def store(repo, *findings, key="other/review"):
    """Findings as a third party's model step would leave them, in the last change."""
    with repo.team() as team:
        team.memory.put(key, {"nested": {"problems": list(findings)}}, change="stored")


def scanned(repo, since=None):
    with repo.team() as team:
        result = team.run("security", "audit", mode="scan", since=since)
        return team.findings.of(result, since=since)


def states(findings):
    return sorted((each.file, each.line, each.state) for each in findings)


def answer(run, payload):
    """Submits it again if a place in it does not exist."""
    brief = run.next_step()
    try:
        run.submit(brief, payload)
    except asdt.PayloadRejected:
        run.submit(brief, payload)
