"""Searching the library, and setting out what is found with each branch under its battle."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.files import migrations
from game.match.shelf.entries import Entry


class Showing(StrEnum):
    ALL = "All battles"
    FINISHED = "Finished"
    UNFINISHED = "In progress"
    ANNOTATED = "With notes"


class Query(NamedTuple):
    """A battle is found if it fits all of these that are given. Each word of the `text` may be anywhere in it."""

    text: str = ""
    rules: str = ""
    player: str = ""
    force: str = ""
    showing: Showing = Showing.ALL


def _is_shown(entry: Entry, showing: Showing) -> bool:
    match showing:
        case Showing.FINISHED:
            return entry.finished
        case Showing.UNFINISHED:
            return not entry.finished and not entry.fault
        case Showing.ANNOTATED:
            return entry.annotations > 0
    return True


def matching(entries: Sequence[Entry], query: Query) -> list[Entry]:
    found = [entry for entry in entries if _is_shown(entry, query.showing)]
    for word in query.text.casefold().split():
        found = [entry for entry in found if word in entry.words]
    if query.rules:
        found = [entry for entry in found if entry.rules == query.rules]
    if query.player:
        found = [entry for entry in found if any(query.player in people for people in entry.everyone)]
    if query.force:
        found = [entry for entry in found if query.force in entry.forces]
    return found


def with_old_branches(entries: Sequence[Entry]) -> list[Entry]:
    """The same entries, with a parent for each branch that tells of it only in its title."""
    by_title = {(entry.seed, entry.title): entry for entry in entries}
    completed = []
    for entry in entries:
        if not entry.parent and (told := migrations.branch_in_title(entry.title)):
            title, step = told
            parent = by_title.get((entry.seed, title))
            entry = entry._replace(parent=parent.identity if parent else "", branched_at=step)
        completed.append(entry)
    return completed


class Twig(NamedTuple):
    """An entry's place in the tree. A battle of its own, or a branch whose battle is not there, has no `depth`."""

    entry: Entry
    depth: int


def tree(entries: Sequence[Entry]) -> list[Twig]:
    """Each battle, followed by its branches in the order of their moments. The last played family comes first."""
    by_identity = {entry.identity: entry for entry in entries if not entry.fault}
    branches: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.parent in by_identity:
            branches[by_identity[entry.parent].stamp.name].append(entry)

    def root_of(entry: Entry) -> Entry:
        climbed = {entry.identity}  # records that were edited by hand may name each other
        while entry.parent in by_identity and entry.parent not in climbed:
            climbed.add(entry.parent)
            entry = by_identity[entry.parent]
        return entry

    twigs: dict[str, Twig] = {}
    for latest in sorted(entries, key=lambda entry: -entry.stamp.modified):
        waiting = [Twig(root_of(latest), 0)]
        while waiting:
            twig = waiting.pop()
            name = twig.entry.stamp.name
            if name not in twigs:
                twigs[name] = twig
                later_first = sorted(branches.get(name, ()), key=lambda branch: -(branch.branched_at or 0))
                waiting += [Twig(branch, twig.depth + 1) for branch in later_first]
    return list(twigs.values())
