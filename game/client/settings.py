"""The player's preferences, kept between runs."""

from typing import Annotated, Literal

import yaml
from pydantic import AfterValidator, Field

from game.client import bindings
from game.files.document import load
from game.files.folders import user_folder, write_atomically
from game.schema import Id, Model, Name


class Settings(Model):
    """`save` blocks until the disk has them, so the app calls it from a job."""

    interface_size: Annotated[float, Field(ge=0.5, le=2)] = 1.0
    animation_speed: Annotated[float, Field(ge=0, le=10)] = 1.0  # 0 skips animations
    reduced_motion: bool = False
    detail: Literal["high", "low"] = "high"  # of the table
    full_screen: bool = False
    volume: Annotated[float, Field(ge=0, le=1)] = 0.6
    muted: bool = False
    keys: Annotated[dict[str, str], AfterValidator(bindings.checked)] = Field({})  # only those that were rebound
    fairness_meter: bool = True  # in the editor
    ratings: bool = True  # the gauges of the hangar and the force builder, and New battle's forecast
    players: Annotated[tuple[Id, ...], Field(min_length=2)] = ("person", "person")  # as last chosen for a new battle
    name: Name = ""  # in a remote battle

    def save(self) -> None:
        write_atomically(user_folder("settings.yaml"), yaml.safe_dump(self.plain()))


def load_settings() -> Settings:
    """The usual ones if none have been saved. Raises InputError if the file is broken."""
    path = user_folder("settings.yaml")
    return load(path).read(Settings) if path.exists() else Settings()
