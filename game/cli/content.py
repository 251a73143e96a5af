"""The commands about units, forces and files."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import Json, Rules, chosen_rules, print_json, print_table, say

Named = Annotated[str, typer.Argument(help="A name or a path.")]


def unit(unit: Named, rules: Rules = None, json: Json = False) -> None:
    """Show a unit's stat card and cost, with each number's sum."""
    from game.files.catalog import load_unit

    ruleset, design = load_unit(unit, chosen_rules(rules))
    sheet = ruleset.sheet(design)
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


def odds(
    attacker: Named,
    target: Named,
    weapon: Annotated[str, typer.Option(metavar="W", help="The weapon's id.")],
    shots: Annotated[int, typer.Option(help="How many attacks.")] = 1,
    blindside: Annotated[bool, typer.Option("--blindside")] = False,
    high_ground: Annotated[bool, typer.Option("--high-ground")] = False,
    point_blank: Annotated[bool, typer.Option("--point-blank")] = False,
    cover: Annotated[bool, typer.Option("--cover")] = False,
    assume: Annotated[list[str] | None, typer.Option(help="Any other situation, such as indirect or reach.")] = None,
    rules: Rules = None,
    json: Json = False,
) -> None:
    """Exact odds of an attack, when both sides play it as well as they can, and with no optional play."""
    from game.engine.views import percent
    from game.files.catalog import load_unit
    from game.lab.odds import odds as exact
    from game.schema import slug

    ruleset, ours = load_unit(attacker, chosen_rules(rules))
    theirs = load_unit(target, ruleset)[1]
    flags = {"blindside": blindside, "high-ground": high_ground, "point-blank": point_blank, "cover": cover}
    given = [flag for flag, holds in flags.items() if holds] + [slug(word) for word in assume or ()]
    found = exact(ruleset, ours, theirs, weapon, shots, given)
    if json:
        bare = found.undefended
        figures = {"hit": bare.hit, "destroy": bare.destroy, "mean_damage": bare.mean_damage}
        defended = {"destroy": found.destroy, "mean_damage": found.mean_damage}
        print_json(figures | {"damage": dict(bare.damage), "defended": defended})
        return
    say(f"{ours.name} against {theirs.name}: {', '.join([f'{shots} × {weapon}', *given])}")
    chances = f"{percent(found.hit)} to hit, {percent(found.destroy)} to {found.verb}"
    say(f"{chances}, {found.mean_damage:.1f} damage on average")
    say(f"{found.caveat}\n" if found.caveat else "")
    print_table(("Damage", "Chance"), [(amount, f"{chance:.2%}") for amount, chance in found.damage])


def cards(
    force: Named, out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")], rules: Rules = None
) -> None:
    """Write a force's unit cards as a page to print."""
    from game.files.catalog import find
    from game.files.folders import check_output, write_atomically
    from game.files.scenarios import load_force
    from game.lab.pages import unit_cards

    chosen = chosen_rules(rules)
    check_output(out, find("force", force, chosen))
    write_atomically(out, unit_cards(*load_force(force, chosen)))
    say(str(out))


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...")], rules: Rules = None, json: Json = False
) -> None:
    """Validate maps, units, forces, scenarios, rules and records."""
    from game.files import checking
    from game.schema import InputError

    chosen, results = chosen_rules(rules), []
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
    from game.files.folders import user_folder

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
