"""The project's own source files, and the imports between them."""

import posixpath

import asdt


class SourceFiles:
    """The codebase map narrowed to source code: no tests, examples or type stubs."""

    def __init__(self, context: asdt.ProbeContext) -> None:
        codebase = context.codebase.map()
        self.read = context.files.read
        self.all_modules = codebase.modules
        self.modules = {
            path: module
            for path, module in codebase.modules.items()
            if module.role == "source" and not path.endswith((".pyi", ".d.ts"))
        }
        extensions = tuple({posixpath.splitext(path)[1] for path in self.modules} - {""})
        self.unread = [
            f"{file.path} ({file.reason})"
            for file in codebase.skipped
            if file.path.endswith(extensions) and file.reason != "minified"
        ]

    def imports(self, *, with_deferred: bool) -> dict[str, set[str]]:
        """Map each source file to the other source files that it imports."""
        return {
            path: {
                import_.target
                for import_ in module.imports
                if import_.target and import_.target in self.modules and import_.target != path
                if with_deferred or not import_.is_deferred
            }
            for path, module in self.modules.items()
        }
