"""The questions of the made-up tables."""

from assistant.engine.question import Option, Question
from assistant.engine.words import Name, Phrase
from assistant.language.topics import GENERAL
from fitting.cast import pick, rhymes
from testbed.shipped import ENGLISH, standard_question
from testbed.table import listened_for

_KINDS = ("noise", "noise", "choice", "choice", "direction", "yes-no", "player", "die")
_RARER_KINDS = ("ready", "roll", "colour")
# Their options change with the state of the game, so no sample question is like them.
_PLAYED_KINDS = ("move", "move", "move", "roll", "noise")
# Shares of the tables. The rest have answers that are made up of recorded words.
_SAMPLE = 0.48
_PLAYED = 0.24


def some_question(cast, rng, longest_remark):
    """With the recorded words that are near misses of its answers."""
    names = [str(name) for name in rng.choice(ENGLISH.first_names, 4, False)]
    if (chance := rng.random()) < _SAMPLE:
        kind = pick((*_KINDS, *_KINDS, *_RARER_KINDS), rng)
        return standard_question(kind, [*map(Name, names)]), []
    if chance < _SAMPLE + _PLAYED:
        kind, seed = pick(_PLAYED_KINDS, rng), int(rng.integers(1000))
        played = listened_for("pyjamaparty", tuple(names), seed)
        return pick([question for question in played if question.kind == kind], rng), []
    return _made_up(cast, rng, longest_remark)


def _made_up(cast, rng, longest_remark):
    """Any recorded word can be an answer, and a near miss of another: people then say both."""
    taken = {" ".join(phrase.words) for phrase in ENGLISH.grammar.commands}
    texts = {cast.some_word(rng) for _ in range(rng.integers(2, 6))}
    remarks = [text for text in cast.remarks if len(text.split()) <= longest_remark]
    texts.update(pick(remarks, rng) for _ in range(longest_remark - 2))
    missed = [w for w in sorted({cast.some_word(rng) for _ in range(3)} - texts) if " " not in w]
    texts.update(pick(rhymes(word), rng) for word in missed if rhymes(word))
    answers = [Phrase(tuple(text.split()), text) for text in sorted(texts - taken)]
    options = tuple(Option(phrase.value, phrases=(phrase,)) for phrase in answers)
    beside = (*ENGLISH.grammar.corrections(tuple(answers)), *ENGLISH.grammar.commands)
    return Question("made-up", None, options, also_heard=beside, topics=(GENERAL,)), missed
