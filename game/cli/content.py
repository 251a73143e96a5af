"""The commands about units, forces and files."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import Json, Named, Rules, chosen_rules, print_json, print_table, say
from game.files.folders import check_output, user_folder, write_atomically
from game.schema import InputError


def unit(unit: Named, rules: Rules = None, json: Json = False) -> None:
    """Show a unit's stat card and cost, with each number's sum."""
    from game.files.catalog import load_unit

    ruleset, design = load_unit(unit, chosen_rules(rules))
    sheet = ruleset.designing.sheet(design)
    card = sheet.card
    if json:
        about = {"name": card.name, "rules": ruleset.rules.id, "points": sheet.points}
        figures = {stat.key: stat.value for stat in sheet.figures}
        print_json(about | figures | {"weapons": [weapon.key for weapon in card.weapons], "notes": card.notes})
        return
    say(f"{card.name}, {card.points}\n{card.subtitle}\n")
    print_table(("", "", ""), [(stat.label, stat.text, stat.working) for stat in sheet.figures])
    say("")
    print_table(("", ""), [(weapon.label, weapon.detail) for weapon in card.weapons])
    say(f"\n{', '.join(card.notes)}")


def cards(
    force: Named, out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")], rules: Rules = None
) -> None:
    """Write a force's unit cards as a page to print."""
    from game.files.catalog import find
    from game.files.scenarios import load_force
    from game.lab.cards import unit_cards

    chosen = chosen_rules(rules)
    check_output(out, find("force", force, chosen))
    write_atomically(out, unit_cards(*load_force(force, chosen)))
    say(str(out))


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...")], rules: Rules = None, json: Json = False
) -> None:
    """Validate maps, units, forces, scenarios, rules and records."""
    from game.files import checking

    chosen = chosen_rules(rules)
    results = []
    for file in files:
        try:
            kind, about = checking.check(checking.locate(file, chosen), chosen)
            results.append({"file": file, "ok": True, "kind": kind, "about": about})
        except InputError as error:
            results.append({"file": file, "ok": False, "error": str(error)})
            say(str(error), error=True)
        else:
            if not json:
                say(f"{file}: ok ({kind}: {about})")
    if json:
        print_json(results)
    if not all(result["ok"] for result in results):
        raise typer.Exit(1)


def list_content(rules: Rules = None, json: Json = False) -> None:
    """List the rule systems, maps, scenarios, forces and units, yours too."""
    from game.files.catalog import Content, listing

    chosen = chosen_rules(rules)
    kinds: dict[str, Content] = {
        "rules": "rules",
        "maps": "map",
        "scenarios": "scenario",
        "forces": "force",
        "units": "unit",
    }
    found = {title: list(listing(kind, chosen)) for title, kind in kinds.items()}
    if json:
        print_json(found | {"folder": str(user_folder())})
    else:
        say("\n".join(f"{title.capitalize()}\n  {', '.join(names)}\n" for title, names in found.items()))
        say(f"Your own files are in {user_folder()}")
