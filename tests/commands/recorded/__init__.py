"""Typed evenings, kept as text: a line of options, then each typed line and the events after it."""

import io
import json
import tempfile
from contextlib import closing, redirect_stdout
from pathlib import Path

from assistant.app import App, Inbox, Surroundings
from assistant.commands.play import setup_for
from assistant.devices.terminal import Terminal
from assistant.dialogue.inputs import Typed
from assistant.dialogue.memory import Memory
from assistant.dialogue.state import State
from assistant.transcript import Transcript
from testbed.shipped import invocation

EVENINGS = sorted(Path(__file__).parent.glob("*.txt"))


def played_again(evening):
    options, *rest = evening.read_text(encoding="utf-8").splitlines()
    how, inbox, told = invocation(*options.split()), Inbox(), [options]
    with (
        tempfile.NamedTemporaryFile() as events,
        closing(Transcript(Terminal(), Path(events.name), {}, inbox.put)) as transcript,
        redirect_stdout(io.StringIO()),
    ):
        state = State(setup_for(how, None), how.settings, Memory(), can_hear=False)
        app = App(state, Surroundings(inbox, transcript))
        app.begin()
        told += map(as_text, events.readlines())
        for line in (line for line in rest if line.startswith(">")):
            inbox.put(Typed(app.asked.id, line[1:]))
            app.catch_up()
            told += [line, *map(as_text, events.readlines())]
    return told


def as_text(event):
    kind, *values = json.loads(event).values()
    return " ".join([kind, *(json.dumps(value, ensure_ascii=False) for value in values)])
