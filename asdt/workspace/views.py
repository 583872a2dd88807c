"""Files that mirror the database for people to read, in a folder that git ignores."""

from pathlib import Path

from asdt.workspace.history import write_state_file

VIEWS = ".asdt/views"


def write_view(root: Path, name: str, content: bytes) -> Path:
    folder = root / VIEWS
    if folder.resolve() != folder:  # a clone could point it anywhere
        raise OSError("it is reached through a link")
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / ".gitignore").exists():
        write_state_file(folder / ".gitignore", b"*\n")
    write_state_file(folder / name, content)
    return folder / name
