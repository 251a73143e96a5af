"""Designing suits and forces, in what every edition shares."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar, cast

from game.engine.designing import Designing
from game.engine.options import Choice
from game.engine.schemas import Force
from game.engine.views import FormField, Sheet
from game.rulesets.mechastellar import hangar
from game.rulesets.mechastellar.design import REMEMBERED, Derived, SuitDesign, suit_of
from game.rulesets.mechastellar.numbers import Numbers


class SuitDesigning(Designing):
    """An edition adds its sheet, its weapons' profiles and its odds. `derive` is `work_out`, remembered."""

    design_schema = SuitDesign
    situations: ClassVar[tuple[str, ...]] = ("blindside", "high-ground", "point-blank", "cover", "indirect", "reach")

    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers
        self.derive = lru_cache(REMEMBERED)(self.work_out)
        self._sheet = lru_cache(REMEMBERED)(self._damaged_sheet)

    def work_out(self, design: SuitDesign) -> Derived:
        """A design's stats under this edition."""
        return Derived(self.numbers, design)

    def _damaged_sheet(self, design: SuitDesign) -> Sheet:
        sheet = self.make_sheet(self.derive(design))
        if not design.damage:
            return sheet
        health, *others = sheet.card.meters
        meters = (health._replace(left=max(health.full - design.damage, 1)), *others)
        return sheet._replace(card=sheet.card._replace(meters=meters))

    @abstractmethod
    def make_sheet(self, derived: Derived) -> Sheet:
        """What `sheet` remembers."""

    @abstractmethod
    def weapon_line(self, weapon: str) -> Choice:
        """A weapon's name and profile."""

    def sheet(self, design: Any) -> Sheet:
        return self._sheet(design)

    def lightened(self, design: Any) -> SuitDesign:
        return cast(SuitDesign, design).model_copy(update={"equipment": design.equipment[:-1]})

    def threat(self, design: Any) -> tuple[float, float]:
        suit = suit_of(self.derive(design))
        return suit.move, max(self.numbers.weapons[key].range for key in suit.weapons)

    def form(self, draft: Mapping[str, Any]) -> list[FormField]:
        return hangar.form(self.numbers, map(self.weapon_line, self.numbers.weapons))

    def blank(self) -> dict[str, Any]:
        armed = [key for key in ("machine-gun", "heat-hawk") if key in self.numbers.weapons]
        return {"frame": 2, "performance": 2, "pilot": 1, "role": "versatile", "type": "standard", "weapons": armed}

    def force_faults(self, force: Force, limit: int | None) -> list[str]:
        faults = super().force_faults(force, limit)
        each = self.numbers.points.per_unit
        if limit is not None and len(force.entries) > (most := max(limit // each, 1)):
            faults.append(f"{len(force.entries)} units is too many: {limit} points allows {most}, one per {each}")
        return faults
