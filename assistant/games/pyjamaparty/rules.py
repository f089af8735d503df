"""Pyjamaparty: little vampires duel for tokens on a ring of rugs, and run for bed before Dad."""

from dataclasses import dataclass, replace
from typing import ClassVar

from assistant.engine.question import Delivery, Question, choice_of
from assistant.engine.rules import (
    BACK,
    SKIP,
    Chance,
    Event,
    Joined,
    ScoreSet,
    Skipped,
    Won,
    changed,
    clockwise_from,
    leaders,
    public,
    seat_action,
    seat_of,
    starter,
    who_starts,
)
from assistant.games.pyjamaparty import facts, tokens
from assistant.games.pyjamaparty.bedroom import (
    DAD,
    DIRECTIONS,
    GARLIC,
    GLASS,
    NOISES,
    RUGS,
    SPIDER,
    TRAP_DOOR,
    Bedroom,
    BedroomView,
    Duel,
    DuelView,
    collision,
    home_rugs,
)

NO_SCREAM = "no-scream"
GARLIC_CARDS = 6
_SETTING_UP = ("colours", "starter")
_SCREAM = Question(
    "garlic", None, choice_of(GARLIC), default=NO_SCREAM, lenient=True, delivery=Delivery.SCREAM
)

Result = tuple[Bedroom, list[Event]]


