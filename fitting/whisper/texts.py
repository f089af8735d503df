"""What the synthetic voices say: the table's words, their near misses, and any other talk."""

import re
from functools import cache

from assistant.engine.words import Name
from assistant.games import GAMES
from assistant.language.examples import examples
from assistant.language.sounds import dictionary
from fitting.cast import pick, rhymes
from fitting.sayings import ASIDES, STOCK, lines
from testbed.shipped import ENGLISH, standard_question

_KINDS = ("noise", "choice", "direction", "yes-no", "die", "ready", "roll", "colour", "garlic")
_MOST_WORDS = 9


@cache
def _question(kind):
    return standard_question(kind, [*map(Name, ("Zoe", "Leo", "Anna", "Sam"))])


def _written(words):
    return " ".join(word.text if isinstance(word, Name) else word for word in words)


@cache
def _sentences(kind):
    return [*map(_written, examples(ENGLISH, "answer", _question(kind).answers, [Name("Zoe")]))]


@cache
def _questions():
    folders = (ENGLISH.folder, *(game / "en" for game in GAMES.folders.values()))
    files = (folder / "example-questions.tsv" for folder in folders)
    return [row.split("\t")[-1] for file in files for row in file.read_text("utf-8").splitlines()]


@cache
def _rare_words():
    """Most are names. Without them, a strange name would be written as the nearest common word."""
    return [word.title() for word in re.findall(r"(?m)^([a-z]{4,8}) ", dictionary())]


def some_text(rng):
    """Near misses are as common as answers, or Whisper would learn to hear them as answers."""
    kind = pick(_KINDS, rng)
    question = _question(kind)
    answer = _written(pick(question.answers, rng).words)
    offered = _written(pick(question.options, rng).phrases[0].words).lower()

    def word():
        return pick(ENGLISH.everyday_words, rng)

    def a_run_of(text):
        words = re.findall(r"[A-Za-z']+", text.replace("\u2019", "'"))
        return " ".join(words[rng.integers(len(words)) :][: rng.integers(2, _MOST_WORDS)])

    kinds = (
        (28, word),
        (6, lambda: pick(ENGLISH.first_names, rng)),
        (14, lambda: pick(_rare_words(), rng)),
        (6, lambda: offered),
        (5, lambda: answer),
        (10, lambda: pick(rhymes(pick(offered.split(), rng)) or [word()], rng)),
        (7, lambda: _written(pick(question.phrases, rng).words)),
        (5, lambda: " ".join([answer.split()[0], *(word() for _ in range(rng.integers(1, 3)))])),
        (4, lambda: f"{word()} {word()}"),
        (3, lambda: pick(lines("mentions.txt"), rng).format(answer)),
        (3, lambda: pick(lines("talk.txt"), rng)),
        (5, lambda: pick(ASIDES, rng)),
        (4, lambda: pick(ENGLISH.hearing_hints["withdrawals"], rng)),
        (4, lambda: pick(STOCK, rng).format(offered, _written(pick(question.answers, rng).words))),
        (5, lambda: pick(_sentences(kind), rng)),
        (10, lambda: pick(_questions(), rng)),
        (10, lambda: a_run_of(pick(pick([*ENGLISH.decks.values()], rng), rng))),
    )
    text = pick([make for share, make in kinds for _ in range(share)], rng)()
    return text if 0 < len(text.split()) <= _MOST_WORDS else some_text(rng)
