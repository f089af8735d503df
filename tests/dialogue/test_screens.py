"""Each caption comes with the screen that is true when it is said."""

import random
import re

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.inputs import PhoneSeen
from assistant.dialogue.state import Plan
from testbed.table import THREE, Table, at_a_duel, hotel, play_room

SCORES = r"(\w+) (?:guessed right, wins both tokens, and now has|now has|has|starts with) (\d+)"


def captions(table):
    screen = None
    for effect in table.effects:
        if isinstance(effect, do.Show):
            screen = effect.screen
        elif isinstance(effect, do.Say | do.Caption) and screen and screen.game:
            yield effect.text, screen


def evening(game, seed, **changes):
    """With undo and a latecomer."""
    plan, rng = Plan(game, THREE[: 1 + seed % 2], computers=2), random.Random(seed)
    table = Table(plan=plan, seed=seed, host__talk=("normal", "chatty")[seed % 3 == 0], **changes)
    for turn in range(400):
        if table.question.kind == "again":
            break
        other = "add Amelia" if turn == 12 else "undo" if rng.random() < 0.06 else ""
        table.type(other or rng.choice(table.question.words))
    return table


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", ["pyjamaparty", "do-not-disturb"])
def test_the_numbers_in_a_caption_are_on_the_cards(game, seed):
    checked = 0
    for text, screen in captions(evening(game, seed)):
        scores = {card.name: card.score for card in screen.players}
        for name, score in re.findall(SCORES, text):
            checked += name in scores
            assert scores.get(name, int(score)) == int(score), text
        if "wins the game" in text and screen.winners:
            assert screen.winners[0] in text
    assert checked


@pytest.mark.parametrize("seed", range(6))
def test_the_cards_the_ring_and_the_words_agree_on_where_people_are(seed):
    for text, screen in captions(evening("pyjamaparty", seed, pyjamaparty__whole_box=seed == 5)):
        board, names = screen.board, [card.name for card in screen.players]
        for seat, card in enumerate(screen.players):
            at = (
                "In the"
                if seat in board["inBed"]
                else f"On {board['colours'][board['rugs'][seat]]}"
            )
            assert card.place.startswith(at), text
        if moved := re.match(r"(\w+) (?:creeps|tiptoes|goes) to the (\w+) rug", text):
            assert board["colours"][board["rugs"][names.index(moved[1])]] == moved[2]
        if rolled := re.match(r"(\w+) rolls (one|two|three)", text):
            assert (screen.heading[: len(rolled[1])], board["inBed"]) == (rolled[1], [])
            assert board["die"] == str(["one", "two", "three"].index(rolled[2]) + 1)
        if in_bed := re.search(r"and (\w+) gets into bed", text):
            assert names.index(in_bed[1]) in board["inBed"]
        if screen.question and not (screen.winners or seed == 5):
            assert (board["inBed"], board.get("turned")) == ([], None)


def test_what_the_voice_leaves_out_has_words_on_the_page():
    table = Table(plan=Plan("pyjamaparty", ["Zoe"], computers=4), seed=7, host__teach=False)
    table.play_until("again")
    unspoken = " ".join(each.text for each in table.all(do.Caption))
    for words in ("rolls two", "trap door", "The first token", " says ", "The hidden token"):
        assert words in unspoken
    for text, screen in captions(table):
        if text.startswith("The hidden token"):
            assert sum(card.note.startswith("Says") for card in screen.players) == 2


def test_a_reveal_is_labelled_as_past_once_the_next_door_opens():
    table = hotel()
    play_room(table, Zoe="join", Leo="join", Priya="shut")
    shown = {(s.scene, s.board["reveal"]["past"]) for _, s in captions(table) if s.board["reveal"]}
    assert shown == {(table.match.scenes[0], False), (table.match.scenes[1], True)}


def test_a_phone_is_told_the_token_with_either_noise():
    table = at_a_duel()
    table.type("one at a time")
    table.type(table.question.words[0])
    table.send(PhoneSeen(table.question.player, 1))
    assert "The first token is" in table.latest(do.Show).seats[table.question.player].text


def test_both_duellists_are_marked_on_a_count():
    table = Table("pyjamaparty", THREE)
    while not table.question.rival:
        table.type(table.question.words[0])
    cards = table.latest(do.Show).screen.players
    assert sum(card.active for card in cards) == 2


def test_nobody_has_the_turn_after_quit():
    table = at_a_duel()
    table.type("quit")
    screen = table.latest(do.Show).screen
    assert (screen.heading, screen.question) == ("Good night!", "")
    assert not any(card.active for card in screen.players)


def test_how_to_join_is_shown_in_the_lobby_and_on_request():
    table = Table(players=THREE, page__phones=True)
    assert table.latest(do.Show).screen.inviting
    table.type("pyjamaparty")
    table.play_until("garlic")
    for _ in range(8):
        table.type(table.question.words[0])
    assert not table.latest(do.Show).screen.inviting
    table.type("what's the address?")
    assert table.latest(do.Show).screen.inviting
