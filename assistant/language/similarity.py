"""How like each topic's examples a question is, by TF-IDF over words and pairs of words."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

Vector = Mapping[str, float]

_ENDING = re.compile(r"(?<=...)(ing|ed|es|s|e)$")
_WEIGHT_OF_A_PAIR = 0.6


class Similarity:
    def __init__(self, examples: Iterable[tuple[str, Sequence[str]]]) -> None:
        """Each example is a topic, and the words of a question on it."""
        labelled = [(topic, _terms(words)) for topic, words in examples]
        self._topics = [topic for topic, _ in labelled]
        counts = Counter(term for _, terms in labelled for term in terms)
        self._weights = {
            term: math.log(len(labelled) / (count + 1)) * (_WEIGHT_OF_A_PAIR if " " in term else 1)
            for term, count in counts.items()
        }
        sums: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._examples_with: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, (topic, terms) in enumerate(labelled):
            for term, weight in self._vector(terms).items():
                sums[topic][term] += weight
                self._examples_with[term].append((number, weight))
        self._centroids = {topic: _unit(vector) for topic, vector in sums.items()}

    def to_topics(self, words: Sequence[str]) -> dict[str, float]:
        """The mean of two cosines: to the topic's nearest example, and to its centroid."""
        vector = self._vector(_terms(words))
        cosines: dict[int, float] = defaultdict(float)
        for term, weight in vector.items():
            for number, theirs in self._examples_with.get(term, ()):
                cosines[number] += weight * theirs
        nearest = {self._topics[n]: cosines[n] for n in sorted(cosines, key=cosines.__getitem__)}
        return {
            topic: (nearest.get(topic, 0) + _dot(vector, centroid)) / 2
            for topic, centroid in self._centroids.items()
        }

    def _vector(self, terms: Iterable[str]) -> Vector:
        """A word that no example has is the rarest, and makes the question less like them all."""
        rarest = math.log(len(self._topics))
        return _unit({term: self._weights.get(term, rarest * (" " not in term)) for term in terms})


def _terms(words: Sequence[str]) -> list[str]:
    stems = [_ENDING.sub("", word) for word in words]
    return list(dict.fromkeys([*stems, *map(" ".join, pairwise(["^", *stems]))]))


def _unit(vector: Vector) -> Vector:
    length = math.hypot(*vector.values())
    return {term: weight / length for term, weight in vector.items()}


def _dot(short: Vector, long: Vector) -> float:
    return sum(weight * long.get(term, 0) for term, weight in short.items())
