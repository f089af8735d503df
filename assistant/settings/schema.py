"""The shape of config.yaml. The defaults are in that file alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

MAX_NAME = 40
MIN_TOKENS = 40

Talk = Literal["brief", "normal", "chatty"]
Secrets = Literal["tell", "keys", "phones", "earbuds"]


@dataclass(frozen=True)
class Between:
    low: int
    high: int


@dataclass(frozen=True)
class VoiceSettings:
    enabled: bool
    engine: Literal["auto", "piper", "system"]
    piper_voice: str
    words_per_minute: Annotated[int, Between(80, 450)]
    volume: Annotated[int, Between(10, 100)]


@dataclass(frozen=True)
class HostSettings:
    talk: Talk
    teach: bool
    bedtime: bool
    reminder_seconds: Annotated[float, Between(1, 3600)]
    scream_seconds: Annotated[float, Between(1, 60)]


@dataclass(frozen=True)
class SoundSettings:
    cues: bool
    microphone: str
    loudspeaker: str


@dataclass(frozen=True)
class HearingSettings:
    recogniser: Literal["auto", "vosk", "pocketsphinx"]
    model: str
    second_opinion: bool
    talk_over: bool


@dataclass(frozen=True)
class DoNotDisturbSettings:
    deck: str
    secrets: Secrets
    real_cards: bool


@dataclass(frozen=True)
class PyjamapartySettings:
    die: tuple[str, ...]
    spiders: Annotated[int, Between(0, 100)]
    glasses: Annotated[int, Between(0, 100)]
    real_die: bool


@dataclass(frozen=True)
class PageSettings:
    enabled: bool
    phones: bool
    port: Annotated[int, Between(0, 65535)]


@dataclass(frozen=True)
class Settings:
    players: tuple[str, ...]
    pronunciations: Mapping[str, str]
    voice: VoiceSettings
    host: HostSettings
    sound: SoundSettings
    hearing: HearingSettings
    do_not_disturb: DoNotDisturbSettings
    pyjamaparty: PyjamapartySettings
    page: PageSettings
