"""The shape of config.yaml, which holds the defaults. Each game adds a section of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field

from assistant.settings.values import Folder, Keyword, List, Name, NameOrPath, Number, Switch, Text
from assistant.user_text import clean_text, quoted

Secrets = Literal["tell", "owner", "keys", "phones", "earbuds"]


@dataclass(frozen=True)
class VoiceSettings:
    enabled: Switch
    engine: Keyword[Literal["auto", "piper", "system"]]
    piper_voice: NameOrPath
    words_per_minute: Number[Annotated[int, Field(ge=80, le=450)]]
    volume: Number[Annotated[int, Field(ge=10, le=100)]]


@dataclass(frozen=True)
class HostSettings:
    talk: Keyword[Literal["brief", "normal", "chatty"]]
    teach: Switch
    bedtime: Switch
    reminder_seconds: Number[Annotated[float, Field(ge=1, le=3600)]]
    scream_seconds: Number[Annotated[float, Field(ge=1, le=60)]]

    @property
    def lively(self) -> bool:
        """Whether the table wants a show, and not just the game."""
        return self.talk != "brief" and not self.bedtime


@dataclass(frozen=True)
class SoundSettings:
    cues: Switch
    cue_volume: Number[Annotated[int, Field(ge=10, le=100)]]
    microphone: Text
    loudspeaker: Text


@dataclass(frozen=True)
class HearingSettings:
    recogniser: Keyword[Literal["auto", "vosk", "pocketsphinx"]]
    model: Folder
    second_opinion: Switch
    talk_over: Switch


@dataclass(frozen=True)
class PageSettings:
    enabled: Switch
    phones: Switch
    port: Number[Annotated[int, Field(ge=0, le=65535)]]
    address: Text


def _each_once(names: tuple[str, ...]) -> tuple[str, ...]:
    seen = set()
    for place, name in enumerate(names):
        if name.casefold() in seen:
            raise ValueError(f"has {quoted(name)} twice. Give one of them a nickname.", place)
        seen.add(name.casefold())
    return names


def _pairs(value: Any) -> object:
    """People put a hyphen before each line here too."""
    groups = value if isinstance(value, list) else [value]
    if not all(isinstance(group, dict) for group in groups):
        raise ValueError('must be lines like "Niamh: neev".')
    return {name: sound for group in groups for name, sound in group.items()}


def _sound(text: str) -> str:
    if not clean_text(text):
        raise ValueError("has a name with no way to say it.")
    return clean_text(text)


@dataclass(frozen=True)
class Settings:
    players: Annotated[List[Name], AfterValidator(_each_once)]
    pronunciations: Annotated[
        Mapping[Name, Annotated[Text, AfterValidator(_sound)]], BeforeValidator(_pairs)
    ]
    voice: VoiceSettings
    host: HostSettings
    sound: SoundSettings
    hearing: HearingSettings
    page: PageSettings
    # By the name of the section, which stands beside the others in the file.
    games: Mapping[str, Any]

    def changed(self, key: str, value: object) -> Self:
        """`key` is like "voice.volume"."""
        section, name = key.split(".")
        if section in self.games:
            games = {**self.games, section: replace(self.games[section], **{name: value})}
            return replace(self, games=games)
        return replace(self, **{section: replace(getattr(self, section), **{name: value})})
