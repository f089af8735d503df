"""Writes the listener's work down as JSON: explanations for people, and events to play again."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from assistant.hearing.audio import blocks, seconds
from assistant.hearing.decide.policy import Policy, State
from assistant.hearing.decide.scorer import Scorer
from assistant.hearing.events import Candidate, Evidence, Outcome, Prompt, Resumed, Scored, Tick

Recorded = Prompt | Evidence | Resumed
_EVENT: TypeAdapter[Recorded] = TypeAdapter(Annotated[Recorded, Field(discriminator="type")])
_PASSES = ("grammar", "slowed", "sentences", "questions", "duet")


def explained(outcome: Outcome) -> dict[str, Any]:
    """While a choice is sealed, it gives nothing of what was heard, not even its length."""
    decision, guess, said = outcome.decision, outcome.guess, outcome.guess.utterance
    line: dict[str, Any] = {
        "at": seconds(outcome.at),
        "verdict": decision.verdict if decision.phrase else "pass",
        "value": decision.phrase.name if decision.phrase and not outcome.prompt.sealed else None,
        "reason": decision.reason,
        "id": decision.id,
        "prompt": outcome.prompt.kind,
    }
    if outcome.prompt.sealed:
        return line
    passes = {name: getattr(guess.evidence, name) for name in _PASSES}
    details = {
        "start": seconds(said.start),
        "end": seconds(said.end),
        "chances": [{**_named(candidate), "chance": chance} for candidate, chance in guess.chances],
        "evidence": {
            "utterance": guess.evidence.features,
            **{
                name: [{**_named(candidate), **candidate.features} for candidate in found]
                for name, found in passes.items()
                if found is not None
            },
        },
    }
    return line | dict(_rounded(details))


def explaining_to(write: Callable[[dict[str, Any]], None]) -> Callable[[Outcome], None]:
    return lambda outcome: write(explained(outcome))


def dumped(event: Recorded) -> str:
    """On one line."""
    fields = _EVENT.dump_python(event, mode="json", exclude_defaults=True, warnings=False)
    return json.dumps(_rounded({"type": event.type, **fields}), separators=(",", ":"))


def loaded(line: str) -> Recorded:
    return _EVENT.validate_json(line)


def scored(events: Iterable[Recorded], scorer: Scorer) -> list[Prompt | Scored | Resumed]:
    return [scorer.score(event) if isinstance(event, Evidence) else event for event in events]


def replayed(
    events: Iterable[Prompt | Scored | Resumed], policy: Policy
) -> Iterator[tuple[State, Prompt | Scored | Resumed | Tick, list[Outcome]]]:
    """Each event, with the state that it met and what came of it. It needs no speech model."""
    state, now = State(), 0
    for event in events:
        now = event.at
        state, due = policy.step(state, tick := Tick(now - 1))
        yield state, tick, due
        taken_until = state.taken_until or 0
        # The front end offers an utterance no more once it has been taken.
        if not (isinstance(event, Scored) and event.evidence.utterance.start < taken_until):
            before, (state, outcomes) = state, policy.step(state, event)
            yield before, event, outcomes
    yield state, (tick := Tick(now + blocks(60))), policy.step(state, tick)[1]


def _named(candidate: Candidate) -> dict[str, object]:
    return {
        "value": candidate.phrase.name if candidate.phrase else candidate.gap,
        "heard": candidate.text,
    }


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_rounded, value)]
    return round(value, 3) if isinstance(value, float) else value
