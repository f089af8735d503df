"""A host with no equipment, for tests that read as transcripts."""

import json
import random
from dataclasses import replace

from assistant.dialogue import effects as do
from assistant.dialogue import host
from assistant.dialogue.inputs import Begin, PageOpened, Silence, Typed, Waiting
from assistant.dialogue.state import Plan
from assistant.engine.match import Match
from assistant.engine.words import Decision
from assistant.games import GAMES
from assistant.language.interpreter import Interpreter
from testbed.shipped import first_state

THREE = ("Zoe", "Leo", "Priya")
FOUR = (*THREE, "Marvin")


class Table:
    """Settings are given as host__talk="brief". Each method returns what the host says back."""

    def __init__(self, game=None, players=(), seed=1, memory=None, plan=None, deck=None, **changes):
        # Unless it is the thing under test, the offer of a practice is left to lapse.
        self.practises = changes.pop("practises", False)
        plan = plan or Plan(game, players)
        plan = replace(plan, choices=replace(plan.choices, at_once=changes.pop("at_once", None)))
        self.state = first_state(plan, seed, memory, deck, **changes)
        self.effects = []
        self.opening = self.send(Begin())

    def send(self, happened):
        self.state, effects = host.step(self.state, happened)
        self.effects += effects
        self.last = effects
        said = " ".join(effect.text for effect in effects if isinstance(effect, do.Say))
        for effect in effects:
            if isinstance(effect, do.Ask):
                self.state, _ = host.step(self.state, Waiting(effect.question.id))
            elif isinstance(effect, do.OpenPage):
                invitation = ("http://phones", "1234") if effect.phones else ()
                said += " " + self.send(PageOpened("http://table", *invitation))
        offer = self.state.floor.stack and self.state.floor.current
        if not self.practises and offer and offer.gives_way and offer.question.lapses_after:
            said += " " + self.wait()
        return said

    def type(self, line):
        return self.send(Typed(self.question.id, line))

    def say(self, words, verdict="accept", measured=None):
        question = self.latest(do.Listen).question
        phrase = Interpreter(question, self.state.language).read(words).phrase
        assert phrase, f"the host is not listening for {words!r}"
        return self.send(Decision(question.id, verdict, phrase, None, measured, len(self.effects)))

    def mumble(self):
        return self.send(Decision(self.question.id, "unclear", None))

    def wait(self):
        assert self.ask.patience, "the host would wait for ever"
        return self.send(Silence(self.question.id))

    def on_the_phone(self, phone):
        """What that phone alone was last told or asked."""
        return [each.screen for each in self.all(do.Private) if each.phone == phone][-1]

    def all(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def latest(self, kind):
        return next(effect for effect in reversed(self.effects) if isinstance(effect, kind))

    def events(self, kind):
        return [effect.event for effect in self.all(do.Publish) if effect.event["type"] == kind]

    @property
    def ask(self):
        return self.latest(do.Ask)

    @property
    def question(self):
        return self.ask.question

    @property
    def questions(self):
        return [ask.question for ask in self.all(do.Ask)]

    @property
    def match(self):
        return self.state.play.match

    @property
    def saved(self):
        """The latest game, as it would be read from its file."""
        saves = self.all(do.Save)
        latest = saves[-1].match_id
        records = [record for save in saves if save.match_id == latest for record in save.records]
        return Match.replay(json.loads(json.dumps(records)), GAMES.rules)

    @property
    def asked(self):
        return self.question.kind, self.question.player, self.question.words

    @property
    def scores(self):
        return self.events("scores")[-1]["scores"]

    @property
    def records(self):
        return [record for save in self.all(do.Save) for record in save.records]

    def play_until(self, kind, seed=0):
        """Answers at random, and returns the host's replies. Nobody answers a count, if a noise
        in turn is what is wanted."""
        rng, replies = random.Random(seed), []
        while self.question.kind != kind:
            assert len(replies) < 2000
            lapses = kind == "noise" and self.question.rival
            replies.append(self.wait() if lapses else self.type(rng.choice(self.question.words)))
        return replies


def listened_for(game, players, seed):
    """The questions of a game in turns as the listener gets them, with all that it hears beside."""
    table = Table(game, players, seed, at_once=False)
    table.play_until("again")
    return [listen.question for listen in table.all(do.Listen)]


def at_a_duel(**changes):
    table = Table("pyjamaparty", THREE, **changes)
    table.play_until("noise")
    return table


def hotel(players=THREE, secrets="tell", **changes):
    """In Zoe's room."""
    table = Table("do-not-disturb", players, do_not_disturb__secrets=secrets, **changes)
    table.type("Zoe")
    return table


def play_room(table, **choices):
    """With fingers. Returns the reveal, and what follows it."""
    table.type("ready")
    return [table.type(choices[table.question.player]) for _ in choices][-1]
