from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest

from assistant.engine.question import Delivery, Option, Question
from assistant.engine.words import Name, Phrase
from assistant.hearing.evidence import grammar_pass
from assistant.hearing.listener import BLOCK, RATE, Listener
from assistant.language.grammar import NAME_SLOT
from testbed.hearing import rooms, scenes, texts, voices
from testbed.shipped import ENGLISH, standard_question

TABLE = (Name("Leo"), Name("Priya"))
NOISE, CHOICE = (standard_question(kind, TABLE) for kind in ("noise", "choice"))


@pytest.mark.parametrize("topic", ["noise", "choice", "garlic", "direction", "yes-no", "die"])
def test_every_wording_of_an_answer_can_be_said(vosk, taken, topic):
    question = standard_question(topic, TABLE)
    unheard = [
        phrase.words
        for phrase in ENGLISH.grammar.answers(topic)
        if not any(
            taken(vosk, question, " ".join(phrase.words), voice=voice) == [phrase.value]
            for voice in ("rms", "slt", "awb", "kal16")
        )
    ]
    assert unheard == []


def test_every_shipped_word_has_a_spelling(models):
    words = {
        word
        for topic, keys in ENGLISH.grammar.templates.items()
        for key in keys
        for wording in ENGLISH.grammar.wordings(topic, key)
        for word in wording
    } - {NAME_SLOT}
    assert [word for word in words if not models.recogniser.spellings(word)] == []


@pytest.mark.parametrize(
    ("question", "text", "value", "role"),
    [
        (NOISE, "um, splash", "splash", "answer"),
        (CHOICE, "I say shut the door", "shut", "answer"),
        (NOISE, "no, splash", "splash", "correction"),
        (NOISE, "whose turn is it", "whose-turn", "command"),
        (NOISE, "repeat", "repeat", "command"),
        (NOISE, "Leo is leaving", "leave", "command"),
    ],
)
def test_padding_corrections_and_commands(vosk, decisions, question, text, value, role):
    (decision,) = decisions(vosk, question, text)
    assert (decision.verdict, decision.phrase.value, decision.phrase.role) == (
        "accept",
        value,
        role,
    )


@pytest.mark.parametrize("text", ["I'd never call the police", "Did you shut the door last night?"])
def test_a_sentence_that_only_contains_an_answer_is_no_answer(vosk, decisions, text):
    assert [d for d in decisions(vosk, CHOICE, text) if d.phrase] == []


@pytest.mark.parametrize("text", ["crash", "window"])
def test_a_lone_word_that_is_no_answer_gets_a_question(vosk, decisions, text):
    assert [d.verdict for d in decisions(vosk, NOISE, text)] in (["confirm"], ["unclear"])


def test_a_question_may_open_in_mid_word(vosk, spoken):
    listener, heard = Listener(vosk), []
    listener.ask(Question("", None, (), id=1, also_heard=ENGLISH.grammar.commands))
    for count, block in enumerate(spoken("splash")):
        if count == 65:
            listener.ask(replace(NOISE, id=2))
        heard += listener.feed(block)
    assert [(d.question_id, d.phrase.value) for d in heard] == [(2, "splash")]


def test_one_utterance_answers_one_question(vosk, spoken):
    listener, heard = Listener(vosk), []
    for block in spoken("clink, clink"):
        listener.ask(replace(NOISE, id=len(heard)))
        heard += listener.feed(block)
    assert len(heard) == 1


def in_a_row(vosk, *said, gap, asked=(CHOICE,)):
    """What is taken when every answer opens a new question, as it does round a table."""
    clips = [(voices.say(text, "rms"), None) for text in said]
    talk = [voices.say(texts.TALK[4])]
    scene = scenes.in_turn("choice", clips, talk, 40, np.random.default_rng(0), pause=gap)
    listener, heard = Listener(vosk), []
    for block in rooms.in_blocks(scene.sound):
        listener.ask(replace(asked[len(heard) % len(asked)], id=len(heard)))
        heard += [d.phrase.value for d in listener.feed(block) if d.verdict == "accept"]
    return heard


def test_the_rest_of_a_slow_answer_does_not_land_on_the_next_question(vosk):
    assert in_a_row(vosk, "disturb", "and", "join", "in", gap=0.8) == ["join"]


