from random import Random

import pytest

from game.client.crash_copy import CrashCopy
from game.client.editor.draft import Draft
from game.client.editor.entries import Item
from game.client.jobs import Jobs
from game.files.catalog import load_layout
from game.files.saving import source_of
from game.lab.stamps import box
from game.schema import InputError
from game.table import shapes
from tests.fuzzing import mangle
from tests.table.terrain import RULES

TYPED = """\
# top *starred* & so on
size: [48, 48]
terrain:
# about one
- kind: building   # beside one
  rect:
    at: [10, 10]   # inside one
    size: [4, 4]
# about two
- {kind: Rock, height: 3", circle: {at: [30, 30], radius: 2}}   # beside two

# about the goals
objectives:
- {name: No, at: [24, 24]}
"""
ANCHORED = (
    "size: [48, 48]\nterrain:\n  - &a {kind: rock, circle: {at: [9, 9], radius: 2}}\n  - {<<: *a, height: 5}\n  - *a\n"
)
ROCK = "{kind: rock, circle: {at: [9, 9], radius: 2}}"
FLOW = f"{{size: [48, 48], terrain: [{ROCK}, {ROCK}]}}"


def opened(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "typed.yaml").write_bytes(text.encode(encoding))
    return Draft.open(source_of(path), RULES), path


EDITS = {
    "delete the first": lambda draft: draft.proposal({Item("terrain", 0): None}),
    "delete the second": lambda draft: draft.proposal({Item("terrain", 1): None}),
    "move the first": lambda draft: draft.proposal(
        {Item("terrain", 0): shapes.shifted(draft.entries[Item("terrain", 0)], 1.5, 0)}
    ),
    "add one": lambda draft: draft.proposal({}, [box("wall", 2, 1, name="007")]),
    "move a zone": lambda draft: draft.proposal(
        {Item("zones", 0): shapes.shifted(draft.entries[Item("zones", 0)], 0, 2)}
    ),
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize(
    ("text", "encoding"),
    [(TYPED, "utf-8"), (TYPED.replace("\n", "\r\n"), "utf-16"), (ANCHORED, "utf-8"), (FLOW, "utf-8")],
    ids=range(4),
)
def test_an_edit_is_saved_in_place_and_costs_no_other_entry_s_comment(tmp_path, text, encoding, edit):
    draft, path = opened(tmp_path, text, encoding)
    draft.commit(EDITS[edit](draft))
    assert draft.save().path == path and load_layout(path) == draft.layout
    gone = {"delete the first": ("beside one", "inside one"), "delete the second": ("beside two",)}.get(edit, ())
    comments = [
        [line.partition("# ")[2] for line in whole.splitlines() if "# " in line] for whole in (text, path.read_text())
    ]
    assert comments[1] == [comment for comment in comments[0] if comment not in gone]


def test_a_file_changed_by_someone_else_is_not_overwritten(tmp_path):
    draft, path = opened(tmp_path, TYPED)
    draft.configure(about="Mine")
    path.write_text(TYPED + "# theirs\n")
    assert draft.save().path != path and path.read_text().endswith("# theirs\n")


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    draft, path = opened(tmp_path, TYPED)
    draft.configure(about="Mine")
    monkeypatch.setattr("os.fsync", lambda _: (_ for _ in ()).throw(OSError(28, "full")))
    with pytest.raises(OSError, match="full"):
        draft.save()
    assert path.read_text() == TYPED and [p.name for p in tmp_path.glob("*.*")] == ["typed.yaml"] and draft.changed


def test_a_mangled_crash_copy_is_restored_and_saved_or_gets_one_message(tmp_path):
    draft, _ = opened(tmp_path, TYPED)
    draft.commit(EDITS["add one"](draft))
    jobs = Jobs()
    draft.keep_in(kept := CrashCopy(jobs, ".json"))
    jobs.close()
    content, rng, outcomes = kept.path.read_bytes(), Random(1), set()
    for _ in range(150):
        (copy := tmp_path / "copy.json").write_bytes(mangle(content, rng))
        try:
            again = Draft.recover(copy, RULES)
        except InputError:
            outcomes.add("refused")
            assert copy.exists()
        else:
            outcomes.add("restored")
            assert load_layout(again.save(as_new=True).path).terrain == again.layout.terrain
    assert outcomes == {"refused", "restored"}
