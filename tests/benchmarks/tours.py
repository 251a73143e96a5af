"""Whole campaigns played by bots: `python -m tests.benchmarks.tours RISK CAMPAIGNS`, where RISK is 0, 1 or 2."""

import os
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.files import campaigns, records
from game.files.catalog import load_rules, load_unit
from game.lab.contracts import setup_of

COMPANY = ("drache", "lodestar-gundam", "warden", "kestrel")


def company(seed):
    ruleset = load_rules("falling-stars")
    campaign = campaigns.save(replace(campaigns.create("Bots", ruleset), seed=seed))
    for name in COMPANY:
        campaign = campaigns.recruit(campaign.path, load_unit(name, ruleset)[1])
    return campaign


def spend(campaign):
    """Break up all salvage, and buy levels and stats."""
    for item in campaign.stores:
        campaign = campaigns.use_salvage(campaign.path, campaign.ready[0], item, f"break-{item}")
    return campaigns.save(replace(campaign, members=tuple(map(campaign.career.improved, campaign.members))))


def fight(campaign, contract, seed, bots=("quick", "quick")):
    scenario = replace(setup_of(contract, campaign.ruleset), seed=seed)
    setup, ticket = campaigns.enter(campaign.path, scenario, campaign.ready[: contract.squad], contract)
    battle = Battle(setup)
    saved = records.Journal.of(battle, campaign=ticket).save_in()
    play_out(battle, seat(bots, seed))
    campaigns.collect(campaign.path)
    saved.unlink()
    return campaigns.claim(campaign.path)


def tour(risk, seed):
    """The campaign, after a tour of always taking the contract of that risk."""
    campaign = company(seed)
    while not campaign.ending:
        campaign = spend(campaign)
        offers = campaign.contracts()
        campaign = fight(campaign, offers[min(risk, len(offers) - 1)], seed * 100 + len(campaign.history))
    return campaign


def main(risk, count):
    endings, fought, won = Counter(), Counter(), Counter()
    for seed in range(1, count + 1):
        campaign = tour(risk, seed)
        endings[campaign.ending] += 1
        fought.update(chapter.risk for chapter in campaign.served)
        won.update(chapter.risk for chapter in campaign.served if chapter.outcome == "won")
        print(seed, campaign.ending, "".join(chapter.outcome[0] for chapter in campaign.served), flush=True)
    battles = ", ".join(f"{name} {won[name]} of {total}" for name, total in fought.items())
    print(f"{endings['won']} of {count} tours won; battles won: {battles}; {time.process_time():.0f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BLINDSIDE_HOME"]:
        main(*map(int, sys.argv[1:]))
