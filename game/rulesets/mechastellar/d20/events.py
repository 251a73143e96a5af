"""The d20 edition's dice and choices, as events."""

from game.engine.events import Event, Expectation, Names, event
from game.engine.views import LogLine


def _sum(die: int, bonus: int) -> str:
    return f"{die} {'−' if bonus < 0 else '+'} {abs(bonus)} = {die + bonus}"


def save_needed(save: int, pen: int) -> str:
    return f"{save + pen}+ (its {save}+, raised by PEN {pen})" if pen else f"{save}+"


def no_save(save: int, pen: int) -> str:
    return f"No save: PEN {pen} raises its {save}+ beyond a d8"


@event("to-hit")
class RolledToHit(Event):
    target: str
    die: int
    bonus: int
    evade: int
    hit: bool

    def lines(self, names: Names) -> list[LogLine]:
        text = f"d20 {_sum(self.die, self.bonus)} against {self.evade}: {'hit' if self.hit else 'miss'}"
        return [LogLine(text, detail=True, flash="" if self.hit else "Miss", over=self.target)]


@event("auto-hit")
class HitAutomatically(Event):
    """`skill` is what the hit cost, if it was bought."""

    unit: str
    skill: int

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"automatic hit, for {self.skill} Skill" if self.skill else "automatic hit", detail=True)]


@event("save")
class RolledToSave(Event):
    """There is no `die` where PEN leaves no save."""

    unit: str
    die: int | None
    save: int
    pen: int
    saved: bool

    def lines(self, names: Names) -> list[LogLine]:
        if self.die is None:
            return [LogLine(no_save(self.save, self.pen), detail=True)]
        text = f"save d8 {self.die}, needing {save_needed(self.save, self.pen)}: {'saved' if self.saved else 'fails'}"
        return [LogLine(text, detail=True, flash="Saved" if self.saved else "", over=self.unit)]


@event("clash")
class Clashed(Event):
    """`unit` is the defender, which rolls `parry`. `dice` are the attacker's: two if it rerolled.

    `won` is for the attacker, and `expected` is the damage of the defender's counter-hit.
    """

    unit: str
    attacker: str
    weapon: str
    dice: tuple[int, ...]
    bonus: int
    parry: int
    parry_bonus: int
    won: bool
    expected: float

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.unit, self.attacker, self.expected)

    def lines(self, names: Names) -> list[LogLine]:
        rolls = ", behind, so rerolled: ".join(_sum(die, self.bonus) for die in self.dice)
        winner = self.attacker if self.won else self.unit
        verdict = f"{names[winner]} wins the Clash"
        if self.dice[-1] + self.bonus == self.parry + self.parry_bonus:
            verdict += ": ties go to the attacker"
        return [
            LogLine(f"Clash: d20 {rolls}", detail=True),
            LogLine(f"against {self.weapon}: d20 {_sum(self.parry, self.parry_bonus)}", detail=True),
            LogLine(verdict, detail=True, flash="Wins Clash", over=winner),
        ]


@event("defensive-fire")
class FiredDefensively(Event):
    """`expected` takes back what the charger, `by`, could expect of a Clash. Its automatic hit is reckoned afresh."""

    unit: str
    by: str = ""
    expected: float = 0.0

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.by, self.unit, self.expected)

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} uses defensive fire", self.unit)]


@event("skill-defense")
class UsedSkillDefense(Event):
    """`expected` takes back what the hit would have done, since a hit that Skill cancels is not bad luck."""

    unit: str
    by: str
    cost: int
    expected: float

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.by, self.unit, self.expected)

    def lines(self, names: Names) -> list[LogLine]:
        text = f"Skill Defense cancels the hit, for {self.cost} Skill"
        return [LogLine(text, detail=True, flash="Skill Defense", over=self.unit)]


@event("skill-short")
class ShortOfSkill(Event):
    unit: str
    cost: int
    left: int

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"Skill Defense would cost {self.cost}, and it has {self.left}", detail=True)]


D20_EVENTS = (RolledToHit, HitAutomatically, RolledToSave, Clashed, FiredDefensively, UsedSkillDefense, ShortOfSkill)
