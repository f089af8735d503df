"""A part that fails is restarted, the table is told once, and the log says where it failed."""

import queue
from contextlib import closing
from unittest.mock import Mock

import numpy as np
import pytest

from assistant import faults
from assistant.devices.listening import Listening
from assistant.devices.live_sound import LiveSound
from assistant.devices.playback import Played
from assistant.dialogue.effects import Say
from assistant.dialogue.inputs import Notice
from assistant.hearing.audio import RATE
from assistant.hearing.models import Models, load_sphinx
from assistant.presenting.narration import SoundCue
from testbed.hearing import rooms, voices
from testbed.shipped import ENGLISH, settings, standard_question

pytestmark = pytest.mark.quick


def test_the_log_holds_no_data_and_stays_small(home):
    sealed = "".join(["pol", "ice"])
    for _ in range(400):
        try:
            try:
                {}[sealed]
            except KeyError as error:
                raise ValueError(sealed) from error
        except ValueError as error:
            faults.record("a test", error)
    logged = faults.log_file().read_text()
    assert "KeyError\nwhich led to" in logged and "{}[sealed]" in logged
    assert sealed not in logged
    assert [file.stat().st_size <= faults.MOST_BYTES for file in home.iterdir()] == [True, True]


def test_a_log_that_cannot_be_written_is_no_new_fault(home, capfd):
    home.write_text("a file is in the way")
    faults.record("a test", "report")
    assert capfd.readouterr() == ("", "")


def test_the_narration_goes_on_past_a_missing_cue(room):
    posted = queue.SimpleQueue()
    with closing(LiveSound(settings(), ENGLISH, None, posted.put)) as sound:
        sound.start()
        messages = []
        for ticket, clip in enumerate(
            [SoundCue("gone"), SoundCue("gone"), Say("Yes.", "Yes.", "question")]
        ):
            sound.play(clip, ticket, after_a_pause=False)
            while Played(ticket) not in messages:
                messages.append(posted.get(timeout=30))
    assert [m for m in messages if not isinstance(m, Played)] == [Notice("voice-fault")]
    assert "in cue" in faults.log_file().read_text()


class Table:
    """Says "yes" to a listener whose recogniser fails so many times."""

    def __init__(self, failures, second_opinion=None):
        recogniser, self.news = load_sphinx(ENGLISH), queue.SimpleQueue()
        errors, hear = [ZeroDivisionError] * failures, recogniser.hear

        def failing(*arguments):
            if errors:
                raise errors.pop()
            return hear(*arguments)

        recogniser.hear = failing
        self.listening = Listening(
            lambda decision: self.news.put(decision.phrase.value),
            lambda line, _: self.news.put(line),
            talk_over=True,
        )
        self.listening.use_models(lambda: Models(ENGLISH, recogniser, second_opinion))
        self.ask()

    def ask(self):
        self.listening.ask(standard_question("yes-no", ()))

    def say_yes(self):
        sound = np.pad(rooms.from_seat(voices.say("yes", "rms"), 0), (2 * RATE, RATE // 2))
        for block in rooms.in_blocks(sound + np.random.default_rng(0).normal(0, 5e-4, len(sound))):
            self.listening.hear(block, np.zeros_like(block))
        return self.news.get(timeout=30)

    def close(self):
        self.listening.close()


def test_a_listener_that_fails_is_replaced():
    with closing(Table(failures=1)) as table:
        assert [table.say_yes(), table.say_yes()] == ["listener-fault", "yes"]
    assert "ZeroDivisionError" in faults.log_file().read_text()


def test_it_goes_on_without_a_second_model_that_keeps_failing():
    with closing(Table(0, Mock(on=Mock(side_effect=MemoryError)))) as table:
        assert [table.say_yes() for _ in range(3)] == ["listener-fault", "listener-fault", "yes"]


def test_a_new_model_is_taken_up_with_all_that_was_learnt():
    with closing(Table(0)) as table:
        assert table.say_yes() == "yes"
        listener = table.listening._listener
        table.listening.use_models(lambda: Models(ENGLISH, load_sphinx(ENGLISH)))
        assert table.say_yes() == "yes"
        assert (table.listening._listener, listener.last_id) == (listener, 2)


def test_one_that_keeps_failing_says_so_and_tries_again_at_the_next_question():
    with closing(Table(failures=3)) as table:
        assert [table.say_yes() for _ in range(3)][-1] == "no-hearing"
        table.ask()
        assert [table.say_yes(), table.news.get(timeout=30)] == ["hearing-back", "yes"]


@pytest.mark.parametrize("error", [MemoryError, OSError])
def test_models_that_fail_to_load_are_told(error):
    told = queue.SimpleQueue()
    with closing(Listening(print, lambda line, _: told.put(line), talk_over=True)) as listening:
        listening.use_models(Mock(side_effect=error))
        assert told.get(timeout=30) == "no-hearing"
