"""A team of AI specialists for a code repository, with the process enforced in code."""

import lazy_loader

# __init__.pyi lists the public names, both for this and for type checkers.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
