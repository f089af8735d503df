"""Lets synthetic players answer the host aloud, until they have nothing more to say."""

from collections.abc import Callable
from dataclasses import replace

from assistant.app import App
from assistant.commands.demo.room import SimulatedRoom
from assistant.devices.terminal import print_line
from assistant.engine.question import Question
from assistant.speech.samples import Samples

# What a player says to a question, or None to stop.
Answer = Callable[[Question], str | None]
# A player's name, their words, and how often they have spoken; at the listener's rate.
Voices = Callable[[str, str, int], Samples]

_THINKING_SECONDS = 0.4
_SECONDS_BEFORE_SAYING_IT_AGAIN = 4
# Seconds between two who speak at once.
_OUT_OF_STEP = 0.15


def play_aloud(
    app: App,
    room: SimulatedRoom,
    answer: Answer,
    voices: Voices,
    record: Callable[[Samples], object] = lambda block: None,
    longest_seconds: float = 3600,
) -> bool:
    """False if the time ran out first."""
    app.begin()
    asked: Question | None = None
    speak_at, spoken = 0.0, 0
    while not app.over and room.seconds() < longest_seconds:
        record(room.tick())
        app.catch_up()
        if app.asked is not asked:
            asked, speak_at = app.asked, room.seconds() + _THINKING_SECONDS
        if asked and room.seconds() >= speak_at and not room.someone_is_speaking:
            said = {player: answer(replace(asked, player=player)) for player in _speakers(asked)}
            if None in said.values():
                return True
            print_line("".join(f"    {who or 'Someone'}: {words}" for who, words in said.items()))
            for turn, (player, words) in enumerate(said.items()):
                spoken += 1
                room.speak(voices(player or "Someone", str(words), spoken), turn * _OUT_OF_STEP)
            speak_at = room.seconds() + _SECONDS_BEFORE_SAYING_IT_AGAIN
    return app.over


def _speakers(question: Question) -> list[str | None]:
    return [question.player, question.rival] if question.rival else [question.player]
