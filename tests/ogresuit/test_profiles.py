"""Each unit against its source."""

import pytest

from game.files.catalog import load_unit, read_design
from game.files.document import Document
from game.lab.odds import odds
from game.schema import InputError
from tests.ogresuit.field import suit
from tests.staging import rules_named

# Attack on infantry, attack on armor, range, ammo
GUN, RIFLE, VULCAN = (1, 2, 2, None), (2, 6, 3, 2), (1, 1, 2, None)
SUITS = {
    "zaku-ii": (12, 3, [GUN, (None, 5, 4, 4), (2, 3, 3, 4)], [(3, 4, 3, 2), (6, 1, 2, 2)], [(None, 3, 1, None)]),
    "dom": (18, 5, [GUN, (3, 3, 4, 10), (2, 6, 5, 4)], [(1, 1, 1, None)], [(None, 4, 1, None)]),
    "gundam": (20, 4, [RIFLE, (3, 3, 4, 6), (None, 4, 2, None)], [VULCAN], [(None, 6, 1, None)]),
    "guncannon": (18, 3, [(2, 3, 4, None), (3, 2, 4, None)], [RIFLE, VULCAN], []),
    "guntank": (10, 2, [(3, 3, 5, None)], [(2, 5, 1, None)], []),
}
# Attack, range, defense, move, second move
CONVENTIONAL = {
    "infantry": (1, 1, 1, 2, 0),
    "heavy-tank": (4, 2, 3, 3, 0),
    "missile-tank": (3, 4, 2, 2, 0),
    "gev": (2, 2, 2, 4, 3),
    "howitzer": (6, 8, 1, 0, 0),
}


@pytest.fixture
def game():
    return rules_named("ogresuit")


def design(game, name):
    return load_unit(name, game)[1]


@pytest.mark.parametrize("name", SUITS)
def test_a_suit_is_as_the_source_lists_it(game, name):
    chassis = game.rules.chassis[design(game, name).chassis]
    mounts = [[game.rules.weapons[key] for key in keys] for keys in (chassis.primary, chassis.secondary, chassis.melee)]
    profiles = [[(w.infantry, w.armor, w.range, w.ammo) for w in mount] for mount in mounts]
    assert (chassis.armor, chassis.move, *profiles) == SUITS[name]
    assert chassis.shield == (name == "gundam")


@pytest.mark.parametrize("name", CONVENTIONAL)
def test_a_conventional_unit_is_as_in_ogre(game, name):
    chassis = game.rules.chassis[design(game, name).chassis]
    (gun,) = (game.rules.weapons[key] for key in chassis.weapons)
    assert (gun.armor, gun.range, chassis.defense, chassis.move, chassis.second_move) == CONVENTIONAL[name]
    assert gun.infantry == gun.armor


def test_every_loadout_that_the_hangar_offers_is_legal_and_carried(game, tmp_path):
    for chassis in game.rules.chassis:
        fields = {field.key: field.choices for field in game.designing.form({"chassis": chassis})}
        for primary in fields["primary"]:
            for secondary in fields["secondary"]:
                made = read_design(Document(suit(chassis, primary.key, secondary.key), tmp_path), game)
                assert {primary.key, secondary.key} - {"standard"} <= {
                    w.key for w in game.designing.sheet(made).card.weapons
                }


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (suit("zaku-ii", "beam-rifle"), "takes machine-gun or magella-cannon or bazooka"),
        (suit("gev", secondary="vulcan"), "has no secondary"),
        (suit("zaku"), "did you mean 'zaku-ii'"),
        (suit("dom", "bazoka"), "did you mean 'bazooka'"),
        (suit("infantry", squads=4), "3 squads at most"),
    ],
)
def test_a_bad_loadout_is_refused(game, tmp_path, data, words):
    with pytest.raises(InputError, match=words):
        read_design(Document(data, tmp_path), game)


@pytest.mark.parametrize(
    ("attacker", "target", "weapon", "shots", "given", "expected"),
    [
        ("zaku-ii", "gundam", "bazooka", 1, [], (1 / 3, 0, 1)),
        ("gundam", "zaku-ii", "Beam Rifle", 2, [], (8 / 9, 4 / 9, 8)),
        ("zaku-ii", "heavy-tank", "bazooka", 1, [], (1, 2 / 3, 2 / 3)),
        ("gev", "gev", "gev-gun", 2, [], (8 / 9, 2 / 3, 2 / 3)),
        ("gev", "gev", "gev-gun", 1, ["disabled"], (2 / 3, 2 / 3, 2 / 3)),
        ("heavy-tank", "guntank", "tank-gun", 1, [], (1 / 3, 0, 4 / 3)),
        ("heavy-tank", "guntank", "tank-gun", 1, ["cannons"], (1 / 2, 0, 1 / 2)),
        ("guntank", "zaku-ii", "cannons", 1, [], (5 / 9, 0, 2)),
    ],
)
def test_exact_odds(game, attacker, target, weapon, shots, given, expected):
    found = odds(game, design(game, attacker), design(game, target), weapon, shots, given).undefended
    assert (found.hit, found.destroy, found.mean_damage) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("target", "weapon", "given", "words"),
    [
        ("dom", "beam-saber", [], "unknown weapon"),
        ("infantry", "heat-hawk", [], "cannot be used on infantry"),
        ("dom", "bazooka", ["treads"], "has no treads"),
        ("dom", "bazooka", ["disabled"], "only a vehicle"),
        ("guntank", "bazooka", ["treads", "cannons"], "one part"),
    ],
)
def test_odds_of_an_impossible_attack(game, target, weapon, given, words):
    with pytest.raises(InputError, match=words):
        odds(game, design(game, "zaku-ii"), design(game, target), weapon, 1, given)