def test_nor_does_the_rest_of_one_that_ends_a_sentence(vosk):
    said = "I bet that she would disturb", "and", "join", "in"
    assert in_a_row(vosk, *said, gap=0.8) == ["join"]


@pytest.mark.parametrize(("then", "value"), [("police", "police"), ("shut the door", "shut")])
def test_the_next_player_may_answer_on_the_heels_of_a_short_form(vosk, then, value):
    assert in_a_row(vosk, "shut", then, gap=0.8) == ["shut", value]


@pytest.mark.parametrize("between", ["ha ha ha ha ha ha", "what a lovely evening"])
def test_a_laugh_or_a_remark_ends_a_short_form(vosk, between):
    assert in_a_row(vosk, "shut", between, "police", gap=0.8) == ["shut", "police"]


def test_a_chuckle_does_not_swallow_the_answer_to_another_kind_of_question(vosk):
    heard = in_a_row(vosk, "shut", "ha", "splash", gap=0.8, asked=(CHOICE, NOISE))
    assert heard == ["shut", "splash"]


@pytest.mark.parametrize("question", [None, Question("", None, ())])
def test_with_nothing_to_hear_it_hears_nothing(models, decisions, question):
    assert decisions(models, question, "splash") == []


def offering(phrases, delivery):
    options = tuple(Option(phrase.value, phrases=(phrase,)) for phrase in phrases)
    return Question("", None, options, delivery=delivery)


def test_letters_come_as_one_decision(vosk, decisions):
    question = offering(ENGLISH.grammar.answers("letter"), Delivery.LETTERS)
    (decision,) = decisions(vosk, question, "lima, echo, oscar")
    assert decision.phrase.value == "leo"


def test_the_lobby_offers_its_best_guess_at_a_name(vosk, decisions):
    names = [Name(text) for text in ("Anna", "Hannah", "Marvin", "Martin", "Oliver", "Olivia")]
    question = offering((Phrase((name,), name.text) for name in names), Delivery.NEW_NAME)
    assert [d.phrase.value for d in decisions(vosk, question, "Oliver")] == ["Oliver"]


def test_a_listener_that_is_behind_waits_for_the_end_and_still_hears(vosk, spoken):
    def heard(behind):
        listener = Listener(vosk)
        listener.ask(NOISE)
        fed = enumerate(listener.feed(block, behind=behind) for block in spoken("splash"))
        return next((at, decided[0].phrase.value) for at, decided in fed if decided)

    (soon, first), (later, second) = heard(False), heard(True)
    assert first == second == "splash"
    assert later > soon


def test_a_broken_block_does_not_deafen_it(vosk, spoken):
    listener = Listener(vosk)
    listener.ask(NOISE)
    sound = [np.full(BLOCK, np.nan, np.float32), *spoken("splash")]
    assert [d.phrase.value for block in sound for d in listener.feed(block)] == ["splash"]


def test_an_error_of_whispers_is_not_lost_when_the_recogniser_finds_nothing(
    vosk, spoken, monkeypatch
):
    monkeypatch.setattr(vosk.recogniser, "transcribe", lambda *_: [])
    monkeypatch.setattr(grammar_pass, "candidates", lambda *_: ([], ()))
    monkeypatch.setattr(vosk.second_opinion.whisper, "encode", Mock(side_effect=MemoryError))
    listener = Listener(vosk)
    listener.ask(NOISE)
    with pytest.raises(MemoryError):
        for block in spoken("splash"):
            listener.feed(block)


def test_a_word_that_can_do_no_harm_is_taken_between_remarks(vosk, speakers, rng):
    listener = Listener(vosk)
    listener.ask(replace(standard_question("roll", scenes.PLAYERS), lenient=True))

    def taken(*said):
        scene = scenes.in_turn("roll", [(s, None) for s in said], speakers.talk, 20, rng, pause=0.5)
        heard = (d for block in rooms.in_blocks(scene.sound) for d in listener.feed(block))
        return [d.phrase.value for d in heard if d.verdict == "accept"]

    remarks = [rooms.snatch(speakers.talk, 2 * RATE, rng) for _ in range(5)]
    assert "roll" not in taken(*remarks[:2], voices.say("undo", "rms"))
    assert taken(remarks[0], voices.say("take that back", "rms")) == ["undo"]
    for voice, remark in zip(voices.FLITE, remarks[2:], strict=False):
        assert taken(voices.say("roll", voice, 1.1), remark) == ["roll"]
