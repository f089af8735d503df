"""Every wording of every spoken line, with the arguments that it gets in play."""

import random
import re
from collections import defaultdict
from itertools import product
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import assistant
from assistant.engine.words import Line
from assistant.language.lines import PLAIN, Lines
from assistant.presenting.narration import Character
from assistant.presenting.people import People
from testbed.shipped import ENGLISH
from testbed.table import Table

PLAYERS = ("Zoe", "Leo", "Sam", "Marvin")
HOST = "host"
DAD = "Dad"
COMPUTER = "computer"

_NEVER_SPOKEN_ALONE = ("label-", "button-", "field-", "note-", "list-", "spoken-by")
_GAMES = ("pyjamaparty", "do-not-disturb")
_SEEDS = range(3)
_MOST_ANSWERS = 300
_QUESTIONS = ("score", "where am I", "why", "rules", "help", "whose turn")
# For a variable that no played game filled in. Any other gets a player's name.
_DEFAULTS = {
    "address": "the address on the screen",
    "code": "4 7 2 9",
    "days": 3,
    "detail": "the disk is full",
    "games": "Do Not Disturb or Pyjamaparty",
    "answer": "splash",
    "heard": "splash",
    "letters": "S, A, M",
    "lines": "line 4",
    "moves": 12,
    "nickname": "Panda",
    "option": "shut the door",
    "wins": "Zoe 2 and Leo 1",
}
# The id of a character's line, or the start of it, as in `dad.says("dad-scolds")`.
_SAYS = re.compile(r'(\w+)\.says\(\s*f?"([\w-]+)(\{?)')


class Spoken(NamedTuple):
    id: str
    text: str
    speaker: str = HOST
    pitch: float = 1


class _Variables(Visitor):
    """Those of a pattern and of the lines that it quotes, with a value for each variant."""

    def __init__(self, messages, pattern):
        self._messages = messages
        self.values = {}
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.values.setdefault(node.id.name, [])

    def visit_MessageReference(self, node):
        self.visit(_patterns(self._messages[node.id.name])[getattr(node.attribute, "name", PLAIN)])

    def visit_SelectExpression(self, node):
        self.generic_visit(node)
        keys = [getattr(each.key, "name", None) or int(each.key.value) for each in node.variants]
        plurals = {"one": 1, "other": next(n for n in range(2, 100) if n not in keys)}
        for name in _Variables(self._messages, node.selector).values:
            values = self.values[name] + [plurals.get(key, key) for key in keys]
            self.values[name] = list(dict.fromkeys(values))


def _patterns(message):
    attributes = {each.id.name: each.value for each in message.attributes}
    return ({PLAIN: message.value} if message.value else {}) | attributes


def _play_games():
    """The arguments that each line was given, and the character who said it."""
    with (
        mock.patch.object(Lines, "render", autospec=True, side_effect=Lines.render) as render,
        mock.patch.object(Character, "says", autospec=True, side_effect=Character.says) as says,
    ):
        for game, players, seed in product(_GAMES, (PLAYERS, PLAYERS[:1]), _SEEDS):
            table, rng = Table(game, players, seed), random.Random(seed)
            for turn in range(_MOST_ANSWERS):
                if table.question.kind == "again":
                    break
                if turn % 4 == 3:
                    table.type(rng.choice(_QUESTIONS))
                table.type(rng.choice(table.question.words))
    given = defaultdict(list)
    for line in (call.args[1] for call in render.call_args_list):
        given[line.id].append(line.arguments)
    return given, {call.args[1]: call.args[0] for call in says.call_args_list}


def _texts(id, form, variables, given, defaults):
    """One for each choice of variants, with the arguments from play that fit it best."""
    selectors = {name: values for name, values in variables.items() if values}
    fallback = {name: defaults.get(name, PLAYERS[0]) for name in variables}
    for values in product(*selectors.values()):
        chosen = dict(zip(selectors, values, strict=True))
        played = max(given or [{}], key=lambda each: len(chosen.items() & each.items()))
        yield ENGLISH.lines.render(Line(id, {**fallback, **played, **chosen}), form)
    if form == PLAIN and not selectors:
        # The words that the games turn on: each noise, colour and choice.
        varied = {_lower_case_words(each): each for each in reversed(given)}
        for played in [varied[words] for words in sorted(varied) if words][:3]:
            yield ENGLISH.lines.render(Line(id, {**fallback, **played}))


def _lower_case_words(arguments):
    return tuple(word for word in map(str, arguments.values()) if word.islower())


def _speakers(ids, characters):
    """Dad or a computer. The source names the lines that the played games didn't come to."""
    speakers = {}
    for file in Path(assistant.__file__).parent.rglob("*.py"):
        for who, start, goes_on in _SAYS.findall(file.read_text(encoding="utf-8")):
            found = [id for id in ids if id == start or (goes_on and id.startswith(start))]
            speakers |= dict.fromkeys(found, DAD if "dad" in who else COMPUTER)
    return speakers | {id: DAD if by.name == DAD else COMPUTER for id, by in characters.items()}


def _pitches(characters):
    cast = People(ENGLISH, {}).with_computers(len(ENGLISH.cast["computers"]) // 2)
    return {
        HOST: [1],
        DAD: sorted({by.pitch for by in characters.values() if by.name == DAD}),
        COMPUTER: sorted({cast.character(seat).pitch for seat in range(len(cast.seats))}),
    }


def spoken_lines():
    files = (parse(file.read_text(encoding="utf-8")) for file in ENGLISH.lines.files)
    messages = {e.id.name: e for file in files for e in file.body if isinstance(e, ast.Message)}
    given, characters = _play_games()
    defaults = _DEFAULTS | {n: v for each in given.values() for n, v in each[0].items()}
    speakers, pitches, lines = _speakers(messages, characters), _pitches(characters), {}
    for id, message in messages.items():
        if id.startswith(_NEVER_SPOKEN_ALONE):
            continue
        speaker = speakers.get(id, HOST)
        for form, pattern in _patterns(message).items():
            variables = _Variables(messages, pattern).values
            texts = _texts(id, form, variables, given[id], defaults)
            for text, pitch in product(filter(None, texts), pitches[speaker]):
                name = f"{id}.{form}" if form else id
                lines.setdefault((text, pitch), Spoken(name, text, speaker, pitch))
    return list(lines.values())
