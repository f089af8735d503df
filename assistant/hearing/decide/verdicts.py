"""Chooses what costs the table least: to take a guess, to ask about it, or to let it pass."""

import math
from dataclasses import dataclass, replace

from assistant.engine.words import Gap, Verdict
from assistant.hearing.decide.context import Context, stands_apart
from assistant.hearing.decide.parameters import MANNERS, Costs, Parameters
from assistant.hearing.events import Guess, Prompt

TALK = "table talk"
_NOT_UNDERSTOOD = "said to the host, but not understood"


@dataclass(frozen=True)
class Choice:
    verdict: Verdict
    reason: str
    # Seconds of quiet after the utterance, before it is acted on.
    wait: float = 0.0
    gap: Gap | None = None


def is_sure(guess: Guess, costs: Costs) -> bool:
    return guess.chance > costs.sure_chance


def is_a_likely_answer(guess: Guess, prompt: Prompt, parameters: Parameters) -> bool:
    """A whole one: "shut" starts too many other things."""
    is_whole = guess.best is not None and guess.best.is_answer and not guess.best.rest
    is_awaited = MANNERS[prompt.delivery].over_talk and not MANNERS[prompt.delivery].lull
    return is_whole and is_awaited and guess.chance > parameters.costs.likely_chance


def _is_harmless(guess: Guess, prompt: Prompt, parameters: Parameters) -> bool:
    """Anything longer than a word or two may be a question, which would go unanswered."""
    manner = MANNERS[prompt.delivery]
    is_brief = guess.utterance.length < (manner.longest_seconds or parameters.brief_seconds)
    is_answer = guess.best is not None and guess.best.is_answer
    return is_answer and is_brief and (prompt.lenient or manner.harmless)


def at_a_pause(guess: Guess, prompt: Prompt, parameters: Parameters) -> Choice | None:
    """None if it is to be heard out."""
    costs = parameters.costs
    if not guess.best or guess.best.may_go_on:
        return None
    if is_sure(guess, costs):
        return Choice("accept", "sure", parameters.wait_to_take)
    # It would be taken even if a mistake did harm, so there is nothing to wait for.
    is_likely = guess.chance > costs.likely_chance
    if is_likely and prompt.lenient and _is_harmless(guess, prompt, parameters):
        return Choice("accept", "likely, and harmless", parameters.wait_to_take)
    return None


def _cheapest(guess: Guess, prompt: Prompt, parameters: Parameters) -> Verdict:
    if not (best := guess.best):
        return "pass"
    wrong, costs = 1 - guess.chance, parameters.costs
    expected: dict[Verdict, float] = {
        "pass": guess.addressed * costs.silence,
        # Someone who is cut off in mid-sentence goes unheard.
        "confirm": costs.question + guess.unfinished * costs.silence,
        "accept": wrong * costs.wrong_move,
    }
    if _is_harmless(guess, prompt, parameters):
        expected["accept"] = wrong * costs.harmless_move
    elif best.is_partial and not best.is_question:
        expected["accept"] = math.inf
    elif not (best.is_answer or best.is_correction):
        expected["accept"] = wrong * costs.needless_reply
    # A question to the host isn't worth one of its own, and nor is anything amid a story.
    if best.is_question or MANNERS[prompt.delivery].lull:
        expected["confirm"] = math.inf
    return min(expected, key=expected.__getitem__)


def choose(
    guess: Guess, prompt: Prompt, context: Context, parameters: Parameters, *, again: bool = False
) -> Choice:
    """For an utterance that is over. It comes `again` if the last try was met with silence."""
    choice = _in_a_quiet_room(guess, prompt, context, parameters)
    is_a_second_try = again and may_be_a_try(guess, prompt, context, parameters)
    if is_a_second_try and choice.reason in (TALK, _NOT_UNDERSTOOD) and not choice.gap:
        return Choice("unclear", "a second try, lost in the noise", gap="noisy")
    # The quiet that it would wait for may never come.
    return replace(choice, wait=0) if is_a_second_try or guess.utterance.break_in else choice


def may_be_a_try(guess: Guess, prompt: Prompt, context: Context, parameters: Parameters) -> bool:
    """It is too doubtful for a reply of its own, but not twice running."""
    said, costs = guess.utterance, parameters.costs
    if not prompt.answers or MANNERS[prompt.delivery].lull or said.over_host:
        return False
    is_a_word = said.length < parameters.brief_seconds and context.lateness < 1
    is_clear = said.break_in is not None and said.break_in.chance > parameters.clear_break_in
    return (is_a_word and is_clear) or guess.addressed * costs.silence > costs.delay


def _in_a_quiet_room(
    guess: Guess, prompt: Prompt, context: Context, parameters: Parameters
) -> Choice:
    if guess.evidence.is_a_duet or (guess.no_move and guess.no_move.gap == "alone"):
        return _of_a_duet(guess, parameters)
    best, verdict = guess.best, _cheapest(guess, prompt, parameters)
    # Whoever speaks to the host waits for it, and whoever is telling a story goes on.
    is_plain = verdict == "accept" and best and best.is_answer and not best.is_sentence
    may_be_chat = context.amid_chat and best and best.is_a_request
    is_in_doubt = context.lateness == 1 or (may_be_chat and not is_sure(guess, parameters.costs))
    patience = parameters.turn_gap if is_in_doubt and not is_plain else 0
    if verdict == "accept":
        return Choice(verdict, "likely enough to take", patience)
    if verdict == "confirm":
        return Choice(verdict, "doubtful, but worth asking", max(patience, parameters.wait_to_ask))
    gap = guess.no_move.gap if guess.no_move else None
    if guess.unfinished * parameters.costs.silence > parameters.costs.delay:
        return Choice("pass", "the start of a sentence", gap=gap)
    if (
        prompt.answers
        and not MANNERS[prompt.delivery].lull
        and _is_a_try(guess, context, parameters)
    ):
        return Choice("unclear", _NOT_UNDERSTOOD, parameters.turn_gap, gap)
    return Choice("pass", "a sentence that settles nothing" if gap else TALK, gap=gap)


def _of_a_duet(guess: Guess, parameters: Parameters) -> Choice:
    """Before it gives up, it waits for a second voice that is late."""
    if guess.chance > 0.5:
        return Choice("accept", "two voices at once")
    if guess.no_move:
        return Choice("unclear", "only one voice", parameters.turn_gap, "alone")
    return Choice("unclear", "too doubtful, for two voices", parameters.turn_gap)


def _is_a_try(guess: Guess, context: Context, parameters: Parameters) -> bool:
    said = guess.utterance
    if guess.no_move or not stands_apart(said, parameters):
        return stands_apart(said, parameters)
    brief = 2 * parameters.wait_to_take < said.length < parameters.brief_seconds
    alone = brief and said.quiet_before > 2 * parameters.turn_gap
    like_a_phrase = guess.addressed * parameters.costs.silence > parameters.costs.question
    # People talk over the host, and it is better to finish the question than to start it again.
    amid_talk = context.amid_chat or said.break_in is not None
    return alone and not said.over_host and (like_a_phrase or not amid_talk)
