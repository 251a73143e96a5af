"""How many attacks in bot battles came from an enemy that was not listed: `python -m tests.benchmarks.foreseeing`."""

from dataclasses import replace

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.files.catalog import load_map
from game.files.scenarios import load_scenario
from tests.benchmarks.window import twelve_a_side
from tests.foreseeing import attacks, unlisted
from tests.staging import GAMES, rules_named

SEEDS = range(10, 13)


def measure(name, battles):
    made = missed = 0
    for battle in battles:
        play_out(battle, seat(["aggressive", "quick"], battle.setup.seed))
        some = attacks(battle)
        made += len(some)
        for step, attacker, target in unlisted(battle, some):
            missed += 1
            hazards = [hazard.name for hazard in battle.at(step).peril(target).hazards]
            print(f"  seed {battle.setup.seed}, after step {step}: {attacker} on {target}, with hazards {hazards}")
    print(f"{name}: {missed} of {made} attacks were not listed", flush=True)


if __name__ == "__main__":
    for system in GAMES:
        setup = load_scenario(None, rules_named(system))
        measure(system, (Battle(replace(setup, seed=seed)) for seed in SEEDS))
    measure("12 a side on Crossroads", (twelve_a_side(load_map("crossroads"), seed) for seed in SEEDS))
