import base64
import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from game.bots.players import seat
from game.engine import unit_picture
from game.engine.battle import Battle
from game.engine.components import Unit, unit_names
from game.engine.events import Attacked
from game.engine.names import Names
from game.engine.schemas import Entry, Force
from game.engine.views import Meter
from game.files import photos, records
from game.files.catalog import load_rules, load_unit, read_design
from game.files.document import Document, parse
from game.files.scenarios import force_data, load_force, load_scenario, read_force
from game.files.verify import verify
from game.files.yaml_text import fresh_text
from game.lab.cards import track_of, unit_cards
from game.schema import InputError

SYSTEMS = ("mechastellar-d20", "mechastellar-ver10", "mechastellar-ver9", "falling-stars", "ogresuit", "operational")
PICTURE = photos.packed_miniature(Image.new("RGBA", (30, 40), (200, 30, 160, 255)))
UNIT = "name: Mine\nframe: 2\nrole: gunner\nweapons: [machine-gun]\n"


def decorated(ruleset, design):
    names = {key: f"<{{My}}> {key}" for key in ruleset.rules.weapon_keys}
    own = {"head": "wolf", "pack": "cape", "marking": "tiger", "colors": {"main": "pink"}, "picture": PICTURE}
    data = design.plain() | own | {"pilot-name": "Ada", "weapon-names": names}
    return read_design(Document(data, Path("mine")), ruleset)


def decorated_force(ruleset, force):
    entries = [entry._replace(design=decorated(ruleset, entry.design)) for entry in force.entries]
    return force._replace(entries=tuple(entries))


def played(setup, attacks=4):
    battle = Battle(setup)
    bots = seat(["quick", "quick"], 1)
    while attacks > 0 and not battle.result:
        battle.apply(bots[battle.decision.side].choose(battle))
        attacks -= any(isinstance(event, Attacked) for event in battle.steps[-1].events)
    return battle


def read(text):
    return read_design(parse(text.encode(), Path("mine.yaml")), load_rules())


def encoded(picture, kind="PNG"):
    file = io.BytesIO()
    picture.save(file, kind)
    return base64.b64encode(file.getvalue()).decode()


@pytest.mark.parametrize("rules", SYSTEMS)
def test_it_changes_no_order_or_die_and_a_record_carries_all_of_it(rules, tmp_path):
    setup = replace(load_scenario(None, rules), seed=3)
    ruleset = setup.ruleset
    usual = played(setup)
    own = played(replace(setup, forces=tuple(decorated_force(ruleset, force) for force in setup.forces)))
    assert [(step.order, step.dice) for step in own.steps] == [(step.order, step.dice) for step in usual.steps]
    assert own.card("a1").points == usual.card("a1").points
    assert own.card("a1").subtitle.startswith("Ada · ")
    assert all(Names not in parts for parts in usual.state.values())

    if ruleset.rules.weapon_keys:
        attacks = [event for step in own.steps for event in step.events if isinstance(event, Attacked)]
        log = " ".join(line.text for event in attacks for line in event.lines(unit_names(own.state)))
        assert "<{My}> " in log
        first, stock = own.card("a1").weapons[0], usual.card("a1").weapons[0]
        assert first.label == f"<{{My}}> {first.key}" and first.detail.startswith(stock.label)

    path = records.Journal.of(own).save_in(tmp_path)
    assert path.read_text().count(PICTURE) == 1
    record = records.read(path)
    assert record.steps == own.steps and record.setup.forces[0].entries[0].design.picture == PICTURE
    assert record.steps[-1].state["b1"][Unit].look.style.standee
    assert verify(record).status == "verified"


def test_a_record_with_a_damaged_picture_says_so(tmp_path):
    setup = load_scenario(None)
    own = replace(setup, forces=(decorated_force(setup.ruleset, setup.forces[0]), setup.forces[1]))
    path = records.Journal.of(Battle(own)).save_in(tmp_path)
    path.write_text(path.read_text().replace(PICTURE, PICTURE[:40]))
    with pytest.raises(InputError, match="line 1: the header is damaged: a unit's picture: it is damaged"):
        records.read(path)


