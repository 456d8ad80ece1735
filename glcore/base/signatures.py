"""Lets `help`, notebooks and mocks see the arguments of a compiled class."""

import inspect
from typing import Any


class ConstructorSignature:
    """A class's `__signature__`. Cython gives one only to `__init__`, where `inspect` does not look."""

    def __get__(self, instance: object, owner: Any) -> inspect.Signature | None:
        if instance is not None:
            return None  # An instance that can be called has a signature of its own.
        signature = inspect.signature(owner.__init__)
        return signature.replace(parameters=list(signature.parameters.values())[1:])
