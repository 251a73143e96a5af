"""The editor's survey dialog: choosing the cases, and having bots play them."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.desktop import show_on_desktop
from game.client.editor.canvas import Canvas
from game.client.editor.entries import Item
from game.client.editor.findings import Findings, gather_findings
from game.client.editor.meter import Meter
from game.client.editor.terms import Terms
from game.client.editor.zone_findings import ZoneFindings, gather_zone_findings
from game.client.jobs import Progress
from game.client.scenes.choices import choices, rules_choices
from game.client.ui import Ui, columns
from game.client.widgets import controls, players
from game.client.widgets.dialogs import Dialog, select
from game.client.widgets.form import Form
from game.client.widgets.waiting import Waiting, in_background
from game.engine.options import Choice
from game.files.catalog import load_rules
from game.files.scenarios import load_scenario
from game.lab.crew import hired
from game.lab.mending import causes
from game.lab.survey.cases import FORCE_KINDS, MISSIONS, forces_by_kind, supported_missions
from game.lab.survey.fairness import DEFAULT_BATTLES, jobs_for
from game.lab.survey.meter import Estimate, estimate_of
from game.lab.survey.survey import Survey
from game.lab.survey.zone_survey import ZoneSurvey

ABOUT = (
    "Bots play this map many times, to find whether any zone wins more than its share.",
    "Each mission with each kind of force is a case, in which all sides field the same units. "
    "A case stops as soon as it is decided, and one unfair case makes the table unfair.",
    f"Showing that a table is fair takes most of {DEFAULT_BATTLES:,} battles; showing that it is not may take far "
    "fewer, and the rest then measure which changes would help. With none, only the geometry is measured.",
)
COUNTS = (
    Choice("0", "None", "Measure only the geometry."),
    Choice("600", "600", "Enough to find a lopsided table, but not to call one fair."),
    Choice(str(DEFAULT_BATTLES), f"{DEFAULT_BATTLES:,}", "Enough for most tables."),
    Choice("10000", "10,000", "For a table that was too close to call."),
)
BOTS = (Choice("", "Cautious and aggressive"), *players.BOTS)
FORM_WIDTH = 300
BUTTON_HEIGHT = 40


class Surveying(Dialog):
    """Surveys the map with at most `battles` battles, unless the player chooses another number."""

    def __init__(self, app: App, canvas: Canvas, meter: Meter, battles: int = DEFAULT_BATTLES) -> None:
        super().__init__(app)
        terms = meter.terms
        self.canvas = canvas
        self.meter = meter
        self.layout = canvas.layout
        self.battles = str(battles)
        self.bot = terms.bot
        self.systems = rules_choices()
        self.findings: Findings | ZoneFindings | None = None
        self.forces: list[str] = []
        self.own_forces = bool(terms.forces)
        self._use_rules(terms.rules)
        if terms.forces:
            self.forces = list(terms.forces)
        self.chosen_kinds = set(terms.force_kinds or self.kinds)
        self.supported = supported_missions(self.layout)
        self.missions = set(terms.missions).intersection(self.supported) or set(self.supported)

    def _use_rules(self, rules: str) -> None:
        self.scenario = load_scenario(None, load_rules(rules))
        self.rules = rules
        self.kinds = forces_by_kind(self.scenario)
        self.chosen_kinds = set(self.kinds)
        self.forces = ["" for _ in self.scenario.sides]
        self.force_choices = [Choice("", "The usual force"), *choices("force", self.scenario.ruleset)]

    def _terms(self) -> Terms:
        """Where all is ticked the choice is left open, so that the meter follows a map that gains objectives."""
        terms = Terms(self.rules, self.bot)
        if self.missions != set(self.supported):
            terms = terms._replace(missions=tuple(mission for mission in MISSIONS if mission in self.missions))
        if self.own_forces:
            return terms._replace(forces=tuple(self.forces))
        if self.chosen_kinds != set(self.kinds):
            return terms._replace(force_kinds=tuple(kind for kind in FORCE_KINDS if kind in self.chosen_kinds))
        return terms

    def run(self) -> None:
        battles = int(self.battles)
        terms = self._terms()

        def work(progress: Progress) -> tuple[Findings | ZoneFindings, Estimate | None]:
            plan = terms.plan(self.layout)
            if len(plan.table.zones) > 2:
                return _survey_zones(ZoneSurvey(plan, terms.lineups), battles, progress), None
            survey = Survey(plan, terms.lineups)
            _play(survey, battles, progress)
            return gather_findings(survey), estimate_of(survey.fairness)

        def done(found: tuple[Findings | ZoneFindings, Estimate | None]) -> None:
            self.findings, estimate = found
            self.app.ui.scrolls.pop("survey", None)
            if estimate and estimate.battles:
                self.meter.take_survey(self.layout, terms, estimate)

        title = f"Bots are playing up to {battles:,} battles" if battles else "Measuring the table"
        self.app.open(Waiting(self.app, title, work, done))

    def _show(self, items: list[Item]) -> None:
        self.close()
        self.canvas.use("")
        self.canvas.selection = items

    def draw(self, ui: Ui) -> None:
        size = (1120, 660) if self.findings else (780, 560)
        body = self.frame(ui, f"Survey of {self.layout.name}", *size)
        top = FRect(body.x, body.y, body.width, body.height - BUTTON_HEIGHT - 16)
        self._draw_form(ui, Form(self.app, top.x, top.y, FORM_WIDTH))
        ui.fill(FRect(top.x + FORM_WIDTH + 20, top.y, 1, top.height), theme.LINE)
        beside = FRect(top.x + FORM_WIDTH + 40, top.y, top.width - FORM_WIDTH - 40, top.height)
        if self.findings:
            self.findings.draw(ui, beside, self._show)
        else:
            y = beside.y
            for paragraph in ABOUT:
                y += ui.paragraph(paragraph, beside.x, y, beside.width, color=theme.MUTED) + 12
        self._draw_buttons(ui, FRect(body.x, body.bottom - BUTTON_HEIGHT, body.width, BUTTON_HEIGHT))

    def _draw_form(self, ui: Ui, form: Form) -> None:
        select(self.app, form.row("Rules"), "Rules", self.systems, self.rules, in_background(self.app, self._use_rules))
        select(self.app, form.row("Bots"), "Bots", BOTS, self.bot, partial(setattr, self, "bot"))

        form.heading("Missions")
        for mission in MISSIONS:
            if mission in self.supported:
                _tick_box(ui, form.row(), mission, self.missions)
            else:
                form.note("This map has no objectives, so that mission is not played.")

        form.heading("Forces")
        ways = (Choice("kinds", "By kind"), Choice("own", "A pair of mine"))
        controls.segments(ui, form.row(), ways, "own" if self.own_forces else "kinds", self._choose_way)
        if self.own_forces:
            for side, chosen in enumerate(self.forces):
                name = f"Force {side + 1}"
                select(self.app, form.row(name), name, self.force_choices, chosen, partial(self._choose_force, side))
        else:
            for kind in FORCE_KINDS:
                if kind in self.kinds:
                    _tick_box(ui, form.row(), kind, self.chosen_kinds, self.kinds[kind].name)
                else:
                    form.note(f"These rules have no usable {kind} force.")

        form.heading("Battles, at most")
        controls.segments(ui, form.row(), COUNTS, self.battles, partial(setattr, self, "battles"))

    def _choose_way(self, way: str) -> None:
        self.own_forces = way == "own"

    def _choose_force(self, side: int, name: str) -> None:
        self.forces[side] = name

    def _draw_buttons(self, ui: Ui, rect: FRect) -> None:
        close, run, report = columns(rect, 3)
        ui.button(close, "Close", self.close)
        action = self.run if self.missions and (self.chosen_kinds or self.own_forces) else None
        tip = "" if action else "Tick at least one mission and one kind of force."
        if self.findings:
            ui.button(run, "Survey again", action, tip=tip)
        else:
            ui.button(run, "Run the survey", action, "primary", tip=tip)
        path = self.findings.basics.report if self.findings else None
        ui.button(report, "Open the report", partial(show_on_desktop, path) if path else None, "primary")


def _play(survey: Survey, battles: int, progress: Progress) -> None:
    """If the table proves unfair, the battles that are left look for the causes."""
    fairness = survey.fairness
    with hired(jobs_for(battles, None)) as crew:
        fairness.play_with(crew, battles, progress, causes.kept_of(battles))
        spent = fairness.battles / max(battles, 1)
        left = min(battles - fairness.battles, causes.DEFAULT_BATTLES)
        if causes.can_be_sought(fairness, left):
            for found in causes.causes(fairness, crew, left, lambda share: progress(spent + share * (1 - spent))):
                survey.causes = found


def _survey_zones(survey: ZoneSurvey, battles: int, progress: Progress) -> ZoneFindings:
    with hired(jobs_for(battles, None)) as crew:
        survey.shares.play_with(crew, battles, progress)
    return gather_zone_findings(survey)


def _tick_box(ui: Ui, rect: FRect, name: str, chosen: set[str], detail: str = "") -> None:
    flip = partial(chosen.symmetric_difference_update, {name})
    controls.switch(ui, rect, name.capitalize(), name in chosen, flip, detail)
