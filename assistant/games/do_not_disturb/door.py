"""Opens a room's door: the scene, from the deck or the table, and how to answer it."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.engine.chance import number
from assistant.engine.question import Delivery, Question
from assistant.engine.words import line
from assistant.games.do_not_disturb.rules import HotelView
from assistant.presenting.narration import Narration, Read, SoundCue, remark, say, teach
from assistant.presenting.presenter import Presenter

# The line "first-line" has so many in each wording.
_FIRST_LINES = 10


def is_made_up(host: Presenter, view: HotelView) -> bool:
    """A computer can't make one up, and so gets a scene from the deck."""
    by_the_owner = view.teller == "owner" and view.owner in host.people.humans
    return by_the_owner or view.teller == "anyone"


def open_door(host: Presenter, owner: int, view: HotelView) -> Iterator[Narration]:
    name = host.people.called(owner)
    if view.secrets == "tell" and not host.alone:
        yield teach("lesson-without-trust")
    yield from (SoundCue("knock"), say("room", name=name), SoundCue("door"))
    yield from give_scene(host, view)
    # Its reminder would come before the story, or just before the same question.
    if host.is_new("lesson-three-choices") or not (host.alone or is_made_up(host, view)):
        yield teach("lesson-three-choices", name=name)
    if view.secrets != "tell":
        yield teach(f"lesson-{view.secrets}", name=name)
    elif host.alone:
        yield teach("lesson-guessed-in-secret")
    else:
        yield from [teach("lesson-in-silence", name=name)] * host.is_person(owner)
        yield teach("lesson-guess-in-silence", name=name)
        new = host.is_new("lesson-on-fingers")
        # A brief host still says what the next lesson rests on.
        yield from [say("finger-code")] if new else [remark("finger-code")] * (view.round == 0)
        yield teach("lesson-on-fingers", name=name, person=int(host.is_person(owner)))
        yield from [teach("lesson-set-fingers")] * (not new and view.round > 0)


def give_scene(host: Presenter, view: HotelView) -> Iterator[Narration]:
    if scene := host.scene(view):
        yield Read(scene)
    else:
        yield teach("lesson-making-up") if is_made_up(host, view) else say("turn-a-card")


def after_a_story(host: Presenter, ready: Question, view: HotelView) -> Question:
    """One "ready" ends the story and the thinking."""
    assert view.owner is not None
    name = host.people.called(view.owner)
    invitation = () if host.scene(view) else (line(f"story-by-{view.teller}", name=name),)
    asking = (*invitation, line("after-the-story-alone" if host.alone else "after-the-story"))
    hint = line("first-line", n=number(host.table.scenes[:1], view.round) % _FIRST_LINES)
    return replace(ready, lines=asking, delivery=Delivery.STORY, hint=hint)
