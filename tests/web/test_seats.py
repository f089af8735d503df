"""Seats, taps and secrets, as they go over the wire."""

import pytest

from assistant.dialogue.effects import ClaimSeat, GiveSeat, Private, SettleClaim
from assistant.dialogue.inputs import Newcomer, PageCommand, PhoneSeen, SeatWanted, Tap
from assistant.presenting.screen import SeatScreen
from assistant.web import limits
from testbed.web.screens import CHOICES, HOTEL, IDLE, LOBBY, noise, sealed
from tests.web.wire import THIS_COMPUTER

pytestmark = pytest.mark.quick


def unseated(notice):
    return {"name": None, "question": None, "reply": {"text": ""}, "took": None, "notice": notice}


def test_a_token_brings_a_phone_back_to_its_seat(served):
    phone = served.phone("Zoe")
    phone.close()
    served.wait_for(PhoneSeen("Zoe", None))
    assert served.wire(token=phone.state["token"]).state["you"]["name"] == "Zoe"
    assert [seen.phone for seen in served.delivered] == [1, None, 1]


def test_only_the_first_tap_on_the_seats_own_open_question_is_delivered(served):
    zoe, leo, nobody = served.phone("Zoe"), served.phone("Leo"), served.phone("Nobody")
    served.page.show(HOTEL, IDLE | {"Zoe": sealed(1)})
    leo.tap(1, "join")
    nobody.tap(1, "join")
    zoe.tap(0, "join").tap(2, "join").tap(True, "join").tap(1, "garlic")
    zoe.tap(1, "shut").tap(1, "shut")
    served.page.show(HOTEL, IDLE | {"Zoe": sealed(1)})
    served.wire(token=zoe.state["token"]).tap(1, "police")
    served.page.show(HOTEL, IDLE | {"Zoe": sealed(2)})
    zoe.tap(1, "join").tap(2, "police")
    assert served.inputs(Tap) == [Tap(1, "Zoe", "shut"), Tap(2, "Zoe", "police")]


def test_commands_come_only_from_seats(served):
    served.wire(code=served.code).send(type="command", command="undo")
    phone = served.phone("Leo")
    for command in ("score " * 90, "skip Zoe"):
        phone.send(type="command", command=command)
    phone.sync()
    assert served.inputs(PageCommand) == [PageCommand("Leo", "skip Zoe")]


def test_a_taken_seat_moves_only_with_the_tables_consent(served):
    served.page.show(HOTEL, IDLE | {"Zoe": sealed(1, "Tiger to join in.")})
    old, new = served.phone("Zoe"), served.phone("Zoe").tap(1, "join")
    assert new.state["you"] == unseated("asking")
    (wanted,) = served.inputs(SeatWanted)
    served.page.to_phones(SettleClaim(wanted.claim_id, "denied"))
    served.page.to_phones(SettleClaim(wanted.claim_id, "granted"))
    assert new.sync().state["you"] == unseated("denied")
    assert "Tiger" not in "".join(new.frames)

    new.sit("Zoe")
    served.page.to_phones(SettleClaim(served.inputs(SeatWanted)[-1].claim_id, "granted"))
    assert old.tap(1, "shut").state["you"] == unseated("moved")
    assert served.inputs(PhoneSeen)[-1] == PhoneSeen("Zoe", 2)
    assert new.tap(1, "police").state["you"]["whisper"] == ""
    served.page.show(HOTEL, IDLE | {"Zoe": sealed(1, "Lion to join in.", phone=2)})
    assert new.sync().state["you"]["whisper"] == "Lion to join in."
    assert served.inputs(Tap) == [Tap(1, "Zoe", "police")]


def test_a_sleeping_phones_seat_is_still_taken_and_the_table_cannot_be_pestered(served):
    served.phone("Zoe").close()
    served.wait_for(PhoneSeen("Zoe", None))
    pest = served.wire(code=served.code)
    for _ in range(limits.CLAIMS_EACH.times + 1):
        pest.sit("Zoe")
    assert pest.state["you"] == unseated("wait")
    assert len(served.inputs(SeatWanted)) == limits.CLAIMS_EACH.times


