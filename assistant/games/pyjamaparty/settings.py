"""The game's section of config.yaml."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from assistant.games.pyjamaparty.bedroom import GARLIC, RUGS
from assistant.settings.values import Keyword, List, Number, Switch

MAX_FACES = 100
MIN_TOKENS = 40


def _playable(faces: tuple[str, ...]) -> tuple[str, ...]:
    if not 0 < faces.count(GARLIC) < len(faces):
        raise ValueError("needs at least one number and one garlic.")
    if len(faces) > MAX_FACES:
        raise ValueError(f"has too many faces. The limit is {MAX_FACES}.")
    return faces


def _a_ring(colours: tuple[str, ...]) -> tuple[str, ...]:
    if sorted(colours) != sorted(RUGS):
        raise ValueError(f"must have each of {', '.join(RUGS)} once.")
    return colours


@dataclass(frozen=True)
class PyjamapartySettings:
    die: Annotated[List[Keyword[Literal["1", "2", "3", "garlic"]]], AfterValidator(_playable)]
    spiders: Number[Annotated[int, Field(ge=0, le=100)]]
    glasses: Number[Annotated[int, Field(ge=0, le=100)]]
    real_die: Switch
    whole_box: Switch
    short_game: Switch
    host_rolls: Switch
    rug_order: Annotated[
        List[Keyword[Literal["red", "yellow", "green", "blue", "purple"]]], AfterValidator(_a_ring)
    ]

    def __post_init__(self) -> None:
        if (tokens := self.spiders + self.glasses) < MIN_TOKENS:
            raise ValueError(
                f"spiders and glasses must be at least {MIN_TOKENS} in all, not {tokens}."
            )
