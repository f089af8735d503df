"""Mishearings, silence and changes of mind."""

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.inputs import Tap, Typed
from assistant.engine.words import Decision, Phrase
from testbed.table import FOUR, THREE, Table, at_a_duel

pytestmark = pytest.mark.quick


def test_no_I_said_corrects_the_last_answer():
    table = at_a_duel()
    first, (other, splash) = table.question.player, table.question.words
    assert table.say(splash).startswith("Priya says splash.")
    second = table.question.player
    assert table.say(f"no I said {other}").startswith(
        f"Sorry, {first}. I'll put that right. {first} guesses {other}."
    )
    assert table.events("heard")[-1] == {"type": "heard", "player": first, "value": other}
    assert table.question.player == second


def test_a_half_heard_correction_is_asked_about_only_if_it_would_change_the_answer():
    table = at_a_duel()
    other, splash = table.question.words
    table.say(splash)
    assert table.say(f"no {splash}", "confirm") == ""
    assert table.say(f"no {other}", "confirm").startswith("Was that")


@pytest.mark.parametrize("seed", range(6))
def test_a_mishearing_never_costs_a_token_even_after_the_reveal(seed):
    heard_right, misheard = at_a_duel(seed=seed), at_a_duel(seed=seed)
    wrong, meant = misheard.question.words
    for words in (wrong, meant):
        heard_right.say(words)
    for words in (wrong, wrong, f"no {meant}", "yes"):
        misheard.say(words)
    assert (misheard.scores, misheard.asked) == (heard_right.scores, heard_right.asked)


def test_an_impossible_noise_gets_one_retry_and_then_stands():
    table = at_a_duel()
    asked, answers = table.asked, len(table.events("heard"))
    (impossible,) = {"clink", "oomph"} - set(table.question.words)
    assert "the first token is a glass. Have another go." in table.say(impossible)
    assert (table.asked, len(table.events("heard"))) == (asked, answers)
    assert f"{impossible}." in table.say(impossible).lower()
    assert table.question.player != asked[1]


def test_a_voice_that_is_missed_three_times_is_given_the_choices_one_at_a_time():
    table = at_a_duel()
    asked = table.asked
    for _ in range(2):
        assert table.mumble().startswith("Sorry")
        assert table.asked == asked
    assert table.mumble().endswith(f"Is your answer {asked[2][0]}? Say yes or no.")
    assert table.asked == ("yes-no", asked[1], ("yes", "no"))
    assert "splash?" in table.say("no")
    assert table.say("yes").startswith("Priya says splash.")


def test_a_try_that_is_lost_in_noise_is_told_what_would_help():
    table = at_a_duel()
    asked = table.asked
    reply = table.send(Decision(table.question.id, "unclear", None, "noisy"))
    assert "too noisy" in reply and "television" in reply
    assert table.asked == asked


def test_no_to_every_option_goes_back_to_the_question():
    table = at_a_duel()
    asked = table.asked
    for _ in range(3):
        table.mumble()
    table.say("no")
    table.say("no")
    assert table.asked == asked


def test_typed_lines_that_are_not_understood_never_bring_a_move_to_agree_to():
    table = at_a_duel()
    asked = table.asked
    for line in ("banana", "Priya is cheating", "this sauce needs more oomph", "banana"):
        assert table.type(line).startswith("Sorry")
        assert table.asked == asked


def test_a_doubtful_word_is_checked():
    table = at_a_duel()
    assert table.say("splash", "confirm") == "Was that splash?"
    assert table.say("yes").startswith("Priya says splash.")


def at_a_name_that_is_read_back():
    table = Table("pyjamaparty")
    table.say("hello")
    table.send(Decision(table.question.id, "accept", Phrase(("Zoe",), "Zoe")))
    assert table.question.is_yes_or_no
    return table


