"""The d20 edition's dice and choices, as events."""

from game.engine.bouts import Aim, Bout, Fate
from game.engine.events import Event, Expectation, Names, event
from game.engine.views import Die, LogLine, Pool

D20 = 20
D8 = 8


def _sum(die: int, bonus: int) -> str:
    return f"{die} {'−' if bonus < 0 else '+'} {abs(bonus)} = {die + bonus}"


def _needed(face: int) -> str:
    return f"needed {face} or more" if face > 1 else "any face would do"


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

    def tell(self, bout: Bout) -> Bout:
        if not (shot := bout.pending):
            return bout
        dice = (Die(self.die, int(self.hit)),)
        word = "Hit" if self.hit else "Miss"
        bout = bout.rolled(Pool(_needed(self.evade - self.bonus), bout.side(shot.unit), dice, word, D20))
        return bout if self.hit else bout.settled(Fate.MISSED, word)


@event("auto-hit")
class HitAutomatically(Event):
    """`skill` is what the hit cost, if it was bought."""

    unit: str
    skill: int

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"automatic hit, for {self.skill} Skill" if self.skill else "automatic hit", detail=True)]

    def tell(self, bout: Bout) -> Bout:
        why = f"bought for {self.skill} Skill" if self.skill else "automatic"
        return bout.rolled(Pool(why, bout.side(self.unit), (), "Hit"))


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

    def tell(self, bout: Bout) -> Bout:
        side = bout.side(self.unit)
        needed = self.save + self.pen
        if self.die is None:
            return bout.rolled(Pool(f"needed {needed} on a d8", side, (), "No save"))
        dice = (Die(self.die, int(self.saved)),)
        bout = bout.rolled(Pool(_needed(needed), side, dice, "Saved" if self.saved else "Save fails", D8))
        return bout.settled(Fate.SAVED, "Saved") if self.saved else bout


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

    def tell(self, bout: Bout) -> Bout:
        needed = self.parry + self.parry_bonus - self.bonus
        dice = tuple(Die(face, int(face >= needed)) for face in self.dice)
        parry = (Die(self.parry, int(not self.won)),)
        bout = bout.rolled(
            Pool(_needed(needed), bout.side(self.attacker), dice, "Wins Clash" if self.won else "Loses Clash", D20),
            Pool(_sum(self.parry, self.parry_bonus), bout.side(self.unit), parry, "Parry", D20),
        )
        if self.won:
            return bout
        counter = Aim(self.unit, self.attacker, self.weapon, "blade")
        return bout.amended(aims=(counter,)).noted(f"{bout.name(self.unit)} strikes back: {self.weapon}")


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

    def tell(self, bout: Bout) -> Bout:
        return bout.withdrawn()  # the charger's blow is announced again, if it comes through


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

    def tell(self, bout: Bout) -> Bout:
        spent = Pool(f"for {self.cost} Skill", bout.side(self.unit), (), "Skill Defense")
        return bout.rolled(spent).settled(Fate.CANCELLED, "Cancelled")


@event("skill-short")
class ShortOfSkill(Event):
    unit: str
    cost: int
    left: int

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"Skill Defense would cost {self.cost}, and it has {self.left}", detail=True)]


D20_EVENTS = (RolledToHit, HitAutomatically, RolledToSave, Clashed, FiredDefensively, UsedSkillDefense, ShortOfSkill)
