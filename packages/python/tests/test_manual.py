"""Runs the Python in the manual. The blocks of one page are one program."""

import re

import pytest
from kit import REPOSITORY

BLOCK = re.compile(r"(?m)(^<!-- not run: \S.* -->\n\n)?^```python\n((?s:.*?))^```$")


def program_in(page):
    """Each block keeps its line, so that a traceback points into the page."""
    markdown, program = page.read_text("utf-8"), ""
    for block in BLOCK.finditer(markdown):
        if not block[1]:
            program += "\n" * (markdown.count("\n", 0, block.start(2)) - program.count("\n")) + block[2]
    return program


PAGES = [
    page for page in [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/**/*.md"))] if program_in(page)
]


def test_the_page_on_python_is_among_them():
    assert REPOSITORY / "docs/guides/python.md" in PAGES


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(server, python, provider, page):
    server.write("saveProject", key="shop")
    server.write(
        "registerBlueprint",
        key="triage",
        name="triage",
        path="triage.md",
        model="haiku",
        prompt="You sort tickets about {product}. Name a queue.",
        variables=["product"],
    )
    providers = {
        "OPENAI_BASE_URL": f"{provider.url}/v1",
        "OPENAI_API_KEY": "none",
        "ANTHROPIC_BASE_URL": provider.url,
        "ANTHROPIC_API_KEY": "none",
    }
    # The fixture requires that it succeeds, and that it warns of nothing.
    python(program_in(page), **providers)
