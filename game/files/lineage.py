"""Which battle a record is, and which one it branched from. File names will not do, since records are passed around."""

import json
import secrets
from collections.abc import Mapping
from hashlib import blake2b
from typing import Any

from game.files import pledges
from game.files.record_lines import from_line
from game.files.records import Journal

OWN_ID = "id"
PARENT = "branch-of"
BRANCHED_AT = "branched-at"


def identity(header: Mapping[str, Any], notes: Mapping[str, Any]) -> str:
    """The same for every copy of a record."""
    return str(notes.get(OWN_ID) or blake2b(json.dumps(header, sort_keys=True).encode(), digest_size=8).hexdigest())


def branch_notes(journal: Journal, title: str, step: int) -> dict[str, Any]:
    """The notes of a new record that plays on from a step of that one, which has that `title`."""
    header = from_line(next(line for line in journal.lines if not line.isspace()))
    return {
        "title": f"{title}, from order {step}",
        OWN_ID: secrets.token_hex(8),  # its header may be the same as its parent's
        PARENT: identity(header, journal.notes),
        BRANCHED_AT: step,
        **({pledges.PLEDGES: journal.notes[pledges.PLEDGES]} if pledges.withheld(journal.notes) else {}),
    }
