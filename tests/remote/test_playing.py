"""Whole battles, seats, consent and the seed, with a host and its guests on loopback."""

import os
import re
from dataclasses import replace

import pytest

from game.engine.orders import Concede, PlaceOrder, RefereeSet, Refusal, Reseed, TypeDice
from game.files import codec, pledges, records
from game.files.catalog import listing
from game.files.lineage import branch_notes
from game.files.scenarios import load_scenario
from game.files.verify import verify
from game.remote import messages as m
from game.remote.hosting import host_again
from game.schema import InputError
from tests.remote.gathering import short
from tests.remote.relay import Relay

pytestmark = pytest.mark.usefixtures("unhurried")


@pytest.fixture
def pair(table):
    ann, bob = table.open(), table.join()
    table.start()
    return ann, bob


def concede(table, guest):
    table.give(guest, Concede(side=guest.me.side))


def give(guest, order, **others):
    return m.Give(version=guest.match.version, order=codec.order_data(order), **others)


def agree(table, guest, agreed=True):
    table.until(lambda: guest.company.question)
    guest.send(m.Reply(number=guest.company.question.number, agreed=agreed))
    table.until(lambda: not any(each.company.question for each in table.here))
    table.settle()


@pytest.mark.parametrize("rules", list(listing("rules")))
def test_every_system_is_played_and_every_copy_verifies(table, rules):
    ann, bob = table.open(short(None, rules, rounds=3)), table.join()
    table.start()
    table.play_until(lambda: any(step.dice for step in table.real.battle.steps[1:]) or not table.decider)
    table.play(4)
    if table.decider:
        concede(table, bob)
    assert ann.kept_in != bob.kept_in
    assert ann.kept_in.read_bytes() == bob.kept_in.read_bytes()
    assert verify(records.read(bob.kept_in)).status == "verified"


def test_the_seed_is_nowhere_until_the_end(table, pair, home):
    ann, bob = pair
    table.play_until(lambda: any(step.dice for step in bob.match.battle.steps[1:]))
    before = bob.kept_in.read_text() + ann.kept_in.read_text() + repr(table.real.battle.steps)
    assert verify(records.read(bob.kept_in)).status == "withheld"
    assert pledges.withheld(branch_notes(bob.match.journal, "A branch", 3))
    keys = table.server.host.keys
    private = [keys.secret, *(member.token for member in keys.members), "PRIVATE KEY"]
    if os.name == "posix":
        assert [path.stat().st_mode & 0o777 for path in (home / "remote").iterdir()] == [0o600] * 3

    concede(table, bob)
    record = records.read(bob.kept_in)
    assert record.setup.seed.bit_length() > 96
    assert len(record.notes["shares"]) == 3
    assert not any(secret in before for secret in (str(record.setup.seed), *record.notes["shares"]))
    assert not any(secret in bob.kept_in.read_text() for secret in private)
    assert "that you helped to draw" in bob.verdict().message
    table.until(lambda: table.server.host.finished)
    table.close()
    assert not list((home / "remote").iterdir())


@pytest.mark.parametrize(("key", "words"), [("shares", "not those that were pledged"), ("seed", "does not follow")])
def test_a_seed_that_was_not_drawn_does_not_verify(table, pair, key, words):
    _, bob = pair
    concede(table, bob)
    record = records.read(bob.kept_in)
    true = record.notes["shares"][0] if key == "shares" else str(record.setup.seed)
    bob.kept_in.write_text(bob.kept_in.read_text().replace(true, "1" + true))
    verdict = verify(records.read(bob.kept_in))
    assert verdict.status == "altered"
    assert words in verdict.message


def test_dice_that_the_host_typed_in_do_not_verify(table, pair):
    table.real.submit(None, table.real.version, TypeDice(faces=("20",)))
    concede(table, pair[1])
    assert pair[1].verdict().status == "altered"


