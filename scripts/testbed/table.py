"""A host with no equipment, for tests that read as transcripts."""

import random
from functools import cache

from assistant.dialogue import effects as do
from assistant.dialogue.evening import Evening
from assistant.dialogue.host import Host
from assistant.dialogue.inputs import PageOpened, Silence, Typed, Waiting
from assistant.dialogue.lobby import Plan
from assistant.dialogue.memory import Memory
from assistant.language import typed
from assistant.language.phrases import Decision
from assistant.storage.decks.loading import load_deck
from assistant.storage.settings_file import load_settings

THREE = ("Zoe", "Leo", "Priya")
FOUR = (*THREE, "Marvin")
_decks = cache(lambda: {name: load_deck(name) for name in ("family", "grown-ups")})
_defaults = cache(load_settings)


class Table:
    """Settings are given as host__talk="brief". Each method returns what the host says back."""

    def __init__(self, game=None, players=(), seed=1, memory=None, plan=None, deck=None, **changes):
        decks = _decks() | ({"family": deck} if deck else {})
        self.evening = Evening(_defaults(), memory or Memory(), decks, seed, False, can_hear=True)
        for key, value in changes.items():
            self.evening.change(key.replace("__", "."), value, keep=False)
        self.host = Host(self.evening, plan or Plan(game, players))
        self.effects = []
        self.opening = self._take(self.host.open())

    def _take(self, effects):
        self.effects += effects
        self.last = effects
        said = " ".join(effect.text for effect in effects if isinstance(effect, do.Say))
        for effect in effects:
            if isinstance(effect, do.Ask):
                self.host.handle(Waiting(effect.id))
            elif isinstance(effect, do.OpenPage):
                said += " " + self.send(PageOpened("http://table", "http://phones", "1234"))
        return said

    def send(self, happened):
        return self._take(self.host.handle(happened))

    def type(self, line):
        return self.send(Typed(line))

    def say(self, words, verdict="accept"):
        question = self.latest(do.Listen).question
        phrase = typed.exact(words, question.phrases)
        assert phrase, f"the host is not listening for {words!r}"
        return self.send(Decision(question.id, verdict, phrase))

    def mumble(self):
        return self.send(Decision(self.ask.id, "unclear", None))

    def wait(self):
        assert self.ask.patience, "the host would wait for ever"
        return self.send(Silence(self.ask.id))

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
    def asked(self):
        return self.ask.kind, self.ask.player, self.ask.options

    @property
    def scores(self):
        return self.events("scores")[-1]["scores"]

    @property
    def records(self):
        return [record for save in self.all(do.Save) for record in save.records]

    def play_until(self, kind, seed=0):
        """Answers at random, and returns the host's replies."""
        rng, replies = random.Random(seed), []
        while self.ask.kind != kind:
            assert len(replies) < 2000
            replies.append(self.type(rng.choice(self.ask.options)))
        return replies


def at_a_duel(**changes):
    table = Table("pyjamaparty", THREE, **changes)
    table.play_until("noise")
    return table
