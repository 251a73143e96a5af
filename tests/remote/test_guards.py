"""What a host does about a bad guest, and a guest about a bad host. Both are our own, on loopback."""

import json
import socket
import threading
from http import HTTPStatus
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from game.engine.battle import Battle
from game.files import codec
from game.files.records import Journal
from game.remote import messages as m
from game.remote import server
from game.remote.invitation import LOOPBACK, Address, Invitation, own_addresses
from game.remote.keys import HostKeys
from game.remote.link import SILENT, _unchecked_tls
from game.schema import InputError
from tests.remote.gathering import short

CODE = "ab" * 16
INVITATION = f"blindside://127.0.0.1:4700/{CODE}-{CODE}"


@pytest.mark.parametrize(
    "text",
    [
        f"  {INVITATION}\r\n",
        f"“{INVITATION}”",
        f"Join me at <{INVITATION}>. See you!",
        f"{INVITATION[:40]}\n  {INVITATION[40:]}",
        f"﻿{INVITATION[:30]}​{INVITATION[30:]}".upper(),
    ],
)
def test_an_invitation_survives_being_sent(text):
    assert str(Invitation.read(text)) == INVITATION


@pytest.mark.parametrize(
    "text", ["", INVITATION[:-1], INVITATION.replace(":4700", ""), INVITATION.replace("127", "a@b")]
)
def test_a_broken_invitation_is_refused(text):
    with pytest.raises(InputError):
        Invitation.read(text)


def test_addresses():
    assert [Address.read(text) for text in ("Den.local", "10.0.0.2:80", "::1", "[::1]:9")] == [
        ("den.local", 0),
        ("10.0.0.2", 80),
        ("::1", 0),
        ("::1", 9),
    ]
    for text in ("a:99999", "a..b", ":80", "a/b"):
        with pytest.raises(InputError, match="not an address"):
            Address.read(text)


def test_the_machines_address_comes_from_its_interfaces(monkeypatch):
    hosts = {"lo": LOOPBACK, "bridge": "172.17.0.1", "down": "192.168.0.9", "wifi": "192.168.1.20"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=host)] for name, host in hosts.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: entries)
    monkeypatch.setattr("psutil.net_if_stats", lambda: {name: SimpleNamespace(isup=name != "down") for name in hosts})
    monkeypatch.setattr(socket, "socket", None)
    monkeypatch.setattr(socket, "getaddrinfo", None)
    assert own_addresses() == ["192.168.1.20", "172.17.0.1", LOOPBACK]
    assert Address("0.0.0.0", 9).for_guests == ("192.168.1.20", 9)


# Bad guests


def dial(table, greet=True):
    invitation = table.server.invitation
    connection = table.enter_context(
        connect(f"wss://{invitation.address}", ssl=_unchecked_tls(), proxy=None, max_queue=None)
    )
    if greet:
        connection.send(m.Hello(secret=invitation.secret, token=CODE, pledge=CODE, watch=True).model_dump_json())
        connection.recv(5)
    return connection


def heard_until_closed(connection):
    heard = []
    with pytest.raises(ConnectionClosed):
        while True:
            heard.append(connection.recv(5))
    return heard


def test_whoever_lacks_the_secret_gets_nothing(table):
    ann = table.open()
    for greeting in (m.Hello(secret=CODE, token=CODE, pledge=CODE).model_dump_json(), "{}", b"\xff"):
        stranger = dial(table, greet=False)
        stranger.send(greeting)
        assert heard_until_closed(stranger) == []
    wrong = table.enter(ann.invitation._replace(secret=CODE), "Bob")
    assert "did not accept" in wrong.fault
    assert len(table.server.host.room.members) == 1


def test_silent_strangers_cannot_keep_a_guest_out(table, monkeypatch):
    monkeypatch.setattr(server, "MOST_STRANGERS", 2)
    table.open()
    first, *_ = [dial(table, greet=False) for _ in range(3)]
    assert table.join().me.side == 1
    assert heard_until_closed(first) == []


@pytest.mark.parametrize(
    "bad",
    [
        json.dumps({"kind": "chat", "text": "x" * 20_000}),
        "[" * 5000,
        '{"kind": "ping", "at": [NaN, 0, 0]}',
        '{"kind": "open", "path": "map.yaml"}',
    ],
    ids=["large", "deep", "no number", "unknown"],
)
def test_a_bad_message_ends_that_connection_alone(table, bad):
    ann, bob = table.open(), table.join()
    connection = dial(table)
    connection.send(bad)
    heard_until_closed(connection)
    bob.send(m.Chat(text="Still here"))
    table.until(lambda: ann.chat[-1].text == "Still here")


