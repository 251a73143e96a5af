"""Set-ups and steps as plain data, under names that do not follow the classes'."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, cast

from pydantic import ConfigDict, TypeAdapter

from game.engine.battle import Step
from game.engine.components import STORED_AS, Snapshot
from game.engine.orders import Event, Order
from game.engine.setup import Setup
from game.files.catalog import ruleset_of
from game.files.document import Document
from game.files.scenarios import read_scenario, scenario_data

Plain = dict[str, Any]


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind, config=ConfigDict(allow_inf_nan=False))


def plain(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    if fields := getattr(value, "_fields", None):
        return {name: plain(item) for name, item in zip(fields, value, strict=True)}
    return [plain(item) for item in value]


def setup_data(setup: Setup) -> Plain:
    return {
        "revision": setup.ruleset.revision,
        "rules": setup.ruleset.rules.plain(defaults=False),
        "scenario": scenario_data(setup),
        "seed": setup.seed,
        "first": setup.first,
        "swap-zones": setup.swap_zones,
    }


def read_setup(data: Plain, path: Path) -> Setup:
    """Everything must be written out: a set-up that names another file is refused, not followed."""
    scenario = data["scenario"]
    units = [entry["unit"] for force in scenario["forces"] for entry in force["units"]]
    if not all(
        isinstance(part, dict) and "rules" not in part for part in (scenario["map"], *scenario["forces"], *units)
    ):
        raise ValueError("it refers to other files")
    setup = read_scenario(Document(scenario, path), ruleset_of(Document(data["rules"], path)))
    first = None if data["first"] is None else int(data["first"])
    return replace(setup, seed=int(data["seed"]), first=first, swap_zones=bool(data["swap-zones"]))


def changes(before: Snapshot, after: Snapshot) -> Plain:
    """By entity and component, the fields that differ. A removed component is null, and so is a removed entity."""
    found: Plain = dict.fromkeys(before.keys() - after.keys())
    for uid, parts in after.items():
        old = before.get(uid, {})
        if parts is not old:
            changed: Plain = {STORED_AS[kind]: None for kind in old if kind not in parts}
            for kind, part in parts.items():
                if (was := old.get(kind)) is None:
                    changed[STORED_AS[kind]] = plain(part)
                elif was != part:
                    pairs = zip(part._fields, part, was, strict=True)
                    changed[STORED_AS[kind]] = {name: plain(new) for name, new, then in pairs if new != then}
            if changed:
                found[uid] = changed
    return found


def _apply(before: Snapshot, stored: Plain) -> Snapshot:
    kinds = _kinds(len(STORED_AS))
    after = dict(before)
    for uid, changed in stored.items():
        if changed is None:
            del after[uid]
            continue
        after[uid] = parts = dict(before.get(uid, {}))
        for name, fields in changed.items():
            kind = kinds[name]
            if fields is None:
                del parts[kind]
            else:
                parts[kind] = _adapter(kind).validate_python(
                    parts[kind]._asdict() | fields if kind in parts else fields
                )
    return after


@cache
def _kinds(registered: int) -> dict[str, type]:
    """Keyed by the count, since each rule system registers more as it is imported."""
    return {name: kind for kind, name in STORED_AS.items()}


def step_data(before: Snapshot, step: Step) -> Plain:
    defaults = Order._field_defaults
    order = {name: value for name, value in step.order._asdict().items() if defaults.get(name, ...) != value}
    return {
        "order": order,
        "side": step.side,
        **({"dice": step.dice} if step.dice else {}),
        "events": [{"event": kind, **data} for kind, data in step.events],
        "changes": changes(before, step.state),
    }


def read_order(data: Plain) -> Order:
    return cast(Order, _adapter(Order).validate_python(data))


def read_step(before: Snapshot, data: Plain) -> Step:
    order = read_order(data["order"])
    dice = tuple((int(sides), int(face)) for sides, face in data.get("dice", ()))
    events = tuple(Event(event["event"], {k: v for k, v in event.items() if k != "event"}) for event in data["events"])
    return Step(order, data["side"], dice, events, _apply(before, data["changes"]))
