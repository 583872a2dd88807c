"""The repository as the probe sees it."""

import asdt


class Project:
    """Lists and maps it once, since each asking looks at every file again."""

    def __init__(self, context: asdt.ProbeContext) -> None:
        self.root = context.root
        self.read = context.files.read
        self.paths = context.files.paths()
        self.map = context.codebase.map()
