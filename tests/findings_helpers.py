import asdt

SHELL = "import os\ndef run(name):\n    os.system('ls ' + name)\n"
SHELL_FROM_REQUEST = SHELL.replace(
    "import os", "@app.route('/')"
)  # critical, where SHELL is medium
SCAN = ("run", "security", "audit", "--mode", "scan")


def finding(file="a.py", line=1, severity="high", title="Wrong", **fields):
    return {"title": title, "severity": severity, "file": file, "line": line, **fields}


def store(repo, *findings, key="other/review"):
    """Store findings in the latest change, as a third-party specialist's model step would."""
    with repo.team() as team:
        team.memory.put(key, {"nested": {"problems": list(findings)}}, change="stored")


def scanned(repo, since=None):
    with repo.team() as team:
        result = team.run("security", "audit", mode="scan", since=since)
        return team.findings.of(result, since=since)


def states(findings):
    return sorted((finding.file, finding.line, finding.state) for finding in findings)


def answer(run, payload):
    """Submit the payload, and again if it is rejected for citing a location that does not exist."""
    brief = run.next_step()
    try:
        run.submit(brief, payload)
    except asdt.PayloadRejected:
        run.submit(brief, payload)
