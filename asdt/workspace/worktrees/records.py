"""Which branches and folders are asdt's: one small file for each worktree."""

import hashlib
import json
import os
from pathlib import Path

from attrs import asdict, field, frozen

from asdt.contracts.errors import StoreError


@frozen(kw_only=True)
class WorktreeRecord:
    name: str
    project: str  # the project's place within the repository
    branch: str
    base: str
    main: str  # the main checkout's top, from the state folder, so that both can move
    folder: str  # from `main`
    # Each path's hash when it was noted, which matters only if git tracks it.
    by_products: dict[str, str] = field(factory=dict)


class WorktreeRecordFiles:
    def __init__(self, state_folder: Path) -> None:
        self._state_folder = state_folder
        self._folder = state_folder / "worktrees"

    def all(self) -> list[WorktreeRecord]:
        found = (self._read(file) for file in self._folder.glob("*.json"))
        return sorted(filter(None, found), key=lambda record: record.name)

    def save(self, record: WorktreeRecord) -> None:
        file = self._file(record)
        self._folder.mkdir(exist_ok=True)
        file.with_suffix(".new").write_text(json.dumps(asdict(record)))
        file.with_suffix(".new").replace(file)

    def drop(self, record: WorktreeRecord) -> None:
        self._file(record).unlink(missing_ok=True)

    def main(self, record: WorktreeRecord) -> Path:
        return Path(os.path.normpath(self._state_folder / record.main))

    def top(self, record: WorktreeRecord) -> Path:
        return self.main(record) / record.folder

    def _file(self, record: WorktreeRecord) -> Path:
        key = ascii((record.project, record.name)).encode()
        return self._folder / f"{hashlib.sha256(key).hexdigest()[:32]}.json"

    def _read(self, file: Path) -> WorktreeRecord | None:
        try:
            return WorktreeRecord(**json.loads(file.read_bytes()))
        except FileNotFoundError:
            return None  # cleaned up since it was listed
        except (OSError, TypeError, ValueError):
            raise StoreError(
                f"{file} is damaged; delete it, and manage its worktree with `git worktree`"
            ) from None
