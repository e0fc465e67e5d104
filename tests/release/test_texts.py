"""What a release says of itself: its notes, and its page on PyPI."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.metadata.core import ProjectMetadata
from hatchling.plugin.manager import PluginManager

from huetable import __version__

ROOT = Path(__file__).parents[2]
SOURCE = "https://example.org/ann/huetable"
CHANGELOG = """# Changelog

## 3.1

- A [long](docs/a.md#b)
  line.
- Another.

| A | B |
| --- | --- |

## 3.0

- Old.
"""


def notes(root, *tag):
    command = [sys.executable, root / "scripts/release-notes", *tag]
    return subprocess.run(command, capture_output=True, text=True)


def project(folder, version):
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    (folder / "src/huetable").mkdir(parents=True)
    (folder / "src/huetable/__init__.py").write_text(f'__version__ = "{version}"\n')
    (folder / "CHANGELOG.md").write_text(CHANGELOG)
    return folder


def test_the_notes_are_the_first_section_with_whole_lines_and_links(tmp_path, monkeypatch):
    monkeypatch.setenv("HUETABLE_SOURCE", SOURCE)
    assert notes(project(tmp_path, "3.1"), "v3.1").stdout == (
        f"- A [long]({SOURCE}/blob/v3.1/docs/a.md#b) line.\n- Another.\n\n| A | B |\n| --- | --- |\n"
    )


@pytest.mark.parametrize(
    ("version", "tag", "reason"), [("3.1", "v3.1.0", "asks for v3.1."), ("3.2", "v3.2", "begins with 3.1,")]
)
def test_a_tag_or_changelog_of_another_version_stops_the_release(tmp_path, version, tag, reason):
    done = notes(project(tmp_path, version), tag)
    assert (done.returncode, done.stdout) == (1, "")
    assert reason in done.stderr


def test_pypis_page_has_no_relative_link(monkeypatch):
    def links():
        readme = ProjectMetadata(str(ROOT), PluginManager()).core.readme
        return [link for link in re.findall(r"]\((.+?)\)", readme) if not link.startswith("#")]

    monkeypatch.setenv("HUETABLE_SOURCE", SOURCE)
    assert f"{SOURCE}/raw/v{__version__}/docs/images/hero.png" in links()
    assert f"{SOURCE}/blob/v{__version__}/LICENSE" in links()
    monkeypatch.delenv("HUETABLE_SOURCE")
    assert [link for link in links() if not link.startswith("https://")] == []
