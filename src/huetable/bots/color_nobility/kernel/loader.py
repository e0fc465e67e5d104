"""Runs the kernel. Nothing else knows wasmtime, and a browser brings a runtime of its own."""

import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

MODULE = Path(__file__).with_name("kernel.wasm")

_PAGE_BYTES = 65_536
_compiling = threading.Lock()
_thread = threading.local()


class Kernel:
    """An instance of the module, with a memory of its own. It imports nothing, and calls release the GIL."""

    def __init__(self, module: Path = MODULE) -> None:
        from wasmtime import Instance, Store

        with _compiling:
            engine, compiled = _compile(module)
        self._store = _quiet_at_exit(Store)(engine)
        self._exports: Any = Instance(self._store, compiled, []).exports(self._store)

    def call(self, name: str, *arguments: int) -> Any:
        return self._exports[name](self._store, *arguments)

    def read(self, name: str, size: int) -> bytes:
        """From the address that the module exports as `name`."""
        start = self._exports[name].value(self._store)
        return bytes(self._exports["memory"].read(self._store, start, start + size))

    def write(self, name: str, data: bytes) -> None:
        self._exports["memory"].write(self._store, data, self._exports[name].value(self._store))

    def reserve(self, size: int) -> int:
        """Adds at least `size` bytes of zeros to the memory, and gives their address."""
        pages: int = self._exports["memory"].grow(self._store, -(-size // _PAGE_BYTES))
        return pages * _PAGE_BYTES

    def memory(self) -> Any:
        """A buffer, with no copy. It is valid while this instance lives, until the next `reserve`."""
        return self._exports["memory"].get_buffer_ptr(self._store)


def kernel() -> Kernel:
    """This thread's instance."""
    if not hasattr(_thread, "kernel"):
        _thread.kernel = Kernel()
    instance: Kernel = _thread.kernel
    return instance


def use(instance: Kernel) -> None:
    """Gives this thread an instance on another runtime."""
    _thread.kernel = instance


@cache
def _compile(module: Path) -> tuple[Any, Any]:
    from wasmtime import Config, Engine, Module

    config = Config()
    # A process that is forked later would wait for threads that it does not have.
    config.parallel_compilation = False
    engine = _quiet_at_exit(Engine)(config)
    return engine, _quiet_at_exit(Module)(engine, module.read_bytes())


@cache
def _quiet_at_exit(kind: type) -> Any:
    """wasmtime prints a traceback if it frees something after the exiting Python has emptied its modules."""

    def free(self: Any, is_exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_exiting():
            self.close()

    return type(kind.__name__, (kind,), {"__del__": free})
