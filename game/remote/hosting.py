"""Beginning to host. Nothing listens before one of these is called."""

from collections.abc import Sequence
from pathlib import Path

from game.engine.battle import Battle
from game.engine.setup import Setup
from game.files.records import Record
from game.match.seating import usual_seats
from game.remote.authority import Authority
from game.remote.host import Host
from game.remote.invitation import Address, own_addresses
from game.remote.keys import HostKeys
from game.remote.server import Server, listen


def host_battle(
    setup: Setup,
    address: Address | None = None,
    seats: Sequence[str] | None = None,
    folder: Path | None = None,
    deploy_automatically: bool = False,
) -> Server:
    """Open a lobby. With no `seats`, people play all but the scenario's bots. Raises InputError."""
    Battle(setup)  # one that cannot begin should say so before anyone is invited
    address = address or Address(own_addresses()[0])
    listener = listen(address)
    keys = HostKeys.fresh(address._replace(port=listener.getsockname()[1]))
    host = Host(setup, seats or usual_seats(setup), keys, folder)
    host.deploys_for_all = deploy_automatically
    return Server(host, listener)


def host_again(record: Record, address: Address | None = None, folder: Path | None = None) -> Server:
    """Go on with a battle that was hosted from here. At the same address, it has the same invitation."""
    host = Host.resume(record, address, folder)
    listener = listen(host.keys.address)  # which fails, before the record is touched, if it is being hosted still
    host.keys.save()
    host.authority = Authority.resume(record, host.keys, folder)
    return Server(host, listener)
