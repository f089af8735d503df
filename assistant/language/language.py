"""One language's files: its folder in grammars/, and its folder in each game's."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from assistant import folders
from assistant.engine.question import Option
from assistant.language.cues import Cues
from assistant.language.grammar import Grammar
from assistant.language.lines import Lines
from assistant.language.names import Names
from assistant.language.sentence import words_of
from assistant.language.topics import Topics


class Language:
    """Each file is read when it is first needed."""

    def __init__(self, code: str, game_folders: Iterable[Path] = ()) -> None:
        self.code = code
        self.folder = folders.DATA / "grammars" / code
        self._games = [folder / code for folder in game_folders]

    @cached_property
    def lines(self) -> Lines:
        shared = sorted((self.folder / "lines").glob("*.ftl"))
        own = (file for game in self._games for file in sorted(game.glob("*.ftl")))
        return Lines(self.code, [*shared, *own])

    @cached_property
    def grammar(self) -> Grammar:
        shared = sorted((self.folder / "phrases").glob("*.yaml"))
        return Grammar(map(_read, [*shared, *(game / "phrases.yaml" for game in self._games)]))

    @cached_property
    def cues(self) -> Cues:
        """A game may do without: its phrases are still found in longer sentences."""
        games = (game / "cues.yaml" for game in self._games)
        files = [*sorted((self.folder / "cues").glob("*.yaml")), *filter(Path.exists, games)]
        return Cues(map(_read, files))

    @cached_property
    def topics(self) -> Topics:
        files, examples = (
            [each / name for each in (self.folder, *self._games) if (each / name).exists()]
            for name in ("questions.yaml", "example-questions.tsv")
        )
        return Topics(map(_read, files), examples, self.cues)

    @cached_property
    def names(self) -> Names:
        return Names(_read(self.folder / "hearing-names.yaml"), self.grammar)

    @cached_property
    def cast(self) -> Any:
        """Computer players, nicknames and code words."""
        return _read(self.folder / "cast.yaml")

    @cached_property
    def first_names(self) -> list[str]:
        text = (self.folder / "first-names.txt").read_text(encoding="utf-8")
        return [name for name in text.splitlines() if name and not name.startswith("#")]

    @cached_property
    def first_name_words(self) -> frozenset[str]:
        return frozenset(word for name in self.first_names for word in words_of(name))

    @cached_property
    def common_words(self) -> frozenset[str]:
        return frozenset(word.replace("'", "") for word in self.everyday_words)

    @cached_property
    def hearing_hints(self) -> Any:
        """What the listener should know about single words."""
        return _read(self.folder / "hearing.yaml")

    @cached_property
    def everyday_words(self) -> list[str]:
        """The commonest words, and many more of one syllable."""
        return (self.folder / "hearing-decoys.txt").read_text(encoding="utf-8").split()

    @cached_property
    def respellings(self) -> Mapping[str, str]:
        """How the voices are to say words that they get wrong."""
        return dict(_read(self.folder / "speech.yaml"))

    @cached_property
    def decks(self) -> dict[str, tuple[str, ...]]:
        """The scenes of each deck that is shipped."""
        return {name: tuple(kinds) for name, kinds in self._sorted_decks.items()}

    @cached_property
    def scene_kinds(self) -> dict[str, str]:
        """The heading that each shipped scene stands under."""
        return {scene: kind for deck in self._sorted_decks.values() for scene, kind in deck.items()}

    @cached_property
    def _sorted_decks(self) -> dict[str, dict[str, str]]:
        return {
            file.stem: _scenes_in(file) for file in sorted((self.folder / "decks").glob("*.txt"))
        }

    def word_lists(self, name: str) -> Mapping[str, Sequence[str]]:
        """A file that a game keeps for a purpose of its own."""
        return _lists_in(*(game / name for game in self._games))

    def option(self, topic: str, key: str) -> Option:
        """An entry of the phrase files, with its label from the line "label-TOPIC-KEY"."""
        label = self.lines.text(f"label-{topic}-{key}")
        return Option(key, key.replace("-", " "), label, self.grammar.phrases_for(topic, key))

    def options(self, topic: str, *keys: str) -> tuple[Option, ...]:
        """Those entries of a topic, or else all."""
        return tuple(self.option(topic, key) for key in keys or self.grammar.templates[topic])


@cache
def _lists_in(*files: Path) -> dict[str, Sequence[str]]:
    return {key: words for file in files if file.exists() for key, words in _read(file).items()}


def _scenes_in(deck: Path) -> dict[str, str]:
    sections = (part.splitlines() for part in deck.read_text(encoding="utf-8").split("# ")[1:])
    return {scene: kind for kind, *scenes in sections for scene in scenes}


def _read(path: Path) -> Any:
    """With every scalar a string, so that "no" stays a word."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)
