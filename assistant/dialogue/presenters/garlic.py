"""Tells a garlic round card by card."""

from assistant.dialogue.people import People
from assistant.dialogue.script import Script
from assistant.games.pyjamaparty import GarlicRound


def tell_garlic_round(told: GarlicRound, script: Script, people: People, *, real_box: bool) -> None:
    def say(id: str, seats: tuple[int, ...]) -> None:
        script.say(id, who=people.listed(seats), n=len(seats))

    if script.manner.bedtime:
        script.say("garlic-whisper")
    script.teach("lesson-garlic")
    script.cue("footsteps")
    last = len(told.trap_doors) - 1
    for card, into_bed in enumerate(told.trap_doors):
        script.cue("trap-door")
        if card == last and not told.caught:
            script.say("all-in-bed")
        elif into_bed:
            say("into-bed", into_bed)
        else:
            script.say("trap-door")
    if told.caught:
        script.cue("dad")
        everyone = len(told.caught) == len(people.seats)
        say("dad-catches-all" if everyone else "dad-catches", told.caught)
        script.teach("lesson-dad")
        if told.rewarded:
            say("rewarded", told.rewarded)
        if told.denied_a_win:
            say("denied", told.denied_a_win)
    if real_box:
        script.say("pawns-home")
    else:
        script.teach("lesson-own-rug")
