"""What a computer player notices in a scene, by the words of sights.yaml. Any deck will do."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from assistant.language.language import Language

_INVITES = {
    **dict.fromkeys(("treat", "fun"), "join"),
    **dict.fromkeys(("private", "yuck", "fright"), "shut"),
    **dict.fromkeys(("crime", "danger"), "police"),
}
_LONGEST_ENTRY = 4


@dataclass(frozen=True)
class Sight:
    kind: str
    # As it is said on its own: "A crocodile".
    words: str

    @property
    def invites(self) -> str:
        return _INVITES[self.kind]


def sights(scene: str, language: Language) -> Iterator[Sight]:
    """In the order that they come. "Fake money" is one sight, and not money."""
    known, words, at = _known(language), re.findall(r"[\w'-]+", scene), 0
    while at < len(words):
        runs = (words[at : at + length] for length in range(_LONGEST_ENTRY, 0, -1))
        run = next((run for run in runs if " ".join(run).lower() in known), [])
        if run:
            kind, article = known[" ".join(run).lower()]
            said = article + " ".join(run)
            yield Sight(kind, said[0].upper() + said[1:])
        at += len(run) or 1


def leaning(scene: str, language: Language) -> str:
    """The choice that most of its sights invite. The first breaks a tie."""
    counts = Counter(sight.invites for sight in sights(scene, language))
    return max(counts, key=counts.__getitem__, default="")


@cache
def _known(language: Language) -> dict[str, tuple[str, str]]:
    """Each entry's kind, and the article that is said with it but not looked for."""
    known = {}
    for kind, entries in language.word_lists("sights.yaml").items():
        for entry in entries:
            words = entry.removeprefix("a ").removeprefix("an ")
            known[words] = kind, entry.removesuffix(words)
    return known