def test_a_guest_gives_only_its_own_orders(table, pair):
    cat = table.join("Cat")
    table.settle()
    own = table.decider
    other = next(guest for guest in pair if guest is not own)
    order = own.match.battle.options[0].order
    theirs = "ab"[other.me.side] + "1"
    assert cat.me.side is None
    assert "only watching" in table.refused(cat, give(cat, order))
    assert "only watching" in table.refused(cat, m.Ask(version=cat.match.version, wish="undo"))
    assert "not free" in table.refused(cat, m.Sit(side=0))
    assert "Only the host" in table.refused(pair[1], m.Assign(side=0, player="random"))
    assert "Bob is here" in table.refused(pair[0], m.Assign(side=1, player="random"))
    assert "not your turn" in table.refused(other, give(other, order, follows=True))
    assert "Only" in table.refused(other, give(other, Concede(side=own.me.side)))
    assert table.refused(own, give(own, replace(order, unit=theirs)))
    assert "consent" in table.refused(own, give(own, RefereeSet(unit=theirs, meter="hp", value=1)))
    for dice in (TypeDice(faces=("20",)), Reseed(seed=3)):
        ask = m.Ask(version=own.match.version, wish="referee", order=codec.order_data(dice))
        assert "drew together" in table.refused(own, ask)
    for nonsense in ({}, {"action": ["x"]}, {"action": "begin"}, {"action": "concede", "side": 9}):
        assert table.refused(own, m.Give(version=own.match.version, order=nonsense))
    with pytest.raises(Refusal, match="drew together"):
        own.match.set_own_dice(True)


def test_undo_redo_and_rulings_need_consent(table, pair):
    asker = table.decider
    other = next(guest for guest in pair if guest is not asker)
    table.play(1)
    steps = len(table.real.battle.steps)

    asker.match.undo(asker.me.side, asker.match.version)
    table.until(lambda: asker.company.question)
    asker.send(m.Reply(number=asker.company.question.number, agreed=True))  # its own yes is worth nothing
    agree(table, other, False)
    assert len(table.real.battle.steps) == steps

    asker.match.undo(asker.me.side, asker.match.version)
    agree(table, other)
    assert [len(guest.match.battle.steps) for guest in pair] == [steps - 1] * 2
    asker.match.redo(asker.me.side, asker.match.version)
    agree(table, other)
    assert len(other.match.battle.steps) == steps

    asker.match.undo(asker.me.side, asker.match.version)
    table.until(lambda: other.company.question)
    table.play(8)
    assert not other.company.question

    other.match.submit(None, other.match.version, RefereeSet(unit="a1", meter="hp", value=7))
    table.until(lambda: asker.company.question)
    assert re.fullmatch(r"make a ruling: Referee sets Blue .* to 7", asker.company.question.words)
    agree(table, asker)
    assert isinstance(other.match.battle.steps[-1].order, RefereeSet)
    concede(table, asker)
    assert other.verdict().status == "verified"


def test_chat_and_names_stay_text_and_cannot_be_forged(table):
    ann = table.open()
    other = table.join("ann\x1b\n")
    pings = []
    ann.on_ping = pings.append
    other.send(m.Chat.model_construct(text="a\x1b[2J\nb‮", name="Ann", side=0))
    other.send(m.Ping(at=(1, 2, 0), name="Ann"))
    table.until(lambda: pings)
    assert ann.chat[-1] == m.Chat(text="a [2J b", name="ann 2", side=1)
    assert pings == [m.Ping(at=(1, 2, 0), name="ann 2", side=1)]


def test_a_cut_guest_comes_back_to_its_seat_by_itself(table):
    table.open()
    relay = Relay(table.server.invitation, delay=0.002)
    table.callback(relay.close)
    bob = table.enter(relay.invitation, "Bob")
    table.start()
    table.play_until(lambda: table.decider is bob)
    relay.delay = 0.3
    bob.match.deploy_automatically()  # which is lost on its way
    relay.cut()
    relay.delay = 0.002
    table.until(lambda: not bob.connected)
    table.until(lambda: table.decider is bob)
    table.play(10)
    concede(table, bob)
    assert (relay.connections, bob.me.side, len(bob.people)) == (2, 1, 2)
    assert bob.kept_in.read_bytes() == table.guests[0].kept_in.read_bytes()
    assert not any(text.encode() in relay.carried for text in (bob.invitation.secret, "blindside-record"))


