"""The `odds` command. Each rule system declares the situations that it takes as flags."""

from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from game.cli.common import Json, Named, Rules, chosen_rules, print_json, print_table, say
from game.schema import slug


class SituationFlags(TyperCommand):
    """Takes any flag that it does not know as `--assume` that situation, and lists the situations in its help."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        known = {"--"}
        for parameter in self.get_params(ctx):
            known.update(parameter.opts)
        words = []
        for word in args:
            is_situation = word.startswith("--") and "=" not in word and word not in known
            words.append(f"--assume={word.removeprefix('--')}" if is_situation else word)
        return super().parse_args(ctx, words)

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        from game.files.catalog import shipped_rules

        rows = []
        for ruleset in shipped_rules():
            flags = " ".join(f"--{situation}" for situation in ruleset.designing.situations)
            rows.append((ruleset.rules.id, flags or "none"))
        with formatter.section("Situations, by rule system"):
            formatter.write_dl(rows)


def odds(
    attacker: Named,
    target: Named,
    weapon: Annotated[str, typer.Option(metavar="W", help="The weapon's id.")],
    shots: Annotated[int, typer.Option(help="How many attacks.")] = 1,
    assume: Annotated[list[str] | None, typer.Option(metavar="S", help="A situation; the same as --S.")] = None,
    rules: Rules = None,
    json: Json = False,
) -> None:
    """Exact odds of an attack, when both sides play it as well as they can, and with no optional play."""
    from game.engine.views import percent
    from game.files.catalog import load_unit
    from game.lab.odds import odds as exact

    ruleset, ours = load_unit(attacker, chosen_rules(rules))
    _, theirs = load_unit(target, ruleset)
    given = [slug(word) for word in assume or ()]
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
