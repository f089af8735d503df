"""Whole sentences, through the one interpreter."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.engine.words import Name
from assistant.language.interpreter import Interpreter
from assistant.language.introductions import names_in
from assistant.language.reading import Fit
from testbed import phrases
from testbed.shipped import ENGLISH, standard_question

pytestmark = pytest.mark.quick


NAMES = tuple(map(Name, ("Zoe", "Leo", "Will", "Mary Jane")))


def read(kind, text, **changes):
    question = replace(standard_question(kind, NAMES), **changes)
    reading = Interpreter(question, ENGLISH).read(text, typed=True)
    return None if reading.fit <= Fit.FAINT else reading.gap or reading.phrase.value


@pytest.mark.parametrize(
    ("kind", "text", "meant"),
    [
        ("choice", "she'd have phoned the cops", "police"),
        ("choice", "SHED DEFINATELY JION IN", "join"),
        ("choice", "shut the door, no wait, join in", "join"),
        ("choice", "shut the door no wait join in", "join"),
        ("choice", "join in, not the police", "join"),
        ("choice", "shut it because she'd never call the police", "shut"),
        ("choice", "join in or police, I'll say police", "police"),
        ("choice", "I don't know, maybe police", "police"),
        ("choice", "the last one", "police"),
        ("choice", "neither police nor join in", "denied"),
        ("choice", "she wouldn't shut the door", "denied"),
        ("choice", "I can't decide between police and join in", "question"),
        ("choice", "police or join in", "which"),
        ("choice", "the police came to our school", None),
        ("choice", "did you shut the door?", "question"),
        ("choice", "Leo said police", None),
        ("choice", "I think", "unfinished"),
        ("choice", "Sleepover, bake me a cake", "puzzling"),
        ("choice", "don't stop the game", None),
        ("choice", "no I meant join in", "join"),
        ("noise", "think", "unfinished"),
        ("noise", "blink", None),
        ("noise", "unpause", "resume"),
        ("player", "it will be Leo", "Leo"),
        ("player", "I think it's Will", "Will"),
        ("player", "Zoe hasn't but Mary Jane has", "Mary Jane"),
        ("player", "Leo, sit down", None),
        ("player", "I did", "who"),
        ("die", "not two, one", "1"),
        ("die", "one or two", "which"),
        ("die", "one moment", "wait"),
        ("yes-no", "that's not right", "no"),
        ("yes-no", "okay, no", "no"),
        ("ready", "I don't think we're ready", "denied"),
    ],
)
def test_a_sentence(kind, text, meant):
    assert read(kind, text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("same as Zoe", "shut"),
        ("me too", "join"),
        ("what Leo said", "join"),
        ("same as Will", "which"),
    ],
)
def test_an_answer_that_points_to_another(text, meant):
    assert read("choice", text, earlier=(("Zoe", "shut"), ("Leo", "join"))) == meant


def test_a_secret_cannot_be_given_by_its_place():
    assert read("choice", "the first one", sealed=True) is None


@pytest.mark.parametrize(("file", "least"), [(phrases.SEEN, 0.95), (phrases.UNSEEN, 0.8)])
def test_what_families_type(file, least):
    rows = phrases.read(file)
    meant = Counter(phrases.outcome(row) for row in rows if row.means != "-")
    idle = Counter(phrases.outcome(row) for row in rows if row.means == "-")
    assert meant["right"] >= least * meant.total()
    assert meant["wrong"] <= 0.02 * meant.total()
    assert idle["wrong"] + idle["asked"] <= 0.04 * idle.total()


def test_every_cue_belongs_to_a_phrase_and_finds_its_own_examples():
    cues, grammar, chance = ENGLISH.cues, ENGLISH.grammar, Random(0)
    for topic, key in cues.entries:
        assert key in grammar.templates[topic]
    for key in grammar.templates["command"]:
        for cue in cues.of(("command", key)):
            words = " ".join(cue.pattern.example(chance)).replace("+", "")
            text = words.replace("NAME", "Leo").replace("NEWCOMER", "Ada").replace("ANY", "kazoo")
            assert read("garlic", text) == key, text


@given(st.text(max_size=60), st.sampled_from(["choice", "player", "yes-no"]))
def test_any_text_can_be_read(text, kind):
    question = standard_question(kind, NAMES)
    reading = Interpreter(question, ENGLISH).read(text, typed=True)
    meanings = {"question", *(phrase.value for phrase in question.phrases)}
    assert not reading.phrase or reading.phrase.value in meanings
    assert all(" ".join(name.split()) in " ".join(text.split()) for name in names_in(text, ENGLISH))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Hi, I'm Siobhan", ["Siobhan"]),
        ("hello my name is Mary Jane!", ["Mary Jane"]),
        ("I'm Zoe and this is Leo", ["Zoe", "Leo"]),
        ("Leo here", ["Leo"]),
        ("call me Big Al", ["Big Al"]),
        ("Will, Hope, A", ["Will", "Hope", "A"]),
        ("The Big Cheese", ["The Big Cheese"]),
        *((talk, []) for talk in ("yes", "No", "um", "me", "hello", "we don't want any more")),
    ],
)
def test_the_names_in_an_introduction(text, names):
    assert [name.strip() for name in names_in(text, ENGLISH)] == names
