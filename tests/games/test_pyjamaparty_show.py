"""How Pyjamaparty is hosted: verdicts, performances, Dad, the practice and the whole box."""

import random
import re

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.state import Plan
from assistant.engine.words import Measured
from assistant.games.pyjamaparty import facts
from assistant.games.pyjamaparty.bedroom import NOISES, RUGS
from assistant.presenting.choices import TableChoices
from assistant.presenting.narration import SoundCue
from testbed.table import FOUR, THREE, Table, at_a_duel

USUAL = Measured(-40, 0.25)


def heard(effects):
    clips = (effect for effect in effects if isinstance(effect, do.Say | SoundCue))
    return [clip.text if isinstance(clip, do.Say) else clip for clip in clips]


def told(table, kind):
    return [fact for fact in table.match.public_facts() if isinstance(fact, kind)]


def play_aloud(table, sound, seed=0):
    """`sound` gives each answer's measure from its question and its number."""
    rng, replies = random.Random(seed), []
    while (asked := table.question).kind != "again":
        replies.append(table.say(rng.choice(asked.words), measured=sound(asked, len(replies))))
    return replies


def test_a_verdict_has_suspense_both_tokens_the_sound_its_name_and_who_gets_what():
    table = at_a_duel()
    assert table.say("splash").startswith("Priya says splash. ")
    table.say("clink")
    assert heard(table.last)[:5] == [
        "Zoe guesses clink.",
        SoundCue("drumroll"),
        "The hidden token is a glass. Two glasses go clink!",
        SoundCue("clink"),
        "Zoe guessed right, wins both tokens, and now has 3.",
    ]


def test_an_acknowledgement_names_the_player_and_is_the_same_right_or_wrong():
    for noise in ("clink", "splash"):
        assert at_a_duel().say(noise).startswith(f"Priya says {noise}. ")


@pytest.mark.parametrize(
    ("sound", "remark"),
    [
        (Measured(-32, 0.25), "{name} says a mighty {noise}!"),
        (Measured(-50, 0.25), "{name} says a tiny little {noise}"),
        (Measured(-40, 1.1), "{name} says the longest {noise} yet!"),
    ],
)
def test_a_performance_is_remarked_on_and_changes_no_score(sound, remark):
    plain, showy = (Table("pyjamaparty", THREE, at_once=False) for _ in range(2))
    play_aloud(plain, lambda asked, n: USUAL)
    at = next(n for n, asked in enumerate(plain.questions[1:]) if n > 20 and asked.kind == "noise")
    replies = play_aloud(showy, lambda asked, n: sound if n == at else USUAL)
    answer = showy.events("heard")[at]
    assert re.match(remark.format(noise=answer["value"], name=answer["player"]), replies[at])
    assert re.search(f"{answer['player']} is the (Lion|Mouse|Opera Singer)", replies[-1])
    assert showy.events("scores") == plain.events("scores")


def test_nothing_is_made_up_of_a_seat_that_is_near_the_microphone_or_of_typed_answers():
    def by_seat(asked, n):
        return Measured({"Zoe": -20, "Leo": -55}.get(asked.player, -40), 0.25)

    said = play_aloud(Table("pyjamaparty", THREE, at_once=False), by_seat)
    said += Table("pyjamaparty", THREE).play_until("again")
    assert not re.search("mighty|shouts|tiny|whispers|longest|ouder", " ".join(said))


def test_a_performance_that_was_taken_back_is_forgotten():
    table = at_a_duel()
    assert "longest" in table.say("splash", measured=Measured(-40, 1.1))
    table.type("undo")
    assert "longest" not in table.type("splash")


def test_a_table_that_shows_off_all_the_time_is_praised_now_and_then():
    table = Table("pyjamaparty", FOUR)
    replies = play_aloud(table, lambda asked, n: Measured(-40 + 4 * n, 0.25))
    remarks = re.findall("mighty|shouts|ouder", " ".join(replies))
    assert "ouder" in remarks
    assert 3 <= len(remarks) <= len(replies) / 6 + 1