def test_a_seat_that_is_given_up_is_free(served):
    phone = served.phone("Zoe")
    phone.send(type="stand")
    assert phone.sit("Leo").state["you"]["name"] == "Leo"
    assert served.phone("Zoe").state["you"]["name"] == "Zoe"


def test_a_player_who_leaves_and_returns_keeps_their_phone(served):
    phone = served.phone("Zoe")
    served.page.show(LOBBY, {"Leo": SeatScreen()})
    assert phone.sync().state["you"]["name"] is None
    served.page.show(LOBBY, IDLE)
    assert phone.sync().state["you"]["name"] == "Zoe"
    assert [seen.phone for seen in served.delivered] == [1, None, 1]


def test_no_frame_to_anyone_depends_on_a_sealed_choice(serve):
    def frames_after(choice):
        served = serve()
        zoe = served.phone("Zoe")
        pages = [zoe, served.phone("Leo"), served.wire(THIS_COMPUTER, watch=True)]
        served.page.show(HOTEL, {"Zoe": sealed(1), "Leo": sealed(1)})
        for page in pages:
            page.sync().frames.clear()
        zoe.tap(1, choice)
        assert served.inputs(Tap) == [Tap(1, "Zoe", choice)]
        return [page.sync().frames for page in pages]

    first, *others = (frames_after(button.value) for button in CHOICES)
    assert others == [first, first]


def test_whispers_and_tokens_reach_their_own_seat_alone(served):
    zoe, leo = served.phone("Zoe"), served.phone("Leo")
    television = served.wire(THIS_COMPUTER, watch=True, token=zoe.state["token"])
    served.page.show(HOTEL, IDLE | {"Zoe": sealed(1, "Tiger to join in.")})
    assert zoe.sync().state["you"]["whisper"] == "Tiger to join in."
    overheard = "".join(leo.sync().frames + television.sync().frames)
    assert "Tiger" not in overheard
    assert zoe.state["token"] not in overheard


def test_a_latecomer_gets_the_last_few_captions(served):
    for number in range(limits.CAPTIONS + 50):
        served.page.caption(f"Line {number}.")
    captions = served.wire(THIS_COMPUTER, watch=True).state["captions"]
    assert (len(captions), captions[-1][1]) == (limits.CAPTIONS, f"Line {limits.CAPTIONS + 49}.")


def test_a_phone_without_a_seat_answers_only_what_is_put_to_guests(served):
    guest = served.wire(code=served.code).tap(7, "clink")
    served.page.show(LOBBY, {}, noise(7))
    guest.sync().tap(7, "oomph").tap(7, "splash")
    guest.send(type="tap", id=7, value="anything", written=True)
    guest.sync()
    assert served.inputs(Tap) == [Tap(7, None, "oomph")]


def test_a_name_gets_a_seat_only_from_the_host_and_a_reply_reaches_one_phone(served):
    served.phone("Zoe")
    ana, other = (served.wire(code=served.code) for _ in range(2))
    for phone, name in ((ana, " ana "), (other, "Ana"), (other, "x" * 500)):
        phone.send(type="join", name=name)
        phone.sync()
    assert served.inputs(Newcomer) == [Newcomer(2, "ana"), Newcomer(3, "Ana")]
    for effect in (GiveSeat(2, "Ana"), Private(3, noise(9))):
        served.page.to_phones(effect)
    # The voice may still be behind, with screens from before she joined.
    served.page.show(LOBBY, IDLE)
    assert [phone.sync().state["you"]["name"] for phone in (ana, other)] == ["Ana", None]
    assert served.inputs(PhoneSeen)[1:] == [PhoneSeen("Ana", 2)]
    ana.tap(9, "clink")
    other.tap(9, "oomph")
    assert served.inputs(Tap) == [Tap(9, None, "oomph")]
    assert "What noise" not in "".join(ana.frames)
    served.page.to_phones(ClaimSeat(3, "Zoe"))
    assert other.sync().state["you"]["notice"] == "asking"
