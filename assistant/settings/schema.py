"""The shape of config.yaml. The defaults are in that file alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Talk = Literal["brief", "normal", "chatty"]
Secrets = Literal["tell", "keys", "phones", "earbuds"]


@dataclass(frozen=True)
class VoiceSettings:
    enabled: bool
    engine: Literal["auto", "piper", "system"]
    piper_voice: str
    words_per_minute: int
    volume: int


@dataclass(frozen=True)
class HostSettings:
    talk: Talk
    teach: bool
    bedtime: bool
    reminder_seconds: float
    scream_seconds: float


@dataclass(frozen=True)
class SoundSettings:
    cues: bool
    microphone: str
    loudspeaker: str


@dataclass(frozen=True)
class HearingSettings:
    recogniser: Literal["auto", "vosk", "pocketsphinx"]
    model: str
    talk_over: bool


@dataclass(frozen=True)
class DoNotDisturbSettings:
    deck: str
    secrets: Secrets
    real_cards: bool


@dataclass(frozen=True)
class PyjamapartySettings:
    die: tuple[str, ...]
    spiders: int
    glasses: int
    real_die: bool


@dataclass(frozen=True)
class PageSettings:
    enabled: bool
    phones: bool
    port: int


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
