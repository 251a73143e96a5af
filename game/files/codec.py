"""Set-ups and steps as plain data, under names that do not follow the classes'."""

import operator
from dataclasses import fields, replace
from functools import cache, reduce
from pathlib import Path
from typing import Any, cast

from pydantic import ConfigDict, TypeAdapter

from game.engine.components import STORED_AS, Look, Snapshot, Style, Unit
from game.engine.dice import Roll
from game.engine.events import Event
from game.engine.orders import MoveOrder, Order
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.sides import PAIR
from game.engine.steps import Step
from game.files.catalog import ruleset_of
from game.files.document import Document
from game.files.record_pictures import Pictures, pictures_in, put_back, taken_out
from game.files.scenarios import read_scenario, scenario_data

Plain = dict[str, Any]


# The fields of orders that are stored under another name.
_ORDER_KEYS = {
    "weapon": "choice",
    "meter": "choice",
    "shots": "count",
    "value": "count",
    "seed": "count",
    "faces": "picks",
}


@cache
def _adapter(*kinds: type) -> TypeAdapter[Any]:
    """Checks data as the first of the types that it fits."""
    # Inside a tuple, since pydantic takes no settings for a bare dataclass.
    checked: Any = tuple.__class_getitem__(reduce(operator.or_, kinds))
    return TypeAdapter(checked, config=ConfigDict(allow_inf_nan=False))


def _checked(data: Any, *kinds: type) -> Any:
    (value,) = _adapter(*kinds).validate_python((data,))
    return value


def plain(value: Any) -> Any:
    """A component as JSON data, with its fields by name. The usual two sides go without saying."""
    if not isinstance(value, tuple):
        return value
    if names := getattr(value, "_fields", None):
        if isinstance(value, Look):
            return _look_data(value)
        return {name: plain(item) for name, item in zip(names, value, strict=True) if item != PAIR}
    return [plain(item) for item in value]


def _look_data(look: Look) -> Plain:
    """A miniature that is as it came has no `style`."""
    data = {"build": look.build, "paint": look.paint, "gear": list(look.gear)}
    style, _ = taken_out(plain(look.style))
    return data if look.style == Style() else data | {"style": style}


def setup_data(setup: Setup) -> Plain:
    """A set-up with its rules, map and designs written out, for a record's header."""
    scenario = scenario_data(setup)
    designs, pictures = taken_out({key: value for key, value in scenario.items() if key != "map"})
    return {
        "revision": setup.ruleset.revision,
        "rules": setup.ruleset.rules.plain(defaults=False),
        "scenario": scenario | designs,
        "seed": setup.seed,
        "first": setup.first,
        "swap-zones": setup.swap_zones,
        **({"pictures": pictures} if pictures else {}),
    }


def read_setup(data: Plain, path: Path) -> Setup:
    """Everything must be written out: a set-up that names another file is refused, not followed."""
    scenario = data["scenario"]
    if pictures := pictures_in(data):
        scenario = put_back(scenario, pictures)
    groups = scenario.get("story", {}).get("groups", ())
    units = [entry["unit"] for force in (*scenario["forces"], *groups) for entry in force["units"]]
    if not all(
        isinstance(part, dict) and "rules" not in part for part in (scenario["map"], *scenario["forces"], *units)
    ):
        raise ValueError("it refers to other files")
    setup = read_scenario(Document(scenario, path), ruleset_of(Document(data["rules"], path)))
    first = None if data["first"] is None else int(data["first"])
    if first is not None and first not in setup.sides:
        raise ValueError("the side that goes first is not in the battle")
    places = int(data["swap-zones"] or 0)
    return replace(setup, seed=int(data["seed"]), first=first, swap_zones=places if places > 1 else bool(places))


def changes(before: Snapshot, after: Snapshot) -> Plain:
    """By entity and component, the fields that differ. A removed component is null, and so is a removed entity."""
    found: Plain = dict.fromkeys(before.keys() - after.keys())
    for uid, parts in after.items():
        old = before.get(uid, {})
        if parts is not old and (changed := _changed_components(old, parts)):
            found[uid] = changed
    return found


def _changed_components(old: dict[type, Any], parts: dict[type, Any]) -> Plain:
    changed: Plain = {STORED_AS[kind]: None for kind in old if kind not in parts}
    for kind, part in parts.items():
        if kind not in old:
            changed[STORED_AS[kind]] = plain(part)
        elif old[kind] != part:
            values = zip(part._fields, part, old[kind], strict=True)
            changed[STORED_AS[kind]] = {name: plain(now) for name, now, was in values if now != was}
    # esper's order of components depends on its history, and a record's bytes must not.
    return dict(sorted(changed.items()))


def _apply(before: Snapshot, stored: Plain, pictures: Pictures) -> Snapshot:
    kinds = _kinds(len(STORED_AS))
    after = dict(before)
    for uid, changed in stored.items():
        if changed is None:
            del after[uid]
            continue
        parts = dict(before.get(uid, {}))
        after[uid] = parts
        for name, values in changed.items():
            kind = kinds[name]
            if values is None:
                del parts[kind]
            else:
                values = put_back(values, pictures) if kind is Unit else values
                whole = parts[kind]._asdict() | values if kind in parts else values
                parts[kind] = _checked(whole, kind)
    return after


@cache
def _kinds(registered: int) -> dict[str, type]:
    """Keyed by the count, since each rule system registers more as it is imported."""
    return {name: kind for kind, name in STORED_AS.items()}


def order_data(order: Order) -> Plain:
    """Its action, and each field that is not at its default."""
    data: Plain = {"action": order.action}
    for field in fields(order):
        value = getattr(order, field.name)
        if value != field.default:
            data[_ORDER_KEYS.get(field.name, field.name)] = value
    if isinstance(order, MoveOrder) and order.legs:
        data["legs"] = [leg.data for leg in order.legs]
    return data


def step_data(before: Snapshot, step: Step) -> Plain:
    """A record's line for a step that was played from the state `before`."""
    data: Plain = {"order": order_data(step.order), "side": step.side}
    if step.dice:
        data["dice"] = step.dice
    data["events"] = [{"event": event.kind, **event.data} for event in step.events]
    data["changes"] = changes(before, step.state)
    return data


def read_order(ruleset: Ruleset, data: Plain) -> Order:
    """A stored order, as the type that the rule system gives its action."""
    kind = ruleset.order_type(data["action"])
    keys = {field.name: _ORDER_KEYS.get(field.name, field.name) for field in fields(kind)}
    return cast(Order, _checked({name: data[key] for name, key in keys.items() if key in data}, kind))


def read_event(ruleset: Ruleset, data: Plain) -> Event:
    """A stored event, as the type that the rule system gives its kind."""
    return cast(Event, _checked(data, *ruleset.event_types[data["event"]]))


def read_step(ruleset: Ruleset, before: Snapshot, data: Plain, pictures: Pictures | None = None) -> Step:
    """Damaged data raises KeyError, TypeError, ValueError or the like."""
    order = read_order(ruleset, data["order"])
    dice = tuple(Roll(int(sides), int(face)) for sides, face in data.get("dice", ()))
    events = tuple(read_event(ruleset, event) for event in data["events"])
    return Step(order, data["side"], dice, events, _apply(before, data["changes"], pictures or {}))
