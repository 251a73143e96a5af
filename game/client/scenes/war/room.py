"""What the pages of a war's screen share: the war as it stands, and the bots' turns, which go on in the background."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.client import destinations as to
from game.client.app import App
from game.client.jobs import Job, Lane, Progress
from game.client.scenes.campaign_frame import Keeper
from game.client.widgets.waiting import go_when_ready, wait_for
from game.engine.orders import Refusal
from game.engine.war.depot import Depot
from game.engine.war.state import War
from game.files import campaigns, wars
from game.files.campaigns import Campaign
from game.files.records import Record
from game.files.tickets import record_with
from game.lab.wars import fixture_of, let_a_bot_decide, let_bots_fight
from game.schema import InputError


class WarRoom(Keeper):
    """`job` is a bot's turn or battle. While they are `paused`, as after an error, no other is begun."""

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self.job: Job[Any] | None = None
        self.paused = False

    @property
    def war(self) -> War:
        return wars.war_in(self.campaign)

    def show(self, campaign: Campaign) -> None:
        if campaign.war != self.campaign.war:  # so that what pages have worked out from it still holds
            self.campaign = campaign

    def depot(self, seat: int) -> Depot:
        return Depot(self.campaign.ruleset, self.war, seat)

    def act(self, seat: int, change: Callable[..., War], *arguments: Any, news: str = "") -> None:
        self.change(wars.act, seat, change, *arguments, news=news)

    # Battles

    def fight(self) -> None:
        """Open the battle that is due, where it was left if it has been begun."""
        campaign = self.campaign

        def begin() -> to.Play:
            return to.Play(*fixture_of(campaign))

        def found(record: Record | None) -> None:
            if record:
                self.resume(record)
            else:
                go_when_ready(self.app, begin, self.note_battle)

        wait_for(self.app, partial(wars.record_of, campaign, self.elsewhere), found)

    def watch(self, ticket: str) -> None:
        def replay() -> to.Watch:
            record = record_with(ticket, self.elsewhere)
            if not record:
                raise InputError("That battle is no longer among your replays")
            return to.Watch(record)

        go_when_ready(self.app, replay)

    # The bots

    def _start(self, work: Callable[[Progress], Any], done: Callable[[Any], object], lane: Lane) -> None:
        def finished(outcome: object) -> None:
            self.job = None
            done(outcome)

        def failed(error: Exception) -> None:
            self.job = None
            if not isinstance(error, InputError | OSError | Refusal):
                raise error
            self.paused = True
            self.app.say(str(error), lasting=True)

        self.job = self.app.jobs.start(work, finished, failed, lane)

    def _save(self, change: Callable[..., Campaign], *arguments: Any) -> None:
        """On the lane of the people's own changes, so that neither overwrites the other."""
        self._start(lambda _: change(self.campaign.path, *arguments), self.show, Lane.DISK)

    def leave_to_bots(self) -> None:
        """Have bots play the battle that is due."""
        play = partial(let_bots_fight, self.campaign, self.elsewhere)
        self._start(play, lambda _: self._save(campaigns.collect, self.elsewhere), Lane.THREAD)

    def keep_going(self) -> None:
        if self.job or self.paused or self.war.unread:
            return
        if self.war.bot_deciding is not None:
            self._save(let_a_bot_decide)
        elif self.war.bots_must_fight:
            self.leave_to_bots()

    def stop(self) -> None:
        """A battle that is stopped is played again later, with the same dice."""
        self.paused = True
        if self.job and self.job.lane is Lane.THREAD:
            self.job.cancel()
            self.job = None

    def go_on(self) -> None:
        self.paused = False
        self.collect()
