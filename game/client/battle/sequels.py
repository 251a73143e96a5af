"""Where a battle's report can lead: to its replay, to a rematch, or back to its campaign."""

from dataclasses import replace
from functools import partial

from game.client import destinations as to
from game.client.scene import Scene
from game.client.ui import Action
from game.client.widgets.dialogs import Answer
from game.client.widgets.waiting import go_when_ready, wait_for_save
from game.engine.battle import Battle
from game.files import campaigns
from game.files.scenarios import fresh_seed
from game.match.match import Match


def _go_home(screen: Scene, match: Match) -> None:
    def arrive(show: Action) -> None:
        screen.close()
        show()

    home = to.CampaignOf(str(match.journal.notes[campaigns.NOTE]), screen.kept_in)
    wait_for_save(screen.app, partial(screen.app.prepare, home), arrive)  # behind the save of the last order


def _rematch(screen: Scene, match: Match) -> None:
    setup = replace(match.battle.setup, seed=fresh_seed())
    go_when_ready(screen.app, lambda: to.Play(Battle(setup), match.seats, match.seating.names_noted), screen.close)


def answers(screen: Scene, match: Match) -> tuple[Answer, ...]:
    """The report's buttons, for a match that is played on that screen."""
    watch = Answer("Watch the replay", partial(screen.app.go, to.Replay(match.battle, match.journal)))
    leave = Answer("Leave the battle", partial(screen.leaving, screen.close))
    if campaigns.NOTE in match.journal.notes:
        go_home = partial(screen.leaving, partial(_go_home, screen, match))
        return watch, leave, Answer("Back to the campaign", go_home, "primary")
    rematch = partial(screen.leaving, partial(_rematch, screen, match))
    return watch._replace(style="primary"), Answer("Rematch", rematch), leave
