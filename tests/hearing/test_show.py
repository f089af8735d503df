"""What the listener measures for the show: performances, a practice, and a lull in the talk."""

from dataclasses import replace

import numpy as np
import pytest
import soxr

from assistant.dialogue.effects import Listen
from assistant.dialogue.inputs import Typed
from assistant.dialogue.state import Plan
from assistant.engine.question import Delivery
from assistant.hearing.audio import RATE, blocks
from assistant.hearing.listener import Listener
from assistant.presenting.narration import Interval
from assistant.speech import samples
from testbed import flite
from testbed.hearing import rooms, texts, voices
from testbed.running import BRISK_WORDS_PER_MINUTE
from testbed.shipped import standard_question
from testbed.simulated import simulated
from testbed.table import THREE, Table

NOISE = standard_question("noise", ())


def hear(listener, clip, decibels=0):
    said = rooms.from_seat(clip, 0) * rooms.decibels(decibels)
    sound = np.pad(said, (2 * RATE, 3 * RATE // 2))
    sound += np.random.default_rng(0).normal(0, 5e-4, len(sound))
    return [decision for block in rooms.in_blocks(sound) for decision in listener.feed(block)]


def drawn_out(clip, seconds):
    """Its loudest tenth of a second is held for that long."""
    middle = np.convolve(clip**2, np.ones(RATE // 10), "same").argmax()
    start, end = middle - RATE // 20, middle + RATE // 20
    vowel = samples.change_speed(soxr.resample(clip[start:end], RATE, samples.RATE), 0.1 / seconds)
    held = soxr.resample(vowel[: round(0.8 * len(vowel))], samples.RATE, RATE)
    return np.concatenate([clip[:start], held, clip[end:]])


@pytest.mark.parametrize("voice", ["slt", "rms"])
def test_loudness_and_length_are_measured(vosk, voice):
    listener, word = Listener(vosk), voices.say("splash", voice)
    listener.ask(NOISE)
    (usual,), (mighty,) = hear(listener, word), hear(listener, word, 9)
    (long,), (padded,) = (
        hear(listener, drawn_out(word, 1.2)),
        hear(listener, voices.say("I think splash", voice)),
    )
    assert {(each.verdict, each.phrase.value) for each in (usual, mighty, long, padded)} == {
        ("accept", "splash")
    }
    assert mighty.measured.decibels - usual.measured.decibels == pytest.approx(9, abs=1)
    assert usual.measured.seconds < 0.6 < long.measured.seconds
    assert not padded.measured or padded.measured.seconds < 0.6


def test_a_practice_gets_this_tables_way_of_saying_it_believed_more(vosk, vosk_alone, spoken):
    drill = replace(
        NOISE, options=NOISE.options[1:2], unlisted=NOISE.options[::2], delivery=Delivery.PRACTICE
    )

    def odds(*questions, then):
        outcomes = []
        listener = Listener(vosk_alone, trace=outcomes.append)
        for number, question in enumerate(questions):
            listener.use(then if question is NOISE else vosk_alone)
            listener.ask(replace(question, id=number))
            for block in spoken("um"):
                listener.feed(block)
        chance = sum(
            p for c, p in outcomes[-1].guess.chances if c.phrase and c.phrase.value == "oomph"
        )
        return chance / (1 - chance)

    # A download may bring a better model after the practice.
    for models in (vosk_alone, vosk):
        assert odds(drill, NOISE, then=models) > 1.5 * odds(NOISE, then=models)


@pytest.mark.parametrize(
    ("said", "least", "most"),
    [((), 3.5, 4.5), (texts.TALK[:4], 2, 3.2), ((*texts.TALK[5:7], "next room"), 0, 1)],
)
def test_the_host_keeps_quiet_until_the_talk_is_over(said, least, most, capsys):
    plan = Plan("do-not-disturb", ["Zoe", "Leo", "Priya"])
    with simulated(plan, voice__words_per_minute=BRISK_WORDS_PER_MINUTE) as (app, room):

        def until(done):
            for _ in range(blocks(60)):
                room.tick()
                app.catch_up()
                if done():
                    return room.seconds()
            pytest.fail(capsys.readouterr().out)

        app.begin()
        for line in ("Zoe", "ready", "join", "join", "shut"):
            app._handle(Typed(app.state.floor.current.question.id, line))
        quiet_from = until(lambda: isinstance(app._playback._playing, Interval))
        records = app.state.play.match.records
        for turn, words in enumerate(said):
            room.speak(np.pad(flite.speak("", words, turn), (RATE, 0)))
            quiet_from = until(lambda: not room.someone_is_speaking)
            assert words == "next room" or isinstance(app._playback._playing, Interval)
        waited = until(lambda: not isinstance(app._playback._playing, Interval)) - quiet_from
        assert least <= waited <= most
        until(lambda: app.asked)
        assert (app.asked.player, app.state.play.match.records) == ("Leo", records)
    assert capsys.readouterr().out.count(app.state.play.match.scenes[1]) == 1


def at_a_story(vosk):
    table = Table("do-not-disturb", THREE, do_not_disturb__made_up=True)
    table.type("Zoe")
    listener = Listener(vosk)
    listener.ask(table.latest(Listen).question)
    return listener


def test_nothing_in_a_story_is_an_answer_until_ready(vosk):
    listener = at_a_story(vosk)
    said = ["Help!", "Call the police", "He's getting ready for bed", "Ready"]
    heard = [[d.phrase.value for d in hear(listener, voices.say(text, "rms"))] for text in said]
    assert heard == [[], [], [], ["ready"]]


@pytest.mark.parametrize(("said", "gap"), [([], None), (["There is a goat"], "unfinished")])
def test_a_long_silence_tells_whether_the_story_had_begun(vosk, said, gap):
    listener = at_a_story(vosk)
    for text in said:
        hear(listener, voices.say(text))
    quiet = np.random.default_rng(0).normal(0, 5e-4, 15 * RATE)
    heard = [decision for block in rooms.in_blocks(quiet) for decision in listener.feed(block)]
    assert [(decision.verdict, decision.gap) for decision in heard] == [("lull", gap)]
