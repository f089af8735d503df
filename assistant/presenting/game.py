"""All that the rest of the program knows of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from assistant.engine.match import Match
from assistant.engine.question import Delivery, Question
from assistant.engine.rules import AnyRules, Chance
from assistant.language.language import Language
from assistant.presenting.choices import TableChoices
from assistant.presenting.narration import Narration
from assistant.presenting.people import People
from assistant.presenting.presenter import Asked, Presenter
from assistant.settings.schema import Settings


@dataclass(frozen=True)
class Outlook:
    """What a computer player goes by, besides its view."""

    temperament: str = ""
    # The answer that this round's scene invites, if any.
    leaning: str = ""
    level: str = "normal"


@dataclass(frozen=True)
class Played:
    """What the table saw of one of the evening's games."""

    names: Sequence[str]
    facts: Sequence[object]


@dataclass(frozen=True)
class Game:
    # Holds a folder for each language, and for the page perhaps board.js and board.css.
    folder: Path
    # Its fields are filled from the settings of the same names.
    rules: type[AnyRules]
    # The game's section of config.yaml, as a frozen dataclass.
    settings: type[Any]
    # From a seat's view and its question to its answer.
    computer: Callable[[Any, Question, Outlook, Chance], str]
    presenter: type[Presenter]
    # The host recommends the game for the youngest.
    least_age: int = 0
    # For each of the `TableChoices` that matter here, the setting that it stands in for.
    choices: Mapping[str, str] = field(default_factory=dict)
    # The topics that `sleepover hear` can listen for.
    sample_questions: Mapping[str, Delivery] = field(default_factory=dict)
    # From a scene to its `Outlook.leaning`.
    leaning: Callable[[str, Language], str] = field(default=lambda scene, language: "")
    # Answers the topics of `record_topics`, from all the evening's games of this kind.
    record: Callable[[Asked, Sequence[Played], People], Iterable[Narration]] | None = None
    # How a person plays who has only computers for company, unless they choose otherwise.
    alone: TableChoices = field(default_factory=TableChoices)

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def record_topics(self) -> str:
        return f"{self.name}-record"

    @property
    def section(self) -> str:
        return self.name.replace("-", "_")

    def title(self, language: Language) -> str:
        return language.lines.text(f"label-game-{self.name}")

    def rules_for(self, players: int, settings: Settings, table: TableChoices) -> AnyRules:
        options = vars(self._settings(settings, table)) | {"players": players}
        rules: Any = self.rules
        names = (each.name for each in fields(rules) if each.name in options)
        made: AnyRules = rules(**{name: options[name] for name in names})
        return made

    def choices_for(self, settings: Settings, table: TableChoices) -> TableChoices:
        """How a new game would be played."""
        return self._choices(vars(self._settings(settings, table)))

    def choices_in(self, match: Match) -> TableChoices:
        return replace(self._choices(vars(match.rules)), deck=match.deck or None)

    def options_in(self, table: TableChoices) -> dict[str, Any]:
        """The choices that matter here, by the names of the settings."""
        return {self.choices[k]: value for k, value in table.made.items() if k in self.choices}

    def _settings(self, settings: Settings, table: TableChoices) -> Any:
        return replace(settings.games[self.section], **self.options_in(table))

    def _choices(self, options: Mapping[str, Any]) -> TableChoices:
        return TableChoices(**{name: options.get(key) for name, key in self.choices.items()})


class Games(dict[str, Game]):
    """A registry, by name."""

    def __init__(self, games: Iterable[Game]) -> None:
        super().__init__((game.name, game) for game in games)

    @property
    def most_players(self) -> int:
        return max(game.rules.most for game in self.values())

    @property
    def rules(self) -> dict[str, type[AnyRules]]:
        return {name: game.rules for name, game in self.items()}

    @property
    def sections(self) -> dict[str, type[Any]]:
        return {game.section: game.settings for game in self.values()}

    @property
    def sample_questions(self) -> dict[str, Delivery]:
        return {kind: how for game in self.values() for kind, how in game.sample_questions.items()}

    @property
    def folders(self) -> dict[str, Path]:
        return {name: game.folder for name, game in self.items()}
