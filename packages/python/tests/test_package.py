import json
import subprocess
import sys
import tomllib

import pytest
from graphql import build_schema, parse, validate
from kit import PACKAGE, REPOSITORY

from reins import _operations

DOCUMENTS = [name for name in vars(_operations) if name.isupper() and not name.startswith("_")]


@pytest.fixture(scope="module")
def schema():
    return build_schema((REPOSITORY / "packages/schema/schema.graphql").read_text("utf-8"))


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_is_valid_against_the_schema(schema, name):
    assert validate(schema, parse(getattr(_operations, name))) == []


def test_the_version_is_the_one_of_reins():
    project = tomllib.loads((PACKAGE / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["version"] == json.loads((REPOSITORY / "package.json").read_bytes())["version"]


def test_the_wheel_installs_with_its_types_and_runs_the_example(python, tmp_path):
    site = tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=PACKAGE, check=True
    )
    [wheel] = tmp_path.glob("reins_sdk-*-py3-none-any.whl")
    install = ["install", "--no-index", "--no-deps", "--no-compile", "--target", site, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)

    example = (REPOSITORY / "examples/python/worker.py").read_text("utf-8")
    call, location = python(
        f"{example}\nimport reins\nprint(reins.__file__)", PYTHONPATH=str(site)
    ).splitlines()

    assert "You summarise documents for the board." in call
    assert "'temperature': 0.2" in call
    assert location == str(site / "reins/__init__.py")
    assert (site / "reins/py.typed").exists()