@pytest.mark.parametrize("seed", range(5))
def test_every_child_gets_a_title_that_is_true(seed):
    table = Table("pyjamaparty", (*FOUR, "Sheila"), seed)
    table.play_until("again", seed)
    titles = [line for line in heard(table.last) if isinstance(line, str)][-6:-1]
    assert [name in title for name, title in zip((*FOUR, "Sheila"), titles, strict=True)] == [
        True
    ] * 5
    for seat, title in enumerate(titles):
        if won := re.search(r"guessing right in (\d+) duels", title):
            assert int(won[1]) == sum(seat in duel.right for duel in told(table, facts.DuelJudged))
        if "Night Owl" in title:
            assert any(seat in dad.caught for dad in told(table, facts.GarlicRound))


def test_a_computers_turn_is_one_sentence_and_its_duel_with_another_two():
    table, seen = Table("pyjamaparty", ["Zoe"], 3, host__teach=False), 0
    table.type("let me roll")
    while table.question.kind != "again":
        before = table.match.moves_made
        table.type(table.question.words[-1])
        since = table.match.public_facts(before)
        turns = [fact for fact in since if isinstance(fact, facts.Rolled) and fact.seat]
        turns = [] if any(turn.face == "garlic" for turn in turns) else turns
        if table.question.kind == "roll" and len(turns) == 2 and SoundCue("die") in table.last:
            lines = heard(table.last)
            theirs = lines[len(lines) - lines[::-1].index(SoundCue("die")) : -1]
            sentences = [
                s
                for s in theirs
                if isinstance(s, str) and not re.match(".* needs? one more|Nearly|Tokens|That.s", s)
            ]
            assert len(sentences) == 1 + ("have a duel" in sentences[0]), theirs
            seen += 1
    assert seen >= 3


@pytest.mark.parametrize("seed", range(6))
def test_a_garlic_round_is_told_in_words_and_dad_speaks_only_if_he_came(seed):
    table = Table("pyjamaparty", FOUR, seed, host__teach=False)
    while table.question.kind != "again":
        screaming = table.question.kind == "garlic"
        said = table.type(table.question.words[0])
        if screaming:
            outcome = told(table, facts.GarlicRound)[-1]
            dads = [e for e in table.last if isinstance(e, do.Say) and e.text.startswith("Dad: ")]
            assert [dad.pitch < 0.8 for dad in dads] == [True] * bool(outcome.caught)
            assert ("all got into bed before Dad came" in said) == (not outcome.caught)
            if outcome.caught and len(outcome.fined) < len(FOUR):
                accounts = " ".join(re.findall(r"[^.!]* (?:was|were) (?:in|out of) bed", said))
                assert all(name in accounts for name in FOUR)


def test_the_heart_beats_only_once_someone_is_near_the_goal():
    table = Table("pyjamaparty", FOUR)
    while SoundCue("heartbeat") not in table.last:
        most = max(table.match.view().scores)
        table.type(table.question.words[0])
    assert most >= 6


@pytest.mark.parametrize("manner", [{"host__talk": "brief"}, {"host__bedtime": True}])
def test_brief_and_bedtime_have_no_show(manner):
    table = Table("pyjamaparty", THREE[:2], practises=True, **manner)
    said = " ".join(play_aloud(table, lambda asked, n: Measured(-40 + 4 * n, 0.25)))
    assert {effect.pitch for effect in table.all(do.Say)} == {1}
    assert SoundCue("heartbeat") not in table.effects
    assert not re.search("practise|mighty|ouder", table.opening + said)


def test_a_new_table_may_practise_and_everyone_has_a_go():
    table = Table("pyjamaparty", FOUR, practises=True)
    assert table.opening.endswith("Shall we practise them first?")
    assert table.say("yes") == "Two glasses bump together, and go clink. Zoe, say clink!"
    assert table.say("clink").endswith("and go oomph. Leo, say oomph!")
    assert table.say("splash").endswith("Priya, say splash!")
    assert table.wait().endswith("Marvin, say clink!")
    assert table.mumble().startswith("Now let's play for real. The youngest goes first.")
    table.play_until("again")
    assert "practise" not in table.say("play again")


@pytest.mark.parametrize("before", [[], ["yes"], ["yes", "clink"]])
def test_a_typed_line_goes_past_the_practice(before):
    table = Table("pyjamaparty", THREE, practises=True)
    for words in before:
        table.say(words)
    table.type("2")
    assert table.asked[:2] == ("roll", "Leo")


@pytest.mark.parametrize(
    ("words", "kind"), [("skip", "player"), ("bedtime mode", "player"), ("short game", "practice")]
)
def test_commands_in_a_practice(words, kind):
    table = Table("pyjamaparty", THREE, practises=True)
    table.say("yes")
    table.type(words)
    assert table.question.kind == kind