@dataclass(frozen=True)
class Pyjamaparty:
    name: ClassVar[str] = "pyjamaparty"
    fewest: ClassVar[int] = 3
    most: ClassVar[int] = 5

    players: int
    die: tuple[str, ...]
    spiders: int
    glasses: int
    real_die: bool = False
    last_round: bool = False
    # The table draws the tokens and turns the cards, and tells what they are.
    whole_box: bool = False
    short_game: bool = False
    host_rolls: bool = False
    rug_order: tuple[str, ...] = RUGS

    @property
    def goal(self) -> int:
        return 5 if self.short_game else 8

    @property
    def uses_box(self) -> bool:
        return self.real_die or self.whole_box

    def start(self, chance: Chance) -> Bedroom:
        homes = home_rugs(self.players)
        state = Bedroom(
            colours=self.rug_order,
            homes=homes,
            rugs=tuple(_starting_rug(home, chance) for home in homes),
            beds=((),) * self.players,
            pool=(GLASS,) * self.glasses + (SPIDER,) * self.spiders,
            by_hand=self.whole_box,
            phase="colours" if self.whole_box else "starter",
        )
        for seat in range(self.players):
            state = tokens.reward(state, seat, chance)
        return state

    def questions(self, state: Bedroom) -> tuple[Question, ...]:
        return () if state.winners else (self._question(state),)

    def _question(self, state: Bedroom) -> Question:
        mover, duel = state.mover, state.duel
        if duel and (duel.opponent_noise or not duel.face_up):
            holder = mover if duel.face_up else duel.opponent
            return Question("token", holder, choice_of(SPIDER, GLASS), needs_a_person=True)
        if duel:
            possible = sorted(collision(duel.face_up, other) for other in (SPIDER, GLASS))
            ruled_out = tuple(noise for noise in NOISES if noise not in possible)
            seat = duel.opponent if duel.mover_noise else mover
            return Question("noise", seat, choice_of(*possible), choice_of(*ruled_out))
        match state.phase:
            case "colours":
                taken = state.homes[:mover]
                free = (colour for rug, colour in enumerate(state.colours) if rug not in taken)
                return Question("colour", mover, choice_of(*free))
            case "starter":
                return who_starts(self.players)
            case "roll" if self.uses_box:
                return Question("die", mover, choice_of("1", "2", "3", GARLIC), choice_of("roll"))
            case "roll":
                return Question("roll", mover, choice_of("roll"), lenient=True)
            case "move":
                near = [s for way in DIRECTIONS for s in state.others_on(state.destination(way))]
                visits = choice_of(*map(seat_action, near))
                return Question("move", mover, choice_of(*DIRECTIONS), visits)
            case "opponent":
                here = state.others_on(state.rugs[mover])
                return Question("player", mover, choice_of(*map(seat_action, here)))
        return _SCREAM if state.doors is None else Question("card", None, choice_of(TRAP_DOOR, DAD))

    def apply(self, state: Bedroom, question: Question, action: str, chance: Chance) -> Result:
        return _between_turns(self._apply(state, question, action, chance))

    def _apply(self, state: Bedroom, question: Question, action: str, chance: Chance) -> Result:
        if state.duel:
            return self._duel(state, state.duel, question, action)
        match state.phase:
            case "colours":
                return _coloured(state, state.mover, state.colours.index(action))
            case "starter":
                first = starter(action, self.players, chance)
                return replace(state, phase="roll", mover=first), public(facts.Began(first))
            case "roll":
                face = chance.draw("die", self.die) if action == "roll" else action
                return _after(
                    facts.Rolled(state.mover, face), _rolled(replace(state, face=face), chance)
                )
            case "move":
                visited = seat_of(action)
                rug = state.destination(action) if visited is None else state.rugs[visited]
                return _move(state, rug, visited, chance)
            case "opponent":
                return _meet(state, seat_of(action), chance)
        return self._garlic(state, action, chance)

    def _duel(self, state: Bedroom, duel: Duel, question: Question, action: str) -> Result:
        if not duel.face_up:
            shown = replace(state, duel=replace(duel, face_up=action))
            return shown, public(facts.DuelBegan(state.mover, duel.opponent, action))
        if duel.opponent_noise:
            return self._judge(state, replace(duel, hidden=action))
        if action not in question.values and not duel.retried:
            again = replace(state, duel=replace(duel, retried=True))
            return again, public(facts.RuledOut(action, duel.face_up))
        if duel.mover_noise is None:
            made = replace(state, duel=replace(duel, mover_noise=action, retried=False))
            return made, public(facts.NoiseMade(state.mover, action, duel.opponent))
        second = facts.NoiseMade(duel.opponent, action, state.mover, action == duel.mover_noise)
        duel = replace(duel, opponent_noise=action)
        unturned: Result = replace(state, duel=duel), []
        return _after(second, self._judge(state, duel) if duel.hidden else unturned)

    def _judge(self, state: Bedroom, duel: Duel) -> Result:
        truth = collision(duel.hidden, duel.face_up)
        noises = {state.mover: duel.mover_noise, duel.opponent: duel.opponent_noise}
        right = tuple(seat for seat, noise in noises.items() if noise == truth)
        state = replace(state, duel=None)
        if right:
            state = tokens.give(tokens.give(state, right[0], duel.hidden), right[-1], duel.face_up)
        else:
            state = tokens.put_back(state, duel.hidden, duel.face_up)
        duellists = state.mover, duel.opponent
        judged = facts.DuelJudged(duellists, duel.face_up, duel.hidden, truth, right)
        if contenders := tuple(seat for seat in right if state.scores[seat] >= self.goal):
            return replace(state, phase="garlic"), public(judged, facts.Contending(contenders))
        return _next_turn(state), public(judged)

    def _garlic(self, state: Bedroom, action: str, chance: Chance) -> Result:
        needed = _doors_needed(state)
        if state.doors is None:
            running = facts.Running(self._close(state))
            if self.whole_box:
                return replace(state, doors=0), public(running)
            dad = int(chance.draw("dad", [str(card + 1) for card in range(GARLIC_CARDS)]))
            return _after(running, self._settle(state, min(dad - 1, max(needed.values())), chance))
        doors = state.doors + (action == TRAP_DOOR)
        if action == DAD or doors >= max(needed.values()):
            return self._settle(state, doors, chance)
        into_bed = tuple(seat for seat in needed if needed[seat] == doors)
        return replace(state, doors=doors), public(facts.DoorTurned(into_bed, doors))

    def _close(self, state: Bedroom) -> tuple[int, ...]:
        return tuple(seat for seat in _doors_needed(state) if state.scores[seat] >= self.goal - 1)

    def _settle(self, state: Bedroom, turned: int, chance: Chance) -> Result:
        """So many trap doors were turned, and then Dad came unless all were in bed."""
        needed, close, before = _doors_needed(state), self._close(state), state.scores
        trap_doors = tuple(
            tuple(seat for seat in needed if needed[seat] == door + 1) for door in range(turned)
        )
        caught = tuple(seat for seat in needed if needed[seat] > turned)
        safe = [seat for seat in needed if seat not in caught]
        for seat in caught:
            state = tokens.forfeit(state, seat)
        for seat in safe if caught else ():
            state = tokens.reward(state, seat, chance)
        after = state.scores
        told = facts.GarlicRound(
            state.rugs,
            trap_doors,
            caught,
            rewarded=tuple(seat for seat in safe if after[seat] > before[seat]),
            denied_a_win=tuple(seat for seat in caught if before[seat] >= self.goal),
            close=close,
            fined=tuple(seat for seat in caught if before[seat]),
        )
        winners = tuple(sorted(seat for seat in safe if after[seat] >= self.goal))
        state = _next_turn(state)
        winners = winners or (leaders(after) if state.turns_left == 0 else ())
        state = replace(state, rugs=state.homes, winners=winners, sitting_out=(), doors=None)
        return state, public(told, Won(winners)) if winners else public(told)

    def amend(self, state: Bedroom, seat: int, correction: str, chance: Chance) -> Result:
        return _between_turns(self._amend(state, seat, correction, chance))

    def _amend(self, state: Bedroom, seat: int, correction: str, chance: Chance) -> Result:
        what, _, value = correction.partition("-")
        if what == SKIP:
            moving = seat == state.mover and state.phase != "garlic"
            skipping = replace(state, skipping=(*state.skipping, seat))
            return replace(skipping, phase="roll", face="") if moving else skipping, []
        if what == BACK:
            return replace(state, skipping=tuple(s for s in state.skipping if s != seat)), []
        if what == "bed":
            return _coloured(state, seat, state.colours.index(value))
        if what == "on":
            rug = state.colours.index(value)
            state = replace(state, rugs=changed(state.rugs, seat, rug))
            # The vampires that the mover was choosing between may have changed.
            choosing = state.phase == "opponent"
            return _after(
                facts.Placed(seat, rug), _meet(state, None, chance) if choosing else (state, [])
            )
        for _token in range(state.scores[seat] - int(value)):
            state = tokens.forfeit(state, seat)
        for _token in range(int(value) - state.scores[seat]):
            state = tokens.reward(state, seat, chance)
        return state, public(ScoreSet(seat, state.scores[seat]))

    def can_skip(self, state: Bedroom, seat: int) -> bool:
        """A duel goes on, or the other vampire would lose by it."""
        duelling = state.duel is not None and seat in (state.mover, state.duel.opponent)
        return state.phase not in _SETTING_UP and not duelling and seat not in state.skipping

    def is_skipping(self, state: Bedroom, seat: int) -> bool:
        return seat in state.skipping

    def adopt(self, state: Bedroom, chance: Chance) -> Result:
        """A latecomer gets a free bed, and as many tokens as whoever has fewest."""
        state = _relaid(state, self.rug_order)
        late, fewest = range(len(state.beds), self.players), min(state.scores)
        for seat in late:
            home = next(rug for rug in range(len(RUGS)) if rug not in state.homes)
            rugs = (*state.rugs, _starting_rug(home, chance))
            state = replace(state, homes=(*state.homes, home), rugs=rugs, beds=(*state.beds, ()))
            for _token in range(fewest):
                state = tokens.reward(state, seat, chance)
        if state.phase == "garlic":
            state = replace(state, sitting_out=(*state.sitting_out, *late))
        turns = self.players if state.turns_left is None else state.turns_left + len(late)
        state = replace(state, turns_left=turns if self.last_round else None)
        return state, public(*map(Joined, late))

    def view(self, state: Bedroom, seat: int | None) -> BedroomView:
        duel = state.duel
        face_down = () if self.whole_box else (*state.pool, duel.hidden) if duel else state.pool
        shown = None
        if duel:
            shown = DuelView(
                duel.opponent, duel.face_up, duel.mover_noise, duel.retried, duel.opponent_noise
            )
        return BedroomView(
            colours=state.colours,
            homes=state.homes,
            rugs=state.rugs,
            scores=state.scores,
            spiders=face_down.count(SPIDER),
            glasses=face_down.count(GLASS),
            phase=state.phase,
            mover=state.mover,
            face=state.face,
            duel=shown,
            doors=state.doors,
            goal=self.goal,
            winners=state.winners,
        )


