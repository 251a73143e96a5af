"""The commands that host a battle and join one."""

import contextlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import Map, Rules, say

if TYPE_CHECKING:
    from game.remote.guest import Guest
    from game.remote.messages import Chat

Bot = Annotated[str, typer.Option(metavar="NAME", help="Let this bot play your seat, with no window.")]
Save = Annotated[Path | None, typer.Option(metavar="DIR", help="Keep the record here, and not among your battles.")]
Name = Annotated[str, typer.Option(help="What the others see you as.")]


def _checked(bot: str, save: Path | None) -> str:
    """Fail before anyone is kept waiting. Returns the bot's name as people see it."""
    from game.bots.players import make_bot
    from game.files.folders import write_new
    from game.match.notes import bot_title
    from game.schema import slug

    if bot:
        make_bot(bot)
    if save:
        write_new(save, "trial", ".part", "A test of whether a file can be written.").unlink()
    return bot_title(slug(bot)) if bot else ""


def _print_chat(chat: "Chat") -> None:
    say(f"<{chat.name}> {chat.text}" if chat.name else f"* {chat.text}", error=True)


def _attend(guest: "Guest", bot: str) -> None:
    if not bot:
        from game.client import destinations
        from game.client.launching import launch

        launch(destinations.Lobby(guest))
        return
    from game.remote.unattended import Unattended

    guest.on_chat = _print_chat
    Unattended(guest, bot).play()
    assert guest.journal and guest.transcript and guest.transcript.record.result
    verdict = guest.verdict()
    say(f"{guest.transcript.record.result.verdict}.")
    say(verdict.message)
    if error := guest.journal.error:
        say(f"The record is not saved: {error}", error=True)
    else:
        say(f"The record is in {guest.kept_in}")
    if error or verdict.status != "verified":
        raise typer.Exit(1)


def host(
    what: Annotated[str, typer.Argument(metavar="[SCENARIO or RECORD]", help="A name or a path.")] = "",
    listen: Annotated[
        str, typer.Option(metavar="ADDRESS", help="HOST or HOST:PORT. This machine's own, and a free port, by default.")
    ] = "",
    bot: Bot = "",
    save: Save = None,
    name: Name = "",
    rules: Rules = None,
    map: Map = None,
) -> None:
    """Host a battle for players elsewhere, or go on with one. The first line printed is the invitation."""
    from game.files import records
    from game.files.scenarios import load_scenario
    from game.remote.guest import Guest
    from game.remote.hosting import host_again, host_battle
    from game.remote.invitation import Address

    bots_name = _checked(bot, save)
    address = Address.read(listen) if listen else None
    if what and records.is_record(Path(what)):
        server = host_again(records.read(Path(what)), address, save)
    else:
        server = host_battle(load_scenario(what or None, rules, map), address, folder=save)
    with contextlib.closing(Guest(server, name or bots_name)) as guest:
        say(str(server.invitation))
        sys.stdout.flush()
        _attend(guest, bot)


def join(
    invitation: Annotated[str, typer.Argument(metavar="INVITATION", help="The line that the host gave you.")],
    bot: Bot = "",
    save: Save = None,
    name: Name = "",
    watch: Annotated[bool, typer.Option("--watch", help="Take no seat.")] = False,
) -> None:
    """Take a free seat in a battle that someone hosts, or go back to your own."""
    from game.remote.guest import Guest
    from game.remote.invitation import Invitation

    if watch and bot:
        raise typer.BadParameter("a bot needs a seat, so leave out --watch or --bot")
    bots_name = _checked(bot, save)
    with contextlib.closing(Guest(Invitation.read(invitation), name or bots_name, watch, save)) as guest:
        _attend(guest, bot)