def test_a_guest_that_left_goes_on_in_its_own_record_and_a_bot_can_stand_in(table, pair):
    ann, bob = pair
    table.play(3)
    bob.close()
    table.until(lambda: ann.missing == [1])
    again = table.join("Someone")
    table.settle()
    assert (again.me.name, again.me.side, again.kept_in) == ("Bob", 1, bob.kept_in)
    again.close()
    table.until(lambda: ann.missing == [1])
    ann.send(m.Assign(side=1, player="random"))
    table.until(lambda: ann.company.seats == ("person", "random"))
    table.settle()
    table.play_until(lambda: ann.match.battle.round)
    concede(table, ann)
    assert ann.verdict().status == "verified"


def test_a_host_that_lost_orders_is_noticed_and_the_guest_keeps_its_copy(table, pair):
    ann, bob = pair
    table.play(4)
    ann.close()
    kept = bob.kept_in
    whole = kept.read_bytes()
    ann.kept_in.write_bytes(b"".join(ann.kept_in.read_bytes().splitlines(keepends=True)[:-2]))
    table.until(lambda: not bob.connected)
    table.server = host_again(records.read(ann.kept_in))
    table.enter(table.server, "")
    table.until(lambda: bob.connected)
    table.settle()
    assert len(bob.match.battle.steps) == 3
    assert any("lacks orders" in chat.text for chat in bob.chat)
    assert kept.read_bytes() == whole


def test_a_guest_that_missed_the_end_can_fetch_it_later(table, pair):
    ann, bob = pair
    bob.close()
    concede(table, ann)
    ann.close()
    table.server = host_again(records.read(ann.kept_in))
    table.enter(table.server, "")
    again = table.join()
    assert again.verdict().status == "verified"
    assert bob.kept_in.read_bytes() == ann.kept_in.read_bytes()


def test_a_record_without_its_keys_cannot_be_hosted(table, pair, monkeypatch, tmp_path):
    monkeypatch.setenv("BLINDSIDE_HOME", str(tmp_path / "another"))
    with pytest.raises(InputError, match="was not hosted from here"):
        host_again(records.read(pair[1].kept_in))


def test_a_story_is_played_like_any_battle(table):
    key = next(key for key in listing("scenario") if load_scenario(key).mission.story)
    table.open(short(key, rounds=2))
    bob = table.join()
    table.start()
    table.play(25)
    if table.decider:
        concede(table, bob)
    assert bob.verdict().status == "verified"


def test_three_sides_with_two_guests(table):
    guests = [table.open(short("free-for-all", rounds=1)), table.join("Bob"), table.join("Cat")]
    table.start()
    assert [guest.me.side for guest in guests] == [0, 1, 2]
    table.play()
    assert len({guest.kept_in.read_bytes() for guest in guests}) == 1
    record = records.read(guests[2].kept_in)
    assert record.notes["players"] == ["Ann", "Bob", "Cat"]
    assert verify(record).status == "verified"


def test_people_who_share_a_side_each_have_their_own_units(table):
    ann = table.open(short(rounds=1), seats=("person", "random"))
    bob = table.join()
    bob.send(m.Sit(side=0))
    table.until(lambda: len(ann.holders(0)) == 2)
    table.start()
    owners = table.real.seating.owners(table.real.battle, 0)
    first = table.decider
    theirs = next(uid for uid, name in owners.items() if name != first.me.name)
    order = next(option.order for option in first.match.battle.options if option.order.unit == theirs)
    assert isinstance(order, PlaceOrder)
    assert "That unit is" in table.refused(first, give(first, order))
    ann.match.deploy_automatically()
    table.until(lambda: table.real.battle.round)
    table.settle()
    acted = set()
    for _ in range(200):
        if (guest := table.decider) and (unit := guest.match.battle.decision.unit):
            acted.add((unit, guest.me.name))
        table.play(1)
    assert acted <= set(owners.items())
    assert {name for _, name in acted} == {"Ann", "Bob"}
