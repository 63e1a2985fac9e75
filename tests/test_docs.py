import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def test_the_python_examples_run():
    page = str(ROOT / "docs" / "python.md")
    failed, attempted = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (failed, attempted > 20) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
