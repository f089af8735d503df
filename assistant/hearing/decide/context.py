"""How likely it is that the host is being spoken to. The context counts here and nowhere else."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from assistant.hearing.decide.network import chances
from assistant.hearing.decide.parameters import Parameters
from assistant.hearing.events import Candidate, Evidence, Guess, Scored, Utterance


@dataclass(frozen=True)
class Context:
    # From 0 just after a question, to 1 once the table has turned to other things.
    lateness: float
    # People have lately been talking among themselves.
    amid_chat: bool


def stands_apart(utterance: Utterance, parameters: Parameters) -> bool:
    near = utterance.snr_db > parameters.near_db
    return near and utterance.quiet_before > parameters.turn_gap


def features(
    candidate: Candidate, log_odds: float, said: Utterance, context: Context, parameters: Parameters
) -> dict[str, float]:
    """What the fitted weights are multiplied with. Their sum corrects the candidate's log-odds."""
    hush = min(said.quiet_before / (2 * parameters.turn_gap), 1)
    # It is 1 for a voice that is barely at the table, and 0 for one twice as far over the noise.
    noise = min(max(2 - (said.snr_db + said.under_players_db) / parameters.near_db, 0), 1)
    length = min(said.length / parameters.brief_seconds, 2)
    unexpected = max(context.lateness, not stands_apart(said, parameters), said.over_host)
    break_in = said.break_in.chance if said.break_in else 1
    conversational = candidate.is_everyday or candidate.is_question
    return {
        "always": 1,
        "log_odds": log_odds,
        "lateness": context.lateness,
        "amid_chat": context.amid_chat,
        "hush": hush,
        "length": length,
        "length_after_a_hush": length * hush,
        "noise": noise,
        "clear_of_the_noise": noise * (said.snr_db > parameters.audible_db),
        "noise_at_the_players_level": noise * (said.under_answers_db is not None),
        "under_players": min(said.under_players_db / parameters.near_db, 1),
        "over_host": said.over_host,
        "breaks_in": said.break_in is not None,
        "breaks_in_late": (said.break_in is not None) * context.lateness,
        "break_in_doubt": (1 - break_in) / (1 - parameters.clear_break_in),
        "before_its_end": not said.is_final,
        "is_answer": candidate.is_answer,
        "is_question": candidate.is_question,
        "is_sentence": candidate.is_sentence,
        "unexpected_conversation": unexpected * conversational,
        **_of_a_request(candidate, context, hush),
    }


def _of_a_request(candidate: Candidate, context: Context, hush: float) -> dict[str, float]:
    """A request is much like a remark to a neighbour."""
    heard = candidate.features
    # The share of its words that have nothing to do with what it was taken for.
    off_the_point = 1 - max(heard.get("question_share", 0), heard.get("sentence_share_cued", 0))
    is_a_statement = not heard.get("whisper_asks")
    found = {
        "hush": hush,
        "off_the_point": off_the_point,
        "off_the_point_amid_chat": off_the_point * context.amid_chat,
        "words": math.log1p(len(candidate.text.split())),
        "statement": is_a_statement,
        "statement_off_the_point": is_a_statement * off_the_point,
        "statement_words": is_a_statement * math.log1p(heard.get("whisper_word_count", 0)),
    }
    return {f"request_{name}": candidate.is_a_request * value for name, value in found.items()}


def _most_log_odds(
    candidate: Candidate, log_odds: float, evidence: Evidence, noise: float, parameters: Parameters
) -> float:
    """Both models may lean to another word, or Whisper may go on: "blink", "shut up".

    The context can still bring that to even odds, so that an odd voice is asked, and then learnt.
    """
    wording = next((each for each in evidence.grammar or () if each.key == candidate.key), None)
    if not wording or "whisper_ending" not in wording.features:
        return math.inf
    is_a_short_form = wording.rest and " " not in wording.text
    is_brief = evidence.utterance.length < parameters.brief_seconds
    if is_a_short_form and is_brief and -wording.features["whisper_ending"] > parameters.goes_on:
        return 0
    if _is_disputed(wording, parameters) and not candidate.is_sentence:
        in_silence, in_noise = parameters.most_from_context
        return max(log_odds + in_silence + (in_noise - in_silence) * noise**2, 0)
    return math.inf


def _is_disputed(wording: Candidate, parameters: Parameters) -> bool:
    # A word that Vosk has to imitate, such as "oomph", is no better known to Whisper.
    if not wording.phrase or wording.text != wording.phrase.text.lower():
        return False
    heard = wording.features
    by_vosk = heard["like_everyday"] < 1 and heard["over_everyday"] < parameters.clear_lead
    regret = math.expm1(heard["whisper_regret"]) - heard["whisper_ending"]
    by_whisper = regret > parameters.disputed and heard["whisper_instead"] > parameters.firm_choice
    return by_vosk and by_whisper


def weigh(
    scored: Scored, context: Context, weights: Mapping[str, float], parameters: Parameters
) -> Guess:
    def in_context(candidate: Candidate, log_odds: float) -> float:
        # The weights were fitted on one voice at a time.
        if not candidate.phrase or scored.evidence.is_a_duet:
            return log_odds
        ours = features(candidate, log_odds, scored.evidence.utterance, context, parameters)
        correction = sum(weight * ours[name] for name, weight in weights.items())
        most = _most_log_odds(candidate, log_odds, scored.evidence, ours["noise"], parameters)
        return min(log_odds + correction, most) + math.log(candidate.practice_odds)

    candidates = [candidate for candidate, _ in scored.log_odds]
    likely = zip(candidates, chances([in_context(*pair) for pair in scored.log_odds]), strict=True)
    return Guess(scored.evidence, tuple(sorted(likely, key=lambda pair: -pair[1])))