def test_a_shared_force_reads_back_whole():
    ruleset, force = load_force("patrol")
    own = decorated_force(ruleset, force)
    again = read_force(parse(fresh_text(force_data(own)).encode(), Path("shared.yaml")), ruleset)
    assert [entry.design.plain() | {"rules": ""} for entry in own.entries] == [e.design.plain() for e in again.entries]


def test_the_keys_may_be_typed_as_words_and_the_picture_folded():
    folded = "\n  ".join(re.findall(".{1,60}", PICTURE))
    design = read(f"{UNIT}Pilot Name: No\nHead: Samurai\nWeapon names:\n  Machine Gun: 007\npicture: |\n  {folded}\n")
    assert (design.pilot_name, design.head, design.picture) == ("No", "samurai", PICTURE)
    assert design.weapon_names == (("machine-gun", "007"),)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("head: samuri", "did you mean 'samurai'"),
        ("colors: {main: scarlett}", "did you mean 'scarlet'"),
        ("weapon-names: {machinegun: Bess}", "did you mean 'machine-gun'"),
        ("weapon-names: [Bess]", "give each weapon and its name"),
        ("picture: my photo.jpg", "must be the picture itself"),
        (f"picture: {PICTURE[:40]}", "damaged"),
        (f"picture: {encoded(Image.new('1', (1025, 4)))}", "1,024 pixels"),
        (f"picture: {encoded(Image.new('RGB', (4, 4)), 'TIFF')}", "not a PNG, JPEG or WebP"),
    ],
    ids=range(8),
)
def test_a_slip_gets_its_line_and_cause(line, words):
    with pytest.raises(InputError, match=f"line 5: .*{words}"):
        read(f"{UNIT}{line}\n")


def test_a_phone_s_photo_is_stood_up_made_small_and_loses_its_notes(tmp_path):
    photo = Image.new("RGB", (2400, 1800), "white")
    photo.paste("red", (0, 0, 600, 1800))
    notes = Image.Exif()
    notes[274], notes[270] = 6, "my house"  # it is to be turned clockwise
    photo.save(tmp_path / "phone.JPG", exif=notes)
    kept = photos.packed_miniature(photos.read_miniature(tmp_path / "phone.JPG"))
    picture = unit_picture.opened(kept)
    assert picture.size == (360, 480) and b"my house" not in base64.b64decode(kept)
    assert picture.getpixel((180, 20))[1] < 30 < picture.getpixel((180, 460))[1]


def test_a_cut_out_keeps_its_clear_parts_and_loses_its_margin(tmp_path):
    photo = Image.new("RGBA", (300, 300))
    photo.save(tmp_path / "empty.png")
    photo.paste("red", (100, 100, 200, 120))
    photo.paste("red", (140, 100, 160, 250))
    photo.save(tmp_path / "cut.png")
    picture = unit_picture.opened(photos.packed_miniature(photos.read_miniature(tmp_path / "cut.png")))
    assert picture.size == (100, 150)
    assert (picture.getpixel((5, 140))[3], picture.getpixel((50, 140))[3]) == (0, 255)
    with pytest.raises(InputError, match="transparent all over"):
        photos.read_miniature(tmp_path / "empty.png")


def test_printed_cards_number_copies_and_hold_each_picture_once():
    ruleset, dom = load_unit("dom")
    own = decorated(ruleset, dom)
    page = unit_cards(ruleset, Force("Mine", (Entry(own), Entry(own), Entry(load_unit("gundam")[1]))))
    assert re.findall(r"<h3>(.*?) <span>", page) == ["Dom 1", "Dom 2", "Gundam"]
    photo, model = (unit_picture.opened(each) for each in re.findall(r"base64,([^\"]+)", page))
    assert photo.size == (30, 40) and model.getbbox()
    assert "&lt;{My}&gt; heat-hawk" in page and "<{My}>" not in page
    assert page.count("<b>Evade.</b>") == 3 and "<b>Pilot Skill.</b>" in page


@pytest.mark.parametrize(("full", "step", "boxes"), [(1, 1, 1), (36, 1, 36), (37, 5, 8), (600, 50, 12)])
def test_damage_boxes_count_down_from_full(full, step, boxes):
    track = track_of(Meter("HP", full, full))
    assert (track.step, len(track.boxes), track.boxes[0]) == (step, boxes, full)