@pytest.mark.parametrize("word", ["yes", "no"])
def test_a_reply_to_a_check_that_is_half_heard_twice_is_taken(word):
    table, clear = at_a_duel(), at_a_duel()
    for each in (table, clear):
        each.say("splash", "confirm")
    assert table.say(word, "confirm") == "Sorry, I didn't catch that. Was that splash?"
    assert table.say(word, "confirm").split(".")[0] == clear.say(word).split(".")[0]
    assert table.asked == clear.asked


@pytest.mark.parametrize("word", ["yes", "no"])
def test_a_half_heard_yes_or_no_brings_the_question_again_and_no_check(word):
    table = at_a_name_that_is_read_back()
    asked, answers = table.question, len(table.events("heard"))
    assert table.say(word, "confirm").startswith("Sorry, I didn't catch that.")
    assert (table.question.id, len(table.events("heard"))) == (asked.id, answers)
    table.say(word, "confirm")
    assert table.events("heard")[answers]["value"] == word


@pytest.mark.parametrize("between", [Table.wait, lambda table: table.say("no", "confirm")])
def test_a_half_heard_yes_is_forgotten_after_a_silence_or_a_no(between):
    table = at_a_name_that_is_read_back()
    table.say("yes", "confirm")
    between(table)
    assert table.say("yes", "confirm").startswith("Sorry")
    assert table.question.is_yes_or_no


def test_a_half_heard_yes_while_the_host_speaks_may_be_its_echo():
    table = at_a_name_that_is_read_back()
    table.say("yes", "confirm")
    table.state = table.state.with_floor(waiting=False)
    assert table.say("yes", "confirm") == ""


def test_a_move_that_is_half_heard_twice_is_not_taken_since_the_second_may_correct_the_first():
    table = at_a_duel()
    for _ in range(3):
        assert table.say("splash", "confirm").endswith("Was that splash?")


def test_a_doubtful_answer_of_several_words_is_quoted():
    table = Table("do-not-disturb", FOUR)
    for line in ("Zoe", "ready"):
        table.type(line)
    assert table.say("shut", "confirm") == "Did you say: shut the door?"


def test_a_doubtful_command_is_quoted():
    table = at_a_duel()
    assert table.say("why did that happen", "confirm") == "Did you say: why did that happen?"


@pytest.mark.parametrize("lead", ["", "no "])
def test_a_check_can_be_answered_with_the_right_word(lead):
    table = at_a_duel()
    table.say("splash")
    other = table.question.words[0]
    table.say("splash", "confirm")
    assert table.say(lead + other).startswith(f"Zoe guesses {other}.")
    assert table.question.kind != "noise"


@pytest.mark.parametrize("reply", [Table.say, Table.type])
@pytest.mark.parametrize(
    ("verdict", "words", "feedback"),
    [
        ("confirm", "yes", [True]),
        ("confirm", "no", []),
        ("accept", "splash", []),
        ("accept", "no I said {other}", [False]),
        ("accept", "undo", [False]),
    ],
)
def test_the_listener_is_told_how_its_hearing_turned_out(reply, verdict, words, feedback):
    table = at_a_duel()
    other = table.question.words[0]
    table.say("splash", verdict)
    reply(table, words.format(other=other))
    if table.question.is_yes_or_no:
        reply(table, "yes")
    assert [effect.right for effect in table.all(do.Feedback)] == feedback


def test_each_undo_names_the_hearing_that_it_takes_back_and_a_typed_move_has_none():
    table = Table("do-not-disturb", FOUR)
    for line in ("Zoe", "ready"):
        table.type(line)
    first = len(table.effects)
    table.say("join")
    second = len(table.effects)
    table.say("shut")
    table.type("police")
    forgotten = []
    for _ in range(3):
        table.type("undo")
        forgotten.append([(each.decision_id, each.right) for each in table.all(do.Feedback)])
    assert forgotten == [[], [(second, False)], [(second, False), (first, False)]]


def test_a_check_that_nobody_answers_goes_away():
    table = at_a_duel()
    asked = table.asked
    table.say("splash", "confirm")
    table.wait()
    assert table.asked == asked


