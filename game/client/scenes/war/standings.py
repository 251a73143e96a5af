"""Who is winning a war: the strip beside the tabs, and the Standings page, which is also its ending."""

from pygame import FRect

from game.client import theme
from game.client.scenes.campaign_history import Honored, draw_honored
from game.client.scenes.war.atlas import color_of
from game.client.scenes.war.room import WarRoom
from game.client.ui import Ui, columns
from game.client.widgets.players import PLAYERS
from game.engine.options import label_of
from game.engine.war.state import War

ROW = 40
MOST_HONORED = 5
NAMES_WIDTH = 340
HEADINGS = ("Stars", "Battles won", "Points destroyed", "Places", "Suits fit", "Supply")


def draw_strip(ui: Ui, area: FRect, war: War) -> None:
    """The round, and each player's stars. Those who have had their turn in it are dimmed."""
    width = min(150, (area.width - 140) / len(war.players))
    left = area.right - width * len(war.players)
    ui.text("It is over" if war.over else war.stage, left - 10, area.centery, 13.5, bold=True, align="right")
    for seat, player in enumerate(war.players):
        chip = FRect(left + seat * width + 4, area.y + 2, width - 4, area.height - 4)
        ui.box(chip, theme.RAISED, 8, color_of(seat) if war.to_move[:1] == (seat,) else None)
        ui.emblem(seat, chip.x + 14, chip.centery)
        ink = theme.TEXT if seat in war.to_move or war.over else theme.FAINT
        ui.text(player.name, chip.x + 26, chip.centery, 13, ink, True, width=chip.width - 68)
        ui.icon("star", chip.right - 32, chip.centery, 14, theme.GOLD)
        ui.text(str(war.stars(seat)), chip.right - 23, chip.centery, 13.5, theme.GOLD, True)
        order = ", ".join(map(war.name_of, war.to_move)) or "nobody"
        ui.hotspot(chip, f"{player.name}'s stars", tip=f"{player.name} has {player.supply} supply. To move: {order}.")


def _draw_table(ui: Ui, area: FRect, room: WarRoom) -> float:
    """Returns where it ends."""
    war = room.war
    cells = columns(FRect(area.x + NAMES_WIDTH, 0, area.width - NAMES_WIDTH, 0), len(HEADINGS))
    for cell, heading in zip(cells, HEADINGS, strict=True):
        ui.text(heading, cell.centerx, area.y + 10, 12.5, theme.MUTED, True, "center")
    y = area.y + 24
    for seat in war.ranking:
        player = war.players[seat]
        row = FRect(area.x, y, area.width, ROW - 4)
        rank = 1 + sum(war.standing(other) > war.standing(seat) for other in war.seats)
        ui.box(row, theme.mix(theme.PANEL, color_of(seat), 0.22) if rank == 1 else theme.RAISED)
        ui.text(str(rank), row.x + 20, row.centery, 15, theme.MUTED, True, "center")
        ui.emblem(seat, row.x + 48, row.centery, 16)
        taken = ui.text(player.name, row.x + 64, row.centery, 15, bold=True, width=NAMES_WIDTH - 170)
        if player.bot:
            ui.text(label_of(PLAYERS, player.bot, player.bot), row.x + 74 + taken, row.centery + 1, 12, theme.MUTED)
        fit = f"{len(room.depot(seat).fit)} of {len(player.pilots)}"
        figures = (*war.standing(seat), len(war.held_by(seat)), fit, player.supply)
        for cell, figure in zip(cells, figures, strict=True):
            first = cell is cells[0]
            ui.text(str(figure), cell.centerx, row.centery, 15, theme.GOLD if first else theme.TEXT, first, "center")
        y += ROW
    return y


def _aces(room: WarRoom) -> list[Honored]:
    war = room.war
    pilots = [(seat, pilot) for seat in war.seats for pilot in war.players[seat].pilots if pilot.battles]
    pilots.sort(key=lambda entry: (entry[1].kills, entry[1].experience), reverse=True)
    aces = []
    for seat, pilot in pilots[:MOST_HONORED]:
        lines = (f"{war.name_of(seat)} · {pilot.design.name}", f"Kills {pilot.kills} · Battles {pilot.battles}")
        aces.append(Honored(pilot.name, room.miniature(pilot.design, seat), lines))
    return aces


def draw_standings(ui: Ui, page: FRect, room: WarRoom) -> None:
    war = room.war
    ui.box(page, theme.PANEL, 10)
    area = page.inflate(-48, -24)
    ui.text(
        war.stage, area.centerx, area.y + 26, 28, theme.GOLD if war.over else theme.TEXT, True, "center", area.width
    )
    words = "The most stars at the end wins. Ties go to battles won, and then to points destroyed."
    ui.text(words, area.centerx, area.y + 60, 13.5, theme.MUTED, align="center", width=area.width)
    y = _draw_table(ui, FRect(area.x, area.y + 82, area.width, 0), room) + 6
    if aces := _aces(room):
        y += ui.heading("The aces of the war", area.x, y, area.width)
        draw_honored(ui, FRect(area.x, y, area.width, area.bottom - y), aces)
