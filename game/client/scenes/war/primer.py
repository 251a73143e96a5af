"""How a war is played, in words that quote its own theater's numbers."""

from game.client import theme
from game.client.app import App
from game.client.ui import Ui, columns
from game.client.widgets import dialogs
from game.engine.war.state import War


def topics(war: War) -> dict[str, str]:
    theater = war.theater
    prices, experience, catch_up = theater.prices, theater.experience, theater.catch_up
    return {
        "Winning": f"Hold the most stars after round {war.rounds}, or take every place but the others' homes. "
        "A home, marked with a shield, cannot be attacked.",
        "A turn": "Spend supply, and then attack one place along a road, or rest. "
        "The defender may repair before choosing a squad, and keeps the place after a draw.",
        "Squads": f"Send up to {theater.squad} pilots, within the place's points. A thin squad is lent suits, "
        f"for nothing, up to {theater.militia.levy:.0%} of those points.",
        "Supply": f"Each new round brings {theater.supply.each_round}, and the number beside the crate of each place "
        "that you hold. A recruit costs its points.",
        "Damage": f"It lasts until it is repaired. Mending a wreck costs {prices.repair:.0%} of its points, "
        "and less damage costs less. A wreck cannot fight.",
        "Salvage": f"Whoever holds the field takes the best {theater.captures} of the enemy's wrecks, to restore or "
        "break up. A pilot who loses a suit is given a reserve one.",
        "Pilots": f"They earn {experience.battle} experience for a battle, {experience.win} for a win and "
        f"{experience.kill} a kill. Each {experience.level} is a level, up to {experience.most_levels}. "
        "Levels count for nothing against a squad's points.",
        "Catching up": f"Each star behind the leader, up to {catch_up.most_stars}, brings {catch_up.supply} supply a "
        f"round. Each behind your opponent adds {catch_up.points} points to your squad. The leader moves first.",
    }


class Primer(dialogs.Dialog):
    def __init__(self, app: App, war: War) -> None:
        super().__init__(app)
        self.topics = topics(war)

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "How a war is played (house rules)", 900, 540)
        cells = columns(body, 2, 28)
        for number, (title, words) in enumerate(self.topics.items()):
            cell = cells[number % 2].move(0, number // 2 * 102)
            top = cell.y + ui.heading(title, cell.x, cell.y, cell.width)
            ui.paragraph(words, cell.x, top, cell.width, 14, theme.TEXT)
        (foot,) = dialogs.foot_of(body, 1)
        ui.button(foot, "Close", self.close)
