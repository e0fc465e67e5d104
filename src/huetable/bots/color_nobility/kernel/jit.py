"""How the kernel is compiled."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCE_DIGEST = crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))


def compiled(function: Function) -> Function:
    """Compile at the first call, keep the result on disk, and run without the GIL."""
    # Numba's cache overlooks changes to what a function calls in other files. It is keyed on this name.
    function.__qualname__ += f"_{_SOURCE_DIGEST:08x}"
    return cast(Function, numba.njit(function, nogil=True, cache=True, error_model="numpy"))


def inner(function: Function) -> Function:
    """Compile as a part of whichever `compiled` function calls it. Python cannot call it."""
    options: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(Function, numba.njit(function, **options))
