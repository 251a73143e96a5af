"""Driving the game with real pygame mouse and key events."""

import gc

import pygame

from game.client import destinations as to
from game.client.app import App
from game.client.jobs import Lane
from game.client.navigator import prepare
from game.client.widgets.waiting import Waiting
from game.table.figure import Figure, ahead


class Driver:
    """A `patient` driver lets every job on a thread end before its next move, so that tests are repeatable."""

    def __init__(self, size=(1280, 720), animate=False, patient=True, detail="low"):
        self.patient = patient
        self.app = App(prepare, size)
        self.app.settings = self.app.settings.model_copy(update={"animation_speed": float(animate), "detail": detail})
        self.app.settings = self.app.settings.model_copy(update={"fairness_meter": False, "ratings": False})
        pygame.event.clear()
        self.app.go(to.Menu())
        self.position, self.posted = (0, 0), 0
        self.step()

    def close(self):
        self.app.jobs.close()
        self.app.jobs.wait(Lane.THREAD)
        self.app.window.destroy()
        gc.unfreeze()  # the app froze all that was there when it began, earlier tests' windows too
        gc.collect()

    @property
    def scene(self):
        return self.app.scene

    def step(self, frames=1):
        for _ in range(frames):
            self.app.step(1 / 30)
            if self.patient:
                self._await_jobs()
                self._await_jobs()  # and those that a new screen has asked for, such as its picture

    def _await_jobs(self):
        """Only the jobs under way now: one that ends may start the next, as two bots do for a whole battle."""
        jobs = self.app.jobs
        awaited = jobs.pending(Lane.THREAD, Lane.DISK)
        while self.app.running:
            unheard = set(awaited) & set(jobs.pending(Lane.THREAD, Lane.DISK))
            if not unheard and not isinstance(self.scene, Waiting):
                return
            jobs.wait(Lane.THREAD, Lane.DISK)
            jobs.sleep(0.01)
            self.app.step(0)

    def until(self, condition, frames=5000):
        for _ in range(frames):
            if condition():
                return
            self.step()
        raise AssertionError(f"it never happened; the screen offers {self.labels()}")

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.posted += 1
        self.step()

    def point(self, position):
        self.position = (round(position[0]), round(position[1]))
        self.post(pygame.MOUSEMOTION, pos=self.position, rel=(0, 0), buttons=(0, 0, 0))

    def drag(self, start, end, button=1):
        self.point(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.position, button=button)
        if end != start:
            self.point(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
            self.point(end)
        self.post(pygame.MOUSEBUTTONUP, pos=self.position, button=button)

    def click(self, position, button=1):
        self.drag(position, position, button)

    def wheel(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=float(notches))

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
        self.post(pygame.KEYUP, key=key, mod=0)

    def type(self, text):
        """Replace the text of the open dialog, and accept it."""
        self.step()
        self.post(pygame.TEXTINPUT, text=text) if text else self.key(pygame.K_BACKSPACE)
        self.key(pygame.K_RETURN)

    def labels(self):
        return [spot.label for spot in self.app.ui.hotspots if spot.action or spot.drag]

    def find(self, label, nth=-1):
        """A widget's rectangle in pixels, scrolling to it if need be."""
        ui = self.app.ui
        for area in [None, *[hot for hot in ui.hotspots if hot.wheel]]:
            for notches in [0] if area is None else [1000, *[-3] * 40]:
                if area:
                    self.point(ui.pixels(area.rect).center)
                    self.wheel(notches)
                if found := [
                    h for h in ui.hotspots if h.label == label and (h.action or h.drag) and h.rect.height > 10
                ]:
                    return ui.pixels(found[nth].rect)
        raise AssertionError(f"no '{label}' among {self.labels()}")

    def press(self, *labels, nth=-1):
        for label in labels:
            self.click(self.find(label, nth).center)

    def ground(self, x, y):
        view = self.scene.view
        return view.pixel(x, y, view.table.floor((x, y)))

    def unit(self, uid):
        figure = self.scene.battle.state[uid][Figure]
        return self.scene.view.pixel(figure.x, figure.y, figure.feet + figure.height / 2)

    def go(self, at, facing=None):
        """Click a place, dragging toward a facing if there is one."""
        view = self.scene.view
        end = self.ground(*at) if facing is None else view.pixel(*ahead(at, facing, 4), view.table.floor(at))
        self.drag(self.ground(*at), end)

    def shot(self, path):
        self.app.draw()
        pygame.image.save(self.app.window.get_surface(), path)
