"""Decides between a question and the answer or command that the same words might be."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.engine.words import QUESTION, Phrase
from assistant.language.reading import Fit, Reading
from assistant.language.sentence import STRANGER, Sentence
from assistant.language.topics import Topic, Topics


def as_a_question(
    sentence: Sentence, rival: Reading, topics: Topics, groups: Sequence[str], about: str | None
) -> Reading | None:
    """None if it is better taken as `rival`. It may be `about` a player."""
    if not (groups and topics.may_ask(sentence)):
        return None
    topic = topics.find(sentence, groups)
    if _stands(rival, sentence, topics, topic):
        return None
    phrase = Phrase(sentence.texts, QUESTION, "command", about)
    strange = sum(w.mark == STRANGER and w.text not in topics.words for w in sentence.words)
    if not topic:
        return Reading(phrase, Fit.FAINT, strange=strange, everyday=True)
    phrase = replace(phrase, detail=topic.name, alias=topic.alias)
    fit = Fit.PARTIAL if strange else Fit.PLAIN
    return Reading(phrase, fit, None, topic.cued, strange, everyday=True, share=topic.share)


def _stands(rival: Reading, said: Sentence, topics: Topics, topic: Topic | None) -> bool:
    if not (meant := rival.phrase):
        return False
    if meant.role != "command":
        # "How about the first one?" is an answer, and "is the first one better?" is not.
        offered = rival.fit == Fit.WHOLE or (rival.fit == Fit.PLAIN and topics.proposes(said))
        return offered or (rival.fit > Fit.FAINT and not topics.opens_as_a_question(said))
    if not topic or (rival.fit >= Fit.PLAIN and meant.value not in topics.commands):
        return rival.fit >= Fit.FAINT
    return rival.fit > Fit.FAINT and rival.cued >= topic.cued