def _after(fact: object, result: Result) -> Result:
    return result[0], public(fact) + result[1]


def _rolled(state: Bedroom, chance: Chance) -> Result:
    if state.face == GARLIC:
        return replace(state, phase="garlic"), []
    one, other = (state.destination(direction) for direction in DIRECTIONS)
    both_empty = not state.others_on(one) and not state.others_on(other)
    if both_empty and state.rugs_from_bed(state.mover, one) == state.rugs_from_bed(
        state.mover, other
    ):
        return _move(state, one, None, chance, forced=True)
    return replace(state, phase="move"), []


def _move(
    state: Bedroom, rug: int, opponent: int | None, chance: Chance, *, forced: bool = False
) -> Result:
    state = replace(state, rugs=changed(state.rugs, state.mover, rug))
    moved = facts.Moved(state.mover, rug, alone=not state.others_on(rug), forced=forced)
    return _after(moved, _meet(state, opponent, chance))


def _meet(state: Bedroom, opponent: int | None, chance: Chance) -> Result:
    here = state.others_on(state.rugs[state.mover])
    if not here:
        return _next_turn(state), []
    if len(state.pool) < 2:
        return _next_turn(state), public(facts.PoolEmpty())
    if opponent is None and len(here) > 1:
        return replace(state, phase="opponent"), []
    opponent = here[0] if opponent is None else opponent
    state, hidden = tokens.draw(state, chance)
    state, face_up = tokens.draw(state, chance)
    met = facts.Met(state.mover, opponent)
    if state.by_hand:
        # Only their number matters: the table says which they are.
        return replace(state, phase="duel", duel=Duel(opponent, "", "")), public(met)
    state = replace(state, phase="duel", duel=Duel(opponent, face_up, hidden))
    return state, public(met, facts.DuelBegan(state.mover, opponent, face_up))


