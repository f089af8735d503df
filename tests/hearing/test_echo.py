import numpy as np
import pytest
from scipy.interpolate import CubicSpline

from assistant.hearing.audio import RATE, blocks
from assistant.hearing.front.echo import EchoCanceller
from assistant.hearing.listener import Listener
from testbed.hearing import voices
from testbed.hearing.rooms import Loudspeaker, add, decibels, in_blocks
from testbed.hearing.scenes import Scene
from testbed.hearing.scoring import Tally
from testbed.hearing.systems import Product
from testbed.hearing.talking_over import DEFAULT_VOICE, QUESTIONS, questions
from testbed.shipped import standard_question

ROOM = Loudspeaker(0.12, drift=100).echo


def delayed(played, seconds=0.06):
    return np.pad(played, (round(seconds * RATE), 0))[: len(played)]


def changing(before, after):
    def echo(played):
        # In the middle of a word.
        sounding = np.flatnonzero(played)
        at = sounding[len(sounding) * 6 // 10]
        return np.concatenate([before(played)[:at], after(played)[at:]])

    return echo


def overdriven(played):
    """No linear filter can follow a rattle like this."""
    return ROOM(played) * np.random.default_rng(0).uniform(-0.6, 2, len(played))


def two_loudspeakers(played):
    return ROOM(played) + 0.3 * Loudspeaker(1.2, wander=0.002).echo(played)


ECHOES = [
    pytest.param(two_loudspeakers, id="two loudspeakers"),
    pytest.param(delayed, id="exact copy"),
    pytest.param(Loudspeaker(0.02, drift=-150).echo, id="near"),
    pytest.param(Loudspeaker(0.6, drift=50, drive=2).echo, id="wireless"),
    pytest.param(Loudspeaker(1.3, drift=80).echo, id="television"),
    pytest.param(Loudspeaker(3.0).echo, id="three seconds late"),
    pytest.param(Loudspeaker(0.1, wander=0.002).echo, id="wandering"),
    pytest.param(Loudspeaker(1.5, wander=0.01, drive=2).echo, id="late and wandering"),
    pytest.param(Loudspeaker(2.8, wander=0.005).echo, id="very late and wandering"),
    pytest.param(changing(ROOM, Loudspeaker(2.0).echo), id="moved to the television"),
    pytest.param(
        changing(np.zeros_like, Loudspeaker(1.0, wander=0.01).echo), id="headphones pulled out"
    ),
    pytest.param(changing(delayed, lambda played: delayed(played, 0.2)), id="delay jumps"),
    pytest.param(changing(np.zeros_like, ROOM), id="unmuted"),
    pytest.param(changing(ROOM, lambda played: 4 * ROOM(played)), id="turned up"),
]


@pytest.mark.parametrize("echo", ECHOES)
def test_the_host_never_answers_itself(vosk, speakers, rng, echo):
    assert Product(vosk)(questions(speakers, "noise", 4, echo, rng, host=DEFAULT_VOICE)) == []


@pytest.mark.parametrize("echo", ECHOES[::6])
def test_nor_does_it_in_the_systems_voice(vosk, speakers, rng, echo):
    assert Product(vosk)(questions(speakers, "noise", 4, echo, rng, host=None)) == []


@pytest.mark.parametrize(
    ("echo", "delay"),
    [
        pytest.param(delayed, 0.06, id="exact copy"),
        pytest.param(Loudspeaker(1.5, wander=0.01, drive=2).echo, 1.5, id="late and wandering"),
        pytest.param(two_loudspeakers, 1.2, id="two loudspeakers"),
    ],
)
def test_a_voice_with_the_hosts_own_pitch_is_heard(vosk, speakers, rng, echo, delay):
    """A woman's, and a child's."""
    clips = [(voices.say(word, "slt", speed), word) for word in ("yes", "no") for speed in (1, 1.2)]
    how = {"answer": "end", "wait": delay + 0.4, "clips": clips, "host": DEFAULT_VOICE}
    scene = questions(speakers, "yes-no", 4, echo, rng, **how)
    tally = Tally().add(scene.truth, Product(vosk)(scene))
    assert (tally.outcomes, tally.unprompted) == ({"right": 4}, {})


def test_that_voice_may_repeat_the_hosts_last_word(vosk):
    opening = np.pad(voices.say(" ".join(QUESTIONS["choice"])), (0, 4 * RATE))
    asking, answer = voices.say("Zoe, say splash."), voices.say("splash", "slt", 1.06)
    turn = np.pad(asking, (0, 5 * RATE // 2))
    played, said = (
        0.1 * np.concatenate([opening, turn, turn]),
        np.zeros(len(opening) + 2 * len(turn)),
    )
    for start in (len(opening), len(opening) + len(turn)):
        add(said, 0.1 * answer, (start + len(asking)) / RATE + 0.5)
    heard = Product(vosk)(Scene("noise", said + delayed(played), [], played))
    assert [(each.verdict, each.value) for each in heard] == [("accept", "splash")] * 2


def test_nor_when_a_clean_path_creeps_out_of_step(vosk, speakers, rng):
    """As through a sound server's loopback: cancelling is nearly perfect, and then it slips."""

    def creeping(played):
        now = np.arange(len(played))
        then = np.cumsum(1 + 2e-5 * np.sign(np.sin(now / RATE))) - 2600
        return CubicSpline(now, played)(np.maximum(then, 0))

    assert Product(vosk)(questions(speakers, "choice", 14, creeping, rng)) == []


def test_nor_when_the_delay_jumps_in_its_last_word(vosk, speakers, rng):
    def underrun(played):
        at = np.flatnonzero(played)[-1] - round(0.15 * RATE)
        return np.concatenate([delayed(played)[:at], delayed(played, 0.068)[at:]])

    assert Product(vosk)(questions(speakers, "choice", 7, underrun, rng)) == []


def test_what_was_played_while_it_was_not_listening_is_no_answer(vosk, spoken):
    listener = Listener(vosk)
    listener.ask(standard_question("noise", ()))
    listener.front_end.missed_the_host()
    late_echo, pause, answer = spoken("splash"), spoken("well"), spoken("clink")
    heard = [d for block in (*late_echo, *pause, *answer) for d in listener.feed(block)]
    assert [d.phrase.value for d in heard if d.phrase] == ["clink"]


@pytest.mark.parametrize(("player_db", "all_echo"), [(-40, True), (-9, False)])
def test_what_cancelling_leaves_is_told_from_a_soft_voice(player_db, all_echo):
    played = 0.1 * np.tile(voices.say(QUESTIONS["choice"][0], "en-us"), 3)[: 6 * RATE]
    microphone, player = delayed(played), voices.say("splash", "slt")[: RATE // 2]
    microphone[-len(player) :] += 0.1 * player * decibels(player_db)
    canceller = EchoCanceller()
    for heard, sent in zip(in_blocks(microphone), in_blocks(played), strict=True):
        canceller.cancel(heard, sent, floor=1e-8)
    assert canceller.was_all_echo(blocks(0.4), ago=blocks(0.08)) == all_echo


def test_talk_over_the_host_is_not_taken_for_more_echo(rng):
    played = 0.1 * np.tile(voices.say(QUESTIONS["choice"][0], "en-us"), 4)[: 12 * RATE]
    echo = ROOM(played) + rng.normal(0, 1e-4, len(played))
    # Half of every second, once the filter has a hold.
    remark = np.pad(voices.say("splash", "slt"), (0, RATE))[:RATE] * echo.std()
    talk = np.concatenate([np.zeros(5 * RATE), np.tile(remark, 7)])

    def left_over(microphone):
        canceller, pairs = EchoCanceller(), zip(*map(in_blocks, (microphone, played)), strict=True)
        return np.median([canceller.cancel(*pair, floor=1e-8)[1] for pair in pairs][-blocks(3) :])

    assert left_over(echo + talk) < 15 * left_over(echo)


@pytest.mark.parametrize("echo", [ROOM, np.zeros_like, Loudspeaker(1.3).echo])
def test_an_answer_counts_over_the_host(vosk, speakers, rng, echo):
    scene = questions(speakers, "yes-no", 8, echo, rng, answer="during")
    tally = Tally().add(scene.truth, Product(vosk)(scene))
    assert tally.outcomes["right"] >= 7
    assert not tally.unprompted


@pytest.mark.parametrize(("when", "verdicts"), [("during", set()), ("end", {"unclear"})])
def test_a_stray_word_does_not_stop_the_question(vosk, speakers, rng, monkeypatch, when, verdicts):
    monkeypatch.setitem(QUESTIONS, "noise", QUESTIONS["noise"][:1])
    stray = [(voices.say("happy", "rms"), None)]
    scene = questions(speakers, "noise", 3, ROOM, rng, answer=when, clips=stray)
    assert {heard.verdict for heard in Product(vosk)(scene)} == verdicts


@pytest.mark.parametrize("talk_over", [True, False])
def test_an_answer_just_as_the_question_ends_is_not_lost(vosk, speakers, rng, talk_over):
    scene = questions(speakers, "yes-no", 5, ROOM, rng, answer="end", above=0)
    heard = Product(vosk, talk_over=talk_over)(scene)
    assert Tally().add(scene.truth, heard).outcomes == {"right": 5}


def test_without_talking_over_an_answer_must_wait(vosk, speakers, rng):
    scene = questions(speakers, "yes-no", 4, ROOM, rng, answer="during")
    heard = Product(vosk, talk_over=False)(scene)
    assert all(not scene.played[round(h.at * RATE) - 1] for h in heard)
    assert len(heard) < len(Product(vosk)(scene))


def test_it_listens_between_sentences_once_cancelling_fails(vosk, speakers, rng):
    scene, product = questions(speakers, "yes-no", 8, overdriven, rng, answer="end"), Product(vosk)
    tally = Tally().add(scene.truth, product(scene))
    assert not product.listener.front_end.talking_over
    assert tally.outcomes["right"] >= 6
    assert not tally.outcomes["wrong"]
    assert not tally.unprompted