def test_silence_brings_one_reminder_and_then_waits():
    table = at_a_duel()
    asked = table.asked
    assert table.wait().startswith("Take your time.")
    assert (table.asked, table.ask.patience) == (asked, None)


def test_a_late_answer_cannot_land_on_the_next_question():
    table = at_a_duel()
    late = Decision(table.question.id, "accept", Phrase(("splash",), "splash"))
    table.say("splash")
    assert table.send(late) == ""
    assert table.send(Typed(late.question_id, "splash")) == ""
    assert table.send(Tap(late.question_id, table.question.player, "splash")) == ""
    assert "count tokens" in table.send(Typed(late.question_id, "score"))


def test_answers_are_not_listened_for_until_the_question_starts():
    table = at_a_duel()
    table.say("splash")
    during_narration, during_question = (e.question for e in table.last if isinstance(e, do.Listen))
    assert {phrase.role for phrase in during_narration.phrases} == {"command", "correction"}
    answers = {phrase.value for phrase in during_question.phrases if phrase.role == "answer"}
    assert answers == {"clink", "oomph", "splash"}


def test_typed_undo_is_at_once_and_spoken_undo_is_confirmed():
    table = at_a_duel()
    table.type("splash")
    before = table.asked, table.scores
    reveal = table.type("splash"), table.scores
    assert table.type("undo").startswith("I've taken that back.")
    assert (table.asked, table.scores) == before
    table.type("splash")
    assert table.scores == reveal[1]
    assert table.say("undo") == "Shall I take back the last answer?"
    table.say("yes")
    assert (table.asked, table.scores) == before


def test_undo_goes_back_past_the_computers_moves():
    table = Table("do-not-disturb", ["Zoe"])
    table.type("ready")
    asked = table.asked
    table.type("shut")
    table.type("undo")
    assert (table.asked, set(table.scores.values())) == (asked, {0})


def test_undo_with_nothing_done():
    assert "nothing to take back" in Table("pyjamaparty", THREE).type("undo")


@pytest.mark.parametrize("go_on", [Table.wait, lambda t: t.say("garlic"), lambda t: t.type("")])
def test_play_goes_on_with_or_without_the_scream(go_on):
    table = Table("pyjamaparty", THREE)
    assert "Garlic!" in table.play_until("garlic")[-1]
    assert "Dad" in go_on(table)
    assert table.question.kind == "roll"


@pytest.mark.parametrize("line", ["SPLASH!", "2", " splaaash ", "slpash", "um, splash", "sploosh"])
def test_typing_is_forgiving(line):
    assert at_a_duel().type(line).startswith("Priya says splash.")


@pytest.mark.parametrize("line", ["not splash", "I'd never say splash", "7", "{ $name }", "<b>"])
def test_a_line_that_only_contains_an_answer_is_no_answer(line):
    table = at_a_duel()
    asked, heard = table.asked, table.events("heard")
    table.type(line)
    assert (table.asked, table.events("heard")) == (asked, heard)


def test_saying_quit_again_confirms_it_and_a_typo_is_checked_first():
    table = at_a_duel()
    assert table.type("qiut") == "Shall we stop for now?"
    assert table.say("quit") == "The game is saved. Good night!"


@pytest.mark.parametrize("way_out", [Table.wait, lambda table: table.say("no")])
def test_nobody_has_to_leave_because_of_table_talk(way_out):
    table = at_a_duel()
    asked = table.asked
    table.say("I'm leaving")
    way_out(table)
    assert table.asked == asked


def test_repeat_after_louder_tells_the_story_again():
    table = Table("pyjamaparty", THREE)
    table.play_until("garlic")
    table.say("garlic")
    story = [e.text for e in table.last if isinstance(e, do.Say) and e.kind != "question"]
    table.say("louder")
    assert table.say("repeat").startswith(" ".join(story))


def test_a_pause_lasts_while_someone_leaves():
    table = at_a_duel()
    table.say("pause")
    table.type("Leo is leaving")
    assert table.question.kind == "paused"
