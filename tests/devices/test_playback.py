"""What happens to narration that is cut into."""

import pytest

from assistant.devices.playback import Playback, Played
from assistant.dialogue.effects import Ask, Continue, Hush, Say
from assistant.engine.question import Question

pytestmark = pytest.mark.quick


class Loudspeaker:
    def __init__(self):
        self.playback = Playback(self, self.reached)
        self.playing, self.finished = None, []

    def reached(self, effect):
        if isinstance(effect, Say):
            print(effect.text)
        else:
            self.finished.append(effect.question.kind)

    def play(self, clip, ticket, *, after_a_pause):
        self.playing = clip.text, ticket

    def hush(self):
        self.playing = None

    def run(self):
        while self.playing:
            (text, ticket), self.playing = self.playing, None
            self.finished.append(text)
            self.playback.played(Played(ticket))
        return self.finished


def say(text, kind="fact"):
    return Say(text, text, kind)


QUESTION = [say("Who?", "question"), Ask(Question("asked", None, ()), False, None)]


@pytest.fixture
def speaking(capsys):
    loudspeaker = Loudspeaker()
    loudspeaker.playback.perform([say("Dad!"), say("A rule.", "lesson"), say("Caught."), *QUESTION])
    return loudspeaker


def test_a_command_loses_none_of_the_story(speaking, capsys):
    speaking.playback.perform([Hush(hold=True), say("Louder."), Continue(), *QUESTION])
    assert speaking.run() == ["Louder.", "Dad!", "A rule.", "Caught.", "Who?", "asked"]
    assert capsys.readouterr().out.count("Dad!") == 1


def test_skip_drops_the_lesson_alone(speaking):
    speaking.playback.perform([Hush(hold=True), Continue(skipping_lessons=True), *QUESTION])
    assert speaking.run() == ["Dad!", "Caught.", "Who?", "asked"]


def test_skip_cuts_short_the_sentence_that_is_being_read(speaking):
    skip = Continue(skipping_lessons=True, skipping_line=True)
    speaking.playback.perform([Hush(hold=True), skip, *QUESTION])
    assert speaking.run() == ["Caught.", "Who?", "asked"]


def test_an_answer_stops_the_voice_and_leaves_the_transcript_whole(speaking, capsys):
    late = Played(speaking.playing[1])
    speaking.playback.perform([Hush(hold=False), say("Splash."), say("Next.")])
    speaking.playback.played(late)
    assert speaking.run() == ["Splash.", "Next."]
    assert capsys.readouterr().out == "Dad!\nA rule.\nCaught.\nWho?\nSplash.\nNext.\n"


def test_it_is_narrating_until_the_question_starts(speaking):
    """Secret keys are ignored until then."""
    narrating = []
    while speaking.playing:
        narrating.append(speaking.playback.narrating)
        ticket, speaking.playing = speaking.playing[1], None
        speaking.playback.played(Played(ticket))
    assert narrating == [True, True, True, False]
