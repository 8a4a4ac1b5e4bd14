"""The rules that hold the project together."""

import ast
import re
from pathlib import Path

import click
import pytest

from casebook.settings import Section, Settings
from inkwatch.cli import main
from inkwatch.web.server import ROUTES

ROOT = Path(__file__).parents[1]
LAYERS = {"artwork": 0, "casebook": 1, "crawler": 2, "detector": 2, "reports": 2, "scheduler": 3, "inkwatch": 4}


@pytest.mark.parametrize("package", LAYERS)
def test_imports_point_down_and_sql_stays_in_the_casebook(package):
    for path in (ROOT / package).rglob("*.py"):
        imports = (node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.ImportFrom))
        used = {node.module.partition(".")[0] for node in imports} & LAYERS.keys() - {package}
        assert all(LAYERS[other] < LAYERS[package] for other in used), path
        assert package != "detector" or "casebook" not in used, path
        assert package == "casebook" or not re.search(r"\b(SELECT|INSERT|UPDATE|DELETE) ", path.read_text()), path


def commands(group, name="inkwatch"):
    for part, command in group.commands.items():
        yield from (
            commands(command, f"{name} {part}") if isinstance(command, click.Group) else [(f"{name} {part}", command)]
        )


def test_every_request_of_the_api_is_documented():
    manual = (ROOT / "docs/api.md").read_text()
    for route in (route for route in ROUTES if route.is_api):
        assert f"`{route.method} {route.path.removeprefix('/api/holders/{holder}') or route.path}`" in manual


def test_links_in_the_manual_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / name if name else page
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else []
            assert target.exists() and anchor in ("", *(each.lower().replace(" ", "-") for each in headings)), page


def test_every_command_option_and_setting_is_documented():
    manual = "".join(path.read_text() for path in (ROOT / "docs").glob("*.md"))
    for name, command in commands(main):
        for word in (name, *(option.opts[0] for option in command.params if isinstance(option, click.Option))):
            assert word in manual
    for setting in (
        name for section in Section.__subclasses__() if section != Settings for name in section.model_fields
    ):
        assert f"`{setting}`" in manual
