"""The `hear` command: a recording through the listener of live play."""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from assistant.commands.equipment import load_models
from assistant.commands.invocation import Invocation
from assistant.dialogue.inputs import Notice
from assistant.engine.question import Delivery, Option, Question
from assistant.engine.words import Name
from assistant.errors import UserError
from assistant.hearing.events import Outcome
from assistant.hearing.listener import Listener
from assistant.hearing.models import Models
from assistant.hearing.trace import explained
from assistant.language.grammar import Grammar
from assistant.language.topics import GENERAL
from assistant.presenting.game import Games
from assistant.presenting.people import People
from assistant.storage.recordings import read_blocks


def run(how: Invocation) -> int:
    def tell(notice: Notice) -> None:
        print(how.text_of(notice), file=sys.stderr)

    names = [*map(People(how.language, how.settings.pronunciations).name, how.names())]
    model = how.checked_model()
    if how.args.prompt == "player" and not names:
        raise UserError("The player prompt needs names: add --players A,B.")
    question = sample_question(how.games, how.language.grammar, how.args.prompt, names)
    hear(how.args.file, question, load_models(how, model, tell), explain=bool(how.args.explain))
    return 0


def hear(path: Path, question: Question, models: Models, *, explain: bool = False) -> None:
    consumed = 0

    def show(outcome: Outcome) -> None:
        # The silence that ends a recording's last utterance is no part of it.
        line = explained(replace(outcome, at=min(outcome.at, consumed)))
        if explain or outcome.decision.phrase:
            plain = {key: line[key] for key in ("at", "verdict", "value")}
            print(json.dumps(line if explain else plain), flush=True)

    listener = Listener(models, trace=show)
    listener.ask(question)
    for block in read_blocks(path):
        consumed += 1
        listener.feed(block)
    listener.finish()


def sample_question(games: Games, grammar: Grammar, kind: str, names: Sequence[Name]) -> Question:
    """A question of one kind as it stands in mid-game, with all that is listening beside it."""
    if kind == "player":
        ways = {name.text: grammar.phrases_for(kind, "name", name.text, name) for name in names}
    else:
        ways = {value: grammar.phrases_for(kind, value) for value in grammar.templates[kind]}
    options = tuple(Option(value, phrases=phrases) for value, phrases in ways.items())
    delivery = games.sample_questions.get(kind, Delivery.WORDS)
    question = Question(kind, None, options, delivery=delivery)
    correctable = delivery is Delivery.WORDS and not question.is_yes_or_no
    repairs = grammar.corrections(question.answers if correctable else ())
    seats = [phrase for name in names for phrase in grammar.about("seat", name.text, name)]
    its_game = [game.name for game in games.values() if kind in game.sample_questions]
    also_heard = (*repairs, *grammar.commands, *seats)
    return replace(question, also_heard=also_heard, topics=(*its_game, GENERAL))
