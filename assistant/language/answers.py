"""Which answer a sentence settles on, once it is cut into cues and glue.

It follows denials ("not the police"), changes of mind ("shut it, no wait, join in"), dithering
("oomph or splash") and reasons ("because she's shy").
"""

from collections.abc import Sequence
from dataclasses import replace

from assistant.engine.words import Phrase
from assistant.language.reading import Fit, Piece, Reading
from assistant.language.sentence import PLAYER, Sentence

_MOST_STRANGE = 3
_MOST_WORDS_A_CUED_WORD = 4


def settle(sentence: Sentence, cut: Sequence[Piece]) -> Reading:
    cues = [piece for piece in cut if piece.kind == "cue"]
    if not cues:
        return Reading()
    claim = _without_reasons(cut)
    standing, last_word = _still_standing(sentence, claim)
    strange = sum(piece.kind == "strange" for piece in cut)
    weak = all(piece.weak for piece in standing or cues)
    fit = _fit(sentence, cut, claim, (standing or cues)[-1])
    if weak and (fit < Fit.PLAIN or any(piece.kind == "doubt" for piece in cut)):
        return Reading()
    reading = Reading(None, fit, None, sum(map(len, standing or cues)), strange, everyday=weak)
    if not standing:
        return replace(reading, gap="unfinished" if cut[-1].kind == "retraction" else "denied")
    agreed = _agreed(standing)
    if not agreed and last_word != "either" and not weak:
        agreed = _agreed([piece for piece in standing if not piece.weak])
    if len({phrase.meaning for phrase in agreed}) != 1 or _dangles(claim):
        return replace(reading, gap="which")
    return replace(reading, phrase=agreed[0])


def _dangles(claim: Sequence[Piece]) -> bool:
    """The other half of "... or splash" was lost, or is still to come."""
    kinds = [piece.kind for piece in claim]
    return "either" in kinds and kinds.count("cue") == 1


def _without_reasons(cut: Sequence[Piece]) -> Sequence[Piece]:
    def is_cued(pieces: Sequence[Piece]) -> bool:
        return any(piece.kind == "cue" and not piece.weak for piece in pieces)

    for at, piece in enumerate(cut):
        if piece.kind == "because" and is_cued(cut[:at]):
            return cut[:at]
        if piece.kind == "so" and is_cued(cut[at:]):
            return _without_reasons(cut[at + 1 :])
    return cut


def _still_standing(sentence: Sentence, claim: Sequence[Piece]) -> tuple[list[Piece], str]:
    """The cues that were neither denied nor taken back, and the last glue that joined two."""
    standing: list[Piece] = []
    denial: Piece | None = None
    link = joined = ""
    was_denied = False
    for piece in claim:
        over = denial and _clause(sentence, piece) != _clause(sentence, denial)
        if denial and (over or piece.kind == "repair"):
            standing, denial = _after_denial(sentence, standing, denial), None
        if piece.kind == "denial":
            denial = piece
        elif piece.kind in ("retraction", "withdrawal"):
            standing = []
        elif piece.kind in ("either", "repair"):
            link = piece.kind
        elif piece.kind == "cue":
            was_denied = bool(denial) or (was_denied and link == "either")
            if was_denied:
                standing = [kept for kept in standing if kept.meanings != piece.meanings]
            elif link == "repair" or (joined == "either" and not link):
                standing, joined = [piece], ""
            else:
                standing, joined = [*standing, piece], link if standing else ""
            # "I don't want to go home" has a weak cue on the way to the denied one.
            denial, link = denial if piece.weak else None, ""
    return _after_denial(sentence, standing, denial) if denial else standing, joined


def _after_denial(sentence: Sentence, standing: list[Piece], denial: Piece) -> list[Piece]:
    """With no cue after it, it is about the one before: "Leo didn't"."""
    return [kept for kept in standing if _clause(sentence, kept) != _clause(sentence, denial)]


def _agreed(cues: Sequence[Piece]) -> list[Phrase]:
    meanings = [{phrase.meaning for phrase in cue.meanings} for cue in cues]
    longest = max(cues, key=len)
    return [phrase for phrase in longest.meanings if all(phrase.meaning in m for m in meanings)]


def _fit(sentence: Sentence, cut: Sequence[Piece], claim: Sequence[Piece], cue: Piece) -> Fit:
    own = [piece for piece in claim if _clause(sentence, piece) == _clause(sentence, cue)]
    kinds = [piece.kind for piece in own]
    at = own.index(cue) if cue in own else 0
    if "query" in kinds[:at] or "telling" in kinds:
        return Fit.FAINT
    if all(piece.kind not in ("strange", "telling") for piece in cut):
        return Fit.WHOLE if all(p.kind in ("cue", "courtesy") for p in cut) else Fit.PLAIN
    if "strange" in kinds:
        return Fit.FAINT if _is_only_mentioned(cue, own, at) else Fit.PARTIAL
    # In "Priya, sit down", it is who is talked to.
    called = len(own) == len(cue) == 1 and sentence.words[cue.start].mark == PLAYER
    firsts = {_clause(sentence, piece): piece for piece in reversed(claim)}
    orders = any(piece.kind in ("strange", "query", "ordering") for piece in firsts.values())
    return Fit.FAINT if called and orders else Fit.PARTIAL


def _is_only_mentioned(cue: Piece, clause: Sequence[Piece], at: int) -> bool:
    kinds = [piece.kind for piece in clause]
    if "choosing" in kinds:
        # "Let's clink glasses": a short cue runs on into another phrase.
        runs_on = len(cue) <= 2 and kinds[at + 1 : at + 2] == ["strange"]
        return runs_on or kinds.count("strange") > _MOST_STRANGE
    # "The police came to our school", and "my little brother is three".
    outnumbered = sum(map(len, clause)) > _MOST_WORDS_A_CUED_WORD * len(cue)
    return "strange" in kinds[at:] or kinds.count("strange") > 2 or outnumbered


def _clause(sentence: Sentence, piece: Piece) -> int:
    return sentence.words[piece.start].clause
