"""The manual's pages of rulings, which are the Rules screen's own words: python -m tests.rulings writes them again."""

from pathlib import Path

from game.engine.reference import page
from game.files.catalog import load_rules

ROOT = Path(__file__).parent.parent
PAGES = {ROOT / "docs" / "rulings" / f"{rules.parent.name}.md": rules for rules in ROOT.glob("rules/*/rules.yaml")}

if __name__ == "__main__":
    for path, rules in PAGES.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(page(load_rules(rules)), "utf-8")
