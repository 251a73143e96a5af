"""What the end of a battle makes of a campaign. Nothing here is saved."""

from dataclasses import replace

from game.engine.campaign import Member
from game.engine.components import Snapshot
from game.engine.result import Result
from game.engine.tours import Outcome
from game.files.campaign_file import Campaign, Chapter, Sortie, Spoils

OUR_SIDE = 0
LONGEST_LINE = 2000
OUTCOMES: dict[int | None, Outcome] = {OUR_SIDE: "won", None: "drawn"}


def with_deed(member: Member, deed: str) -> Member:
    return member._replace(deeds=(*member.deeds, deed[:LONGEST_LINE]))


def _closed(campaign: Campaign, sortie: Sortie, outcome: Outcome, verdict: str, lines: list[str]) -> Campaign:
    terms = sortie.terms
    chapter = Chapter(
        title=sortie.title,
        outcome=outcome,
        verdict=verdict,
        lines=tuple(line[:LONGEST_LINE] for line in lines),
        risk=terms.risk.name if terms else "",
        finale=bool(terms and terms.finale),
        ticket=sortie.ticket,
    )
    return replace(campaign, history=(*campaign.history, chapter), sortie=None)


def withdrawn(campaign: Campaign, sortie: Sortie) -> Campaign:
    """After giving up a contract in the middle of its battle."""
    return _closed(campaign, sortie, "lost", "The company withdrew, and nobody was paid", [])


def paid(campaign: Campaign, sortie: Sortie, state: Snapshot, result: Result) -> Campaign:
    """After a battle that ended in `state`. Only a contract that is won gives its bonus and its salvage."""
    career = campaign.career
    outcome = OUTCOMES.get(result.winner, "lost")
    earned = sortie.terms.risk if sortie.terms and outcome == "won" else None
    members = [member._replace(away=max(member.away - 1, 0)) for member in campaign.members]
    lines = []
    for number, place in enumerate(sortie.members, 1):
        member = members[place]._replace(battles=members[place].battles + 1, away=0)
        bonus = ""
        if earned and earned.bonus:  # first, so that what is said of a debt stays true
            member, bonus = career.with_bonus(member, earned.bonus)
        member, news = career.reward(member, state, f"a{number}")
        if bonus and not member.lost:
            news += f"; a bonus of {bonus}"
        members[place] = with_deed(member, f"{sortie.title}, {outcome}: {news}")
        lines.append(f"{member.design.name}: {news}")
    picks = earned.salvage if earned else 0
    spoils = Spoils(wreckage=tuple(career.wreckage(state, OUR_SIDE)) if picks else (), picks=picks)
    return replace(_closed(campaign, sortie, outcome, result.verdict, lines), members=tuple(members), spoils=spoils)
