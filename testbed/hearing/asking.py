"""Questions that are spoken at the table, and what the host then does."""

from dataclasses import replace
from itertools import cycle

from assistant.dialogue.effects import Listen
from testbed import phrases
from testbed.hearing import scenes, voices
from testbed.hearing.systems import Product

# The host has just asked, and waits this long for a decision.
_ASKED_BEFORE, _PATIENCE = 1.5, 1.5


def spoken(rows, ears, talk, rng, cast=voices.FLITE[:3]):
    """Each row with its outcome, once it is said in a lively room by the next voice of the cast."""
    for situation in dict.fromkeys(row.at for row in rows):
        ours = [row for row in rows if row.at == situation]
        question = phrases.table_at(situation, by_voice=True).latest(Listen).question
        texts = (phrases.at_its_table(row, by_voice=True)[1] for row in ours)
        clips = [(voices.say(text, voice), None) for text, voice in zip(texts, cycle(cast))]
        scene = scenes.in_turn(situation, clips, talk, scenes.LIVELY, rng, pause=3)
        asked = [
            (said.start - _ASKED_BEFORE, replace(question, id=-n))
            for n, said in enumerate(scene.truth)
        ]
        heard = Product(ears)(replace(scene, asked=tuple(asked)))
        for row, said in zip(ours, scene.truth, strict=True):
            table, _, means = phrases.at_its_table(row, by_voice=True)
            table.last = []
            for first in [h for h in heard if said.start < h.at < said.end + _PATIENCE][:1]:
                table.send(replace(first.decision, question_id=question.id))
            yield row, phrases.judged(table, means)
