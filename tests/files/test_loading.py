from random import Random

import pytest

from game import load_map, new_battle
from game.files import catalog
from game.files.checking import check
from game.files.folders import SHIPPED, file_stem
from game.files.scenarios import load_force
from game.schema import InputError
from tests.fuzzing import mangle

MAP = """\
name: Yard
size: [48, 36]
terrain:
  - {name: Shed, kind: building, height: 3, rect: {at: [12, 30], size: [6, 4], angle: 30}}
  - kind: rock
    polygon: [[20, 8], [26, 8], [26, 10], [22, 14]]
"""
UNIT = "name: Lancer\nframe: 2\nperformance: 3\nrole: hi-mobility\nweapons: [machine-gun]\n"


@pytest.fixture
def write(tmp_path):
    def write(text, name="file.yaml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [
        ("", "", "utf-8-sig"),
        ("", "", "utf-16"),
        ("\n", "\r\n", "utf-8"),
        ("height: 3", "height: '3'", "utf-8"),
        ("height: 3", 'Height: 3"', "utf-8"),
        ("height: 3", "height: 3.0 in", "utf-8"),
        ("kind: rock", "kind: Rock\n    height:", "utf-8"),
        ("terrain:", "objectives:\nterrain:", "utf-8"),
        ("kind: rock", "<<: {kind: rock}", "utf-8"),
        ("angle: 30", "angle: 030", "utf-8"),
        (" ", "\u00a0", "utf-8"),
        (": ", ":\u00a0", "utf-16"),
    ],
)
def test_a_map_as_people_save_it(write, old, new, encoding):
    assert catalog.load_layout(write(MAP.replace(old, new) if old else MAP, "a.yaml", encoding)) == catalog.load_layout(
        write(MAP)
    )


def test_ids_may_be_typed_as_names(write):
    typed = UNIT.replace("hi-mobility", "Hi-Mobility").replace("machine-gun", "Machine Gun") + "equipment:\n"
    assert catalog.load_unit(write(typed, "a.yaml"))[1] == catalog.load_unit(write(UNIT))[1]


@pytest.mark.parametrize("name", ["No", "007", "ザク", "1:30", "null", "1e3", "on"])
def test_a_name_stays_as_typed(write, name):
    assert catalog.load_unit(write(UNIT.replace("Lancer", name)))[1].name == name


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (MAP.replace("height", "hieght"), 4, "unknown key 'hieght'; did you mean 'height'"),
        (MAP + "name: Again\n", 7, "'name' is given twice; the first is on line 1"),
        (MAP.replace("rock", "rok"), 5, "did you mean 'rock'"),
        (MAP.replace("height: 3", "height: 2,5"), 4, "decimal needs a point"),
        (MAP + "    height: 2,5\n", 7, "decimal needs a point (2.5)"),
        (UNIT + "printed:\n  hp: 1,200\n", 7, "write 1200"),
        (UNIT + "printed: {hp: 1,200}\n", 6, "write 1200"),
        (UNIT + "printed:\n  hp: 2,5\n", 7, "'2,5' is not a whole number"),
        (MAP.replace("  - kind", "\t- kind"), 5, "a tab is used here"),
        (MAP.replace("    polygon", "\tpolygon"), 6, "a tab is used here"),
        (UNIT.replace("Lancer", "Lancer: Mark II"), 1, "colon in it needs quotes"),
        (MAP.replace("Shed", "Shed: north"), 4, "colon in it needs quotes"),
        (UNIT.replace("Lancer", "@home"), 1, "starts with @ needs quotes"),
        (UNIT.replace("frame", "  frame"), 2, "indented too far"),
        (MAP.replace("[12, 30]", "[12,5, 30]"), 4, "decimal needs a point"),
        (MAP.replace("[26, 10], [22, 14]", "[20, 12], [26, 12]"), 6, "crosses or folds back on itself at (23, 10)"),
        (MAP.replace("height: 3", "height: nan"), 4, "height"),
        (MAP.replace("height: 3", "height: -1"), 4, "under the least allowed"),
        (MAP.replace("[48, 36]", "[48, 9000]"), 2, "over the most allowed"),
        (MAP.replace("[48, 36]", "[48]"), 2, "needs 2 values"),
        (MAP + "environment: spce\n", 7, "did you mean 'space'"),
        ("format: 2\n" + MAP, 1, "newer Blindside"),
        (MAP.replace("[48, 36]", "[48, 36"), 3, "not valid YAML"),
        (UNIT.replace("machine-gun", "machine-gnu"), 5, "unknown weapon 'machine-gnu'; did you mean 'machine-gun'"),
        (UNIT.replace("frame: 2", "frame: 6"), 2, "over the most allowed, 5"),
        (UNIT.replace("[machine-gun]", "[sniper-rifle, cannon, bazooka]"), 5, "uses 9 slots of 6"),
        ("limit: 40\nunits:\n  - {unit: early-gm, count: 3}\n", 2, "40 points allows 2"),
        ("units:\n  - dom\n  - gundan\n", 3, "did you mean 'gundam'"),
        ("extends: mechastellar-d20\npoint-blank:\n  rang: 9\n", 3, "did you mean 'range'"),
        ("extends: file.yaml\n", 1, "extend themselves"),
        ("", 1, "empty"),
    ],
)
def test_a_mistake_gets_one_message_with_its_file_line_and_cause(write, text, line, cause):
    path = write(text)
    with pytest.raises(InputError) as caught:
        check(path)
    assert str(caught.value).startswith(f"{path}, line {line}: ") and cause in str(caught.value)
    assert "\n" not in str(caught.value)


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 9)}]\n" for a, b in zip("abcdefghij", "bcdefghijk", strict=True)
)


