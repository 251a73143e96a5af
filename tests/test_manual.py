"""The manual's examples run. A YAML block whose first line is `# name.yaml` is there for the page's commands."""

import os
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from game.cli.main import app
from game.files.checking import check
from tests import rulings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    for language, code in re.findall(r"^```(\w*)\n(.*?)^```", text, re.M | re.S):
        if language == "yaml":
            named = re.match(r"# (\S+\.yaml)\n", code)
            (path := tmp_path / (named[1] if named else "example.yaml")).write_text(code, "utf-8")
            assert check(path)
        elif language == "python":
            exec(code, {})
        elif language == "console":
            for line in re.findall(r"^\$ blindside (.*)", code, re.M):
                result = CliRunner().invoke(app, shlex.split(line, comments=True), catch_exceptions=False)
                assert result.exit_code == 0, f"{line}\n{result.output}"
    for target in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert os.path.exists(page.parent / target), target


@pytest.mark.parametrize("page", sorted(rulings.PAGES), ids=lambda page: page.stem)
def test_the_manual_s_rulings_are_the_game_s(page):
    printed = CliRunner().invoke(app, ["rules", page.stem], catch_exceptions=False).output
    assert page.read_text("utf-8") == printed, "run python -m tests.rulings"
