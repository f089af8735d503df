"""How much less often than the judge's fit supposes a phrase is said at this very question."""

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Name, Phrase
from assistant.language.language import Language
from assistant.language.sounds import Phones, pronounce, unlikeness

_NOT_OFFERED, _LIKE_AN_ANSWER = 0.3, 0.1
# As "rules" is to "roll", and "pause" to "Paul".
_ALIKE = 0.4


def rare_phrases(question: Question, language: Language) -> dict[Phrase, float]:
    """What each one's odds are multiplied by."""
    if question.delivery is not Delivery.WORDS:
        return {}
    # People often answer "Was that clink?" with "splash".
    unlisted = () if question.is_yes_or_no else question.unlisted
    answers = [way for phrase in question.answers for way in _as_one_word(phrase, language)]
    commands = (phrase for phrase in question.also_heard if phrase.role == "command")
    return {
        **{phrase: _NOT_OFFERED for option in unlisted for phrase in option.phrases},
        **{
            phrase: _LIKE_AN_ANSWER
            for phrase in commands
            for way in _as_one_word(phrase, language)
            if any(unlikeness(way, answer) < _ALIKE for answer in answers)
        },
    }


def _as_one_word(phrase: Phrase, language: Language) -> list[Phones]:
    word, *more = phrase.words
    if more:
        return []
    ways = language.names.pronunciations(word) if isinstance(word, Name) else pronounce(word)
    return list(ways[:1])