def test_a_duel_question_names_nobody_but_whoever_must_answer():
    table = Table("pyjamaparty", THREE)
    table.play_until("noise")
    while table.question.kind != "again":
        table.type(table.question.words[0])
        if table.question.kind == "noise":
            assert {name for name in THREE if name in table.latest(do.Say).text} <= {
                table.question.player
            }


def test_the_scores_are_read_at_half_way_and_a_contenders_loss_is_told():
    games = [" ".join(Table("pyjamaparty", THREE, seed).play_until("again")) for seed in range(6)]
    assert [said.count("count tokens") for said in games] == [1] * 6
    assert any("can't win this time, and now has" in said for said in games)


def test_lets_roll_is_a_roll():
    table = Table("pyjamaparty", THREE)
    table.say("Zoe")
    table.type("let's roll")
    assert table.events("heard")[-1]["value"] == "roll"


def test_typed_play_has_no_practice():
    assert Table("pyjamaparty", THREE, practises=True, typed_only=True).question.kind == "player"


def test_roll_for_us_lasts_until_let_us_roll_and_through_a_resume():
    table = Table("pyjamaparty", THREE)
    table.say("Zoe")
    assert "Zoe rolls" in table.type("roll for us")
    asked = len(table.questions)
    table.play_until("noise")
    assert "roll" not in {question.kind for question in table.questions[asked:]}
    resumed = Table(plan=Plan(unfinished=table.saved, resume_at_once=True))
    assert resumed.match.rules.host_rolls
    resumed.type("we'll roll ourselves")
    resumed.play_until("roll")


def whole_box(players=THREE, **changes):
    choices = TableChoices(real_box=True, whole_box=True)
    return Table(plan=Plan("pyjamaparty", players, choices=choices), **changes)


def test_with_the_whole_box_the_table_tells_and_the_host_judges():
    table = whole_box()
    assert table.say("green").startswith("Zoe's own rug is green. Leo, which colour are you")
    assert "green" not in table.question.words
    assert table.say("I'm blue").startswith("Leo's own rug is blue. Priya")
    table.say("Priya is red")
    assert "Zoe has the green bed" in table.say("Zoe")
    for words in ("Zoe is on red", "Leo is on yellow", "Priya is on blue", "one", "Leo"):
        table.type(words)
    assert table.asked == ("token", "Leo", ("spider", "glass"))
    table.say("it's a spider")
    table.wait()
    table.say("oomph")
    assert "turn over" in table.say("splash")
    assert "go splash! Leo guessed right, wins both tokens" in table.say("glass")
    assert "Does everyone agree" in table.say("no I said spider")
    assert "Two spiders go oomph!" in table.say("yes")
    assert table.scores == {"Zoe": 3, "Leo": 1, "Priya": 1}
    assert "left in the pile" not in table.say("score")
    for words in ("Leo is on blue", "garlic", "garlic"):
        table.type(words)
    assert "Leo gets into bed!" in table.say("trap door")
    assert "Zoe and Priya were out of bed, and each lose a token" in table.say("dad")
    assert table.scores == {"Zoe": 2, "Leo": 2, "Priya": 0}
    assert table.saved.view() == table.match.view()


def test_whole_box_can_be_said_at_the_start_of_a_game_and_later_waits_for_the_next():
    table = Table("pyjamaparty", THREE)
    table.type("whole box")
    assert table.question.kind == "colour"
    table = at_a_duel()
    assert "from the next game" in table.type("whole box")
    assert not table.match.rules.whole_box


def test_one_person_handles_the_whole_box_for_the_computers():
    table = whole_box(["Zoe"])
    table.play_until("again")
    assert {question.player for question in table.questions} == {"Zoe", None}
    assert {duel.noise for duel in told(table, facts.DuelJudged)} <= set(NOISES)


def test_a_colour_that_is_taken_is_swapped():
    table = Table("pyjamaparty", THREE, pyjamaparty__real_die=True)
    assert "Zoe's own rug is yellow. Leo's own rug is red." in table.type("Zoe has yellow")
    view = table.match.view()
    assert [RUGS[home] for home in view.homes] == ["yellow", "red", "blue"]
    assert all(rug != home for rug, home in zip(view.rugs, view.homes, strict=True))
