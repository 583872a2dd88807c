"""The project's own source files, and the imports between them."""

import posixpath

import asdt


class Code:
    def __init__(self, context: asdt.ProbeContext) -> None:
        mapped = context.codebase.map()
        self.read = context.files.read
        self.all_modules = mapped.modules
        self.sources = {
            path: module
            for path, module in mapped.modules.items()
            if module.role == "source" and not path.endswith((".pyi", ".d.ts"))
        }
        code = tuple({posixpath.splitext(path)[1] for path in self.sources} - {""})
        self.unread = [f"{s.path} ({s.reason})" for s in mapped.skipped if s.path.endswith(code)]

    def imports(self, *, with_deferred: bool) -> dict[str, set[str]]:
        return {
            path: {
                each.target
                for each in module.imports
                if each.target and each.target in self.sources and each.target != path
                if with_deferred or not each.is_deferred
            }
            for path, module in self.sources.items()
        }