@pytest.mark.parametrize(
    "text",
    [BOMB, "a: " + "[" * 200_000, "a: &a [*a]", "#" * 10_000_001, "a: !!python/object/apply:os.getpid []"],
    ids=range(5),
)
def test_what_is_beyond_the_limits_is_refused(write, text):
    with pytest.raises(InputError):
        check(write(text))


def test_house_rules_take_effect_and_are_marked(write):
    from game.engine.reference import articles, mark
    from game.lab.odds import odds
    from tests.mechastellar.suits import duel, edges

    path = write(
        "extends: mechastellar-d20\npoint-blank: {range: 12}\n"
        "stats: {hp: {frame: 300}}\nweapons: {Machine Gun: {damage: 150}}\n"
    )
    ruleset, dom = catalog.load_unit("dom", catalog.load_rules(path))
    assert (
        ruleset.designing.sheet(dom).card.meters[0].full == 800
        and odds(ruleset, dom, dom, "machine-gun").undefended.damage[-1][0] == 150
    )
    assert edges(duel(rules=path)) == {"Point Blank"} and edges(duel()) == set()
    assert [a.title for a in articles(ruleset) if any("your" in mark(r, ruleset.rules) for r in a.rulings)] == [
        "Point Blank",
        "HP",
        "Machine gun",
    ]


def test_files_name_others_by_paths_beside_them_and_the_user_s_own_by_name(write, home, monkeypatch):
    write(UNIT, "lancer.yaml"), write(MAP, "yard.yaml")
    force = write("units: [lancer.yaml, dom]\n", "pair.yaml")
    scenario = write("map: yard.yaml\nforces: [pair.yaml, patrol]\n")
    (home / "maps").mkdir(parents=True)
    (home / "maps" / "crossroads.yaml").write_text(MAP)
    monkeypatch.chdir(home)
    assert load_force(force)[1].entries[0].design.name == "Lancer" and new_battle(scenario).table.name == "Yard"
    assert [
        load_map(name).name for name in ("crossroads", "maps/crossroads.yaml", "my-crossroads", "maps/foundry.yaml")
    ] == ["Crossroads", "Yard", "Yard", "Foundry"]


@pytest.mark.parametrize(
    ("name", "stem"), [("../../etc", "etc"), ("CON", "con-file"), ("ザク II", "ザク-ii"), ("???", "untitled")]
)
def test_names_make_safe_file_names(name, stem):
    assert file_stem(name) == stem


SAMPLES = [SHIPPED / "maps/frost-pass.yaml", *sorted(SHIPPED.glob("rules/*/rules.yaml"))]
SAMPLES += [SHIPPED / "tests/data/club.yaml", SHIPPED / "tests/data/room.dd2vtt"]
SAMPLES += [
    sorted(folder.iterdir())[0]
    for folder in sorted(SHIPPED.glob("rules/*/*"))
    if folder.is_dir() and any(folder.iterdir())
]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: "/".join(path.parts[-3:]))
def test_a_mangled_file_loads_or_gets_one_message(sample, tmp_path):
    rng, refused = Random(sample.name), 0
    for _ in range(25):
        (path := tmp_path / f"mangled{sample.suffix}").write_bytes(mangle(sample.read_bytes(), rng))
        try:
            check(path)
        except InputError as error:
            refused += 1
            assert "\n" not in str(error)
    assert refused
