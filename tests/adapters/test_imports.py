import subprocess
import sys
from importlib.resources import files

import pytest

HEAVY = ("huetable.server", "huetable.adapters", "starlette", "uvicorn", "wasmtime", "pettingzoo", "pyspiel")


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_the_library_loads_no_server_runtime_or_adapter():
    loaded = python(
        "import huetable, sys; huetable.new_game('color-code'); print(*sys.modules)"
    ).stdout.split()
    assert "huetable" in loaded
    assert [module for module in loaded if module.startswith(HEAVY)] == []


def test_the_package_ships_its_types():
    assert files("huetable").joinpath("py.typed").is_file()


@pytest.mark.parametrize(
    ("adapter", "missing", "extra"),
    [
        ("batched", "numpy", "batched"),
        ("pettingzoo", "gymnasium", "pettingzoo"),
        ("openspiel", "pyspiel", "openspiel"),
        ("openspiel_bot", "pyspiel", "openspiel"),
    ],
)
def test_a_missing_extra_says_what_to_install(adapter, missing, extra):
    result = python(f"import sys; sys.modules[{missing!r}] = None; import huetable.adapters.{adapter}")
    assert f'pip install ".[{extra}]"' in result.stderr.splitlines()[-1]