def test_a_flood_of_messages_holds_up_only_its_sender(table):
    ann, bob = table.open(), table.join()
    flooder = dial(table)
    for _ in range(100):
        flooder.send(m.Chat(text="Hey").model_dump_json())
    table.until(lambda: sum(chat.text == "Hey" for chat in ann.chat) >= 10)
    bob.send(m.Chat(text="Still here"))
    table.until(lambda: any(chat.text == "Still here" for chat in ann.chat))
    assert sum(chat.text == "Hey" for chat in ann.chat) < 40
    flooder.socket.shutdown(socket.SHUT_RDWR)


def test_a_flood_of_frames_is_cut_off(table):
    table.open()
    flooder = dial(table)
    with pytest.raises(ConnectionClosed):
        for _ in range(20_000):
            flooder.pong()


# Bad hosts


def pretend(table, says, **options):
    """A host that says its piece to whoever comes. Returns its invitation and what it has been told."""
    keys = HostKeys.fresh(Address(LOOPBACK))
    told = []

    def attend(connection):
        told.append(connection.recv(5))
        for message in says:
            connection.send(message if isinstance(message, str) else message.model_dump_json())
        told.extend(connection)

    host = serve(attend, LOOPBACK, 0, ssl=keys.tls(), logger=SILENT, **options)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    table.callback(host.shutdown)
    return keys.invitation._replace(address=Address(*host.socket.getsockname())), told


def test_a_host_with_another_key_is_told_nothing(table):
    invitation, told = pretend(table, [])
    assert "not the one that wrote" in table.enter(invitation._replace(pin=CODE), "Bob").fault
    assert not told


def test_no_proxy_is_used_and_no_redirect_is_followed(table, monkeypatch):
    elsewhere = table.enter_context(socket.create_server((LOOPBACK, 0)))
    address = Address(*elsewhere.getsockname())
    for name in ("https_proxy", "wss_proxy", "all_proxy"):
        monkeypatch.setenv(name, f"http://{address}")
    monkeypatch.setenv("no_proxy", "")

    def redirect(connection, request):
        response = connection.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = f"wss://{address}/"
        return response

    invitation, _ = pretend(table, [], process_request=redirect)
    assert "not a Blindside host" in table.enter(invitation, "Bob").fault
    elsewhere.setblocking(False)
    with pytest.raises(BlockingIOError):
        elsewhere.accept()


def lines(start, *texts):
    return m.Lines(start=start, lines=texts, status=m.Status())


@pytest.mark.parametrize(
    ("further", "words"),
    [
        (lines(3, '{"order": {"action": "nonsense"}}'), "line 4: the line is damaged"),
        (lines(3, "[1]"), "the line is damaged"),
        (lines(3, '{"undo": 1}'), "the line is damaged"),
        (lines(9, "{}"), "left out part"),
        (lines(0, "{}"), "not a Blindside battle record"),
        (lines(3, json.dumps({"note": {"pledges": ["cd" * 32]}})), "changed the pledges"),
        (m.Company(you=0, people=(), seats=("person",)), "seats are not those"),
        ('{"kind": "chat", "text": "", "side": 9}', "cannot read"),
        (lines(3, " " * 200_000), "too large"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_guest_gives_up_on_a_bad_host_and_keeps_what_was_sound(table, monkeypatch, further, words):
    monkeypatch.setattr(m, "MOST_FROM_A_HOST", 100_000)
    setup = short()
    sound = Journal.of(Battle(setup), pledges=[CODE]).lines
    says = [m.Setting(setup=codec.setup_data(setup)), lines(0, *(line.decode() for line in sound)), further]
    guest = table.enter(pretend(table, says)[0], "Bob")
    assert words in guest.fault
    assert guest.kept_in.read_bytes().splitlines(keepends=True)[:3] == sound


def test_a_host_cannot_name_a_file(table):
    data = codec.setup_data(short())
    data["scenario"]["map"] = "crossroads"
    assert "cannot be read" in table.enter(pretend(table, [m.Setting(setup=data)])[0], "Bob").fault
