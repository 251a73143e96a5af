"""The ordinary play screen, on a guest's copy of a remote battle."""

from functools import partial
from pathlib import Path

import pygame

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.battle.debrief import Debrief
from game.client.battle.deciding import Deciding
from game.client.battle.play import PlayScreen
from game.client.battle.screen import Button
from game.client.battle.status_line import StatusLine
from game.client.keyboard import is_command
from game.client.remote.company import Company
from game.client.remote.pings import Pinging, Pings
from game.client.ui import Action, Ui
from game.client.view.marks import Marks
from game.client.widgets import dialogs
from game.client.widgets.dialogs import Answer
from game.files.verify import Verdict
from game.remote.guest import Guest
from game.remote.messages import Ping
from game.remote.mirror import Mirror

TYPING = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
NEED_CONSENT = {
    "Undo": "Ask the others to let you take back the last order (Ctrl+Z)",
    "Redo": "Ask the others to let you play again what was undone (Ctrl+Y)",
    "Referee": "Move or revive figures and change numbers, if the others agree",
}


class RemoteScreen(PlayScreen):
    """Steps that arrive during an animation wait their turn."""

    def __init__(self, app: App, guest: Guest, mirror: Mirror) -> None:
        mirror.catch_up()
        super().__init__(app, mirror)
        self.guest = guest
        self.mirror = mirror
        self.company = Company(app, guest)
        self.pings = Pings()
        guest.on_ping = self.pings.add
        guest.on_refusal = self._refused

    @property
    def kept_in(self) -> Path | None:
        return self.guest.kept_in

    def _refused(self, why: str) -> None:
        self.army.forget()
        self.app.say(why, alarm=True)

    def tick(self, seconds: float) -> bool:
        heard = self.guest.poll()
        if self.ready and self.mirror.behind and not self.playback.busy:
            self.mirror.advance()
        return any([heard, super().tick(seconds), self.pings.tick(seconds), self.company.tick(seconds)])

    @property
    def resting(self) -> bool:
        return not self.mirror.behind

    def skip(self) -> None:
        """End the animation, and show none of those that are waiting."""
        self.playback.skip()
        self.mirror.catch_up()

    # The end

    def ended(self) -> None:
        revealed = self.guest.transcript.revealed if self.guest.transcript else None
        if revealed and not self.mirror.behind:
            self.battle = revealed.battle()
            self.mirror.unveil(self.battle)
            self.app.jobs.start(lambda _: self.guest.verdict(), self._verified)
        else:
            self.company.verdict = ("The host has not shown the seed, so the dice cannot be checked.", theme.RED)
        self.debrief()

    def _verified(self, verdict: Verdict) -> None:
        sound = verdict.status == "verified"
        self.company.verdict = (verdict.message, theme.GREEN if sound else theme.RED)
        self.app.say("Your copy is verified" if sound else verdict.message, alarm=not sound, lasting=not sound)

    def debrief(self) -> None:
        journal = self.match.journal
        watch = Answer("Watch the replay", partial(self.app.go, to.Replay(self.battle, journal)), "primary")
        leave = Answer("Leave the battle", partial(self.leaving, self.close))
        self.app.open(Debrief(self.app, self.battle, journal, self.view.camera, (watch, leave)))

    def leaving(self, proceed: Action) -> None:
        go = partial(super().leaving, proceed)
        if self.guest.server and not self.guest.over:
            text = "The others cannot play on until you host it again, with Continue in the menu."
            dialogs.confirm(self.app, "Stop hosting?", text, "Stop hosting", go)
        else:
            go()

    def closed(self) -> None:
        super().closed()
        self.guest.close()

    # Input

    def _ping(self) -> None:
        self.guest.send(Ping(at=self.view.pick_surface()))

    def _toggle_pinging(self) -> None:
        self.set_aside(None if isinstance(self.aside, Pinging) else Pinging(self._ping, partial(self.set_aside, None)))

    def buttons(self) -> list[Button]:
        me = self.guest.me
        may_ask = me is not None and (me.hosts or me.side is not None) and not self.guest.over
        buttons: list[Button] = []
        for label, action, tip in super().buttons():
            barred = label in NEED_CONSENT and not may_ask
            if label == "Ruler":
                buttons.append(("Chat", self.company.toggle_chat, "Talk to everyone here (/)"))
                buttons.append(("Ping", self._toggle_pinging, "Show everyone a place on the table (Z)"))
            buttons.append((label, None if barred else action, NEED_CONSENT.get(label, tip)))
        return buttons

    def lit_buttons(self) -> list[str]:
        return super().lit_buttons() + ["Chat"] * self.company.chatting

    def event(self, event: pygame.Event) -> None:
        company = self.company
        if not (company.chatting and event.type in TYPING):
            super().event(event)
            return
        key = event.key if event.type == pygame.KEYDOWN and not company.box.entry.composition else None
        if key != pygame.K_ESCAPE:
            company.box.event(event)
        if key in (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER):
            company.chatting = False

    def key(self, event: pygame.Event) -> None:
        if event.key == pygame.K_SLASH:
            self.company.toggle_chat()
        elif event.key == pygame.K_z and not is_command(self.app.mods):
            self._ping()
        else:
            super().key(event)

    # Drawing

    def status(self) -> StatusLine:
        decision = self.battle.decision
        if self.playback.busy or decision is None or isinstance(self.tool, Deciding) or self.tool.hint:
            return super().status()
        side = decision.side
        name = self.setup.lineup.names[side]
        guest = self.guest
        if side in guest.missing:
            return StatusLine(f"{name}'s player is not here. The host can give the seat to a bot or a guest.", side)
        decider = next((person for person in guest.holders(side) if person.number == self.mirror.status.decider), None)
        if not guest.connected or decider == guest.me:
            return StatusLine("Waiting for the host", side)
        return StatusLine(f"{name}: waiting for {decider.name}", side) if decider else super().status()

    def draw_marks(self, marks: Marks) -> None:
        super().draw_marks(marks)
        self.pings.draw(marks, self.calm)

    def draw_over(self, ui: Ui) -> None:
        super().draw_over(ui)
        self.view.covered["company"] = ui.pixels(self.company.draw(ui, self.stage.area))