def _doors_needed(state: Bedroom) -> dict[int, int]:
    seats = (s for s in clockwise_from(state.mover, len(state.beds)) if s not in state.sitting_out)
    return {seat: state.rugs_from_bed(seat, state.rugs[seat]) + 1 for seat in seats}


def _coloured(state: Bedroom, seat: int, rug: int) -> Result:
    """Whoever had it gets the other's. Before the game, each vampire moves with its bed."""
    old, phase, asked = state.homes, state.phase, state.mover
    homes = changed(tuple(old[seat] if home == rug else home for home in old), seat, rug)
    if phase in _SETTING_UP:
        moved = zip(state.rugs, old, homes, strict=True)
        state = replace(state, rugs=tuple((at + new - was) % len(RUGS) for at, was, new in moved))
    if phase == "colours" and seat == asked:
        following = (seat + 1) % len(homes)
        state = replace(state, mover=following, phase=phase if following else "starter")
    have_one = range(asked if phase == "colours" else len(homes))
    swapped = next((other for other in have_one if other != seat and old[other] == rug), None)
    return replace(state, homes=homes), public(facts.Coloured(seat, rug, swapped))


def _relaid(state: Bedroom, colours: tuple[str, ...]) -> Bedroom:
    """Once the table has been told its colours, every bed and pawn keeps to its own."""
    if state.phase == "starter" and not state.by_hand:
        return replace(state, colours=colours)
    homes, rugs = (
        tuple(colours.index(state.colours[rug]) for rug in places)
        for places in (state.homes, state.rugs)
    )
    return replace(state, colours=colours, homes=homes, rugs=rugs)


def _next_turn(state: Bedroom) -> Bedroom:
    mover, left = (state.mover + 1) % len(state.beds), state.turns_left and state.turns_left - 1
    return replace(state, phase="roll", face="", mover=mover, turns_left=left)


def _between_turns(result: Result) -> Result:
    """Passes over whoever has stepped out. After the last turn of all, Dad comes once more."""
    state, events = result
    if state.phase != "roll" or state.winners:
        return result
    if state.turns_left == 0:
        return replace(state, phase="garlic"), events + public(facts.TimeIsUp())
    if state.mover not in state.skipping:
        return result
    rest = tuple(seat for seat in state.skipping if seat != state.mover)
    passed = _next_turn(replace(state, skipping=rest))
    return _between_turns((passed, events + public(Skipped(state.mover))))


def _starting_rug(home: int, chance: Chance) -> int:
    """A save names the place by the colour that it has in the usual order."""
    return RUGS.index(chance.draw("rug", RUGS[:home] + RUGS[home + 1 :]))
