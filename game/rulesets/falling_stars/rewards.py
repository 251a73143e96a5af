"""What a finished battle comes to for one member: pay, kills, spoils, empty weapons and repairs."""

from collections import Counter

from game.engine.armory import unamended
from game.engine.campaign import Member
from game.engine.components import BATTLE, Disabled, Snapshot, Unit, Wreck
from game.engine.result import Result
from game.rulesets.falling_stars import awards, debts
from game.rulesets.falling_stars.components import Arms, Fuse, Occasion
from game.rulesets.falling_stars.debts import PILOT, UPGRADE
from game.rulesets.falling_stars.design import MOST_ITEMS
from game.rulesets.falling_stars.experience import wages
from game.rulesets.falling_stars.numbers import TOP_LEVEL, Numbers
from game.rulesets.falling_stars.shop import design_of, redesigned

MOST_KILLS = 100_000


class Reckoning:
    """Settles the battle that ended in `state`, for the member that was unit `uid` in it."""

    def __init__(self, rules: Numbers, member: Member, state: Snapshot, uid: str) -> None:
        self.rules = rules
        self.member = member
        self.state = state
        self.uid = uid
        self.parts = state[uid]
        self.side: int = self.parts[Unit].side
        self.occasion: Occasion = state[BATTLE][Occasion]
        self.news: list[str] = []

    def settle(self) -> tuple[Member, str]:
        """The member afterward, and a sentence on what changed."""
        if Fuse in self.parts and self.parts[Fuse].blown:
            return self.member._replace(lost=True), "self-destructed, and the pilot is dead"
        self._pay()
        self._count_kills()
        self._keep_spoils()
        self._run_dry()
        exploded = Wreck in self.parts
        if exploded:
            self.news.append("exploded, so sits out one battle")
        return self.member._replace(away=1 if exploded else 0), "; ".join(self.news)

    def _outcome(self) -> str:
        winner = self.state[BATTLE][Result].winner
        if winner is None:
            return "draw"
        return "win" if winner == self.side else "loss"

    def _pay(self) -> None:
        pay = wages(self.rules, self.occasion, self._outcome())
        pilot = pay.pilot if design_of(self.member).pilot < TOP_LEVEL else 0
        if self.occasion.lawn_mowing:
            self.news.append("no experience for lawn mowing")
        else:
            self.news.append(f"+{pilot} pilot, +{pay.upgrade} upgrade exp.")
        for kind, amount in ((PILOT, pilot), (UPGRADE, pay.upgrade)):
            was_in_debt = debts.owed(self.member, kind)
            self.member = debts.credited(self.member, kind, amount)
            if debt := debts.owed(self.member, kind):
                self.news.append(f"still owes {debt} {kind} exp.")
            elif was_in_debt:
                self.news.append(f"the {kind} debt is paid")

    def _count_kills(self) -> None:
        beaten = [parts for parts in self.state.values() if Disabled in parts and parts[Unit].side != self.side]
        kills = sum(parts[Disabled].by == self.uid for parts in beaten)
        if not kills or self.occasion.lawn_mowing:
            return
        before = design_of(self.member).kills
        after = min(before + kills, MOST_KILLS)
        self.member = redesigned(self.member, {"kills": after})
        self.news.append("1 kill" if kills == 1 else f"{kills} kills")
        if before < self.rules.experience.ace <= after:
            self.news.append("now an ace")
        if awards.due(self.rules, self.member, after) > awards.due(self.rules, self.member, before):
            self.news.append("awarded a new suit")

    def _keep_spoils(self) -> None:
        """A custom suit that walks away keeps what it took from the enemy."""
        if design_of(self.member).stock or Disabled in self.parts:
            return
        for arm in self.parts[Arms].items:
            table = "weapons" if arm.key in self.rules.weapons else "equipment"
            owned = getattr(self.member.design, table)
            if self.state[arm.owner][Unit].side != self.side and len(owned) < MOST_ITEMS:
                self.member = redesigned(self.member, {table: (*owned, unamended(arm.key))})
                self.news.append(f"keeps the {self.rules.gear[arm.key].name}")

    def _run_dry(self) -> None:
        """A weapon fired to its limit in a boss fight starts the next battle empty, unless it began this one so."""
        design = design_of(self.member)
        dry: Counter[str] = Counter()
        if self.occasion.boss_fight:
            spent = [arm for arm in self.parts[Arms].items if 0 < self.rules.gear[arm.key].ammo <= arm.fired]
            dry.update(unamended(arm.key) for arm in spent)
        empty = (dry - Counter(design.empty)) & Counter(design.weapons)
        self.member = redesigned(self.member, {"empty": tuple(empty.elements())})
        self.news += [f"no ammo for the {self.rules.gear[key].name} in the next battle" for key in empty]
