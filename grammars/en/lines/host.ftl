# The host talks as a parent would to a blind child of seven: in whole sentences, with one name for
# one thing, and the reason for each result.
#
# A line's attributes are other wordings, picked so that none comes twice running. Four are special:
#   .first     for a newcomer, the first time that it is said to the player called $name
#   .long      for a table that is learning, has missed the question or wants more talk
#   .brief     for a table that wants less talk
#   .reminder  for a lesson, the two times after it was told in full

list-and = { $first } and { $last }
list-and-also = { $first }, and { $last }
list-or = { $first } or { $last }
list-or-else = { $first }, or { $last }
spoken-by = { $name }: { $words }
nicknamed = { $name } the { $nickname }
label-yes-no-yes = yes
label-yes-no-no = no
label-starter-nobody = nobody
label-who-said-nobody = nobody
label-who-said-both = both of us
label-command-resume = resume
label-talk-next-room = next room

## Repairs

not-heard = Sorry, I didn't catch that.
not-typed = Sorry, I didn't understand that.
not-a-command = Sorry, I can't do that. Try help.
going-through = I'm having trouble hearing you, so I'll say the choices one at a time.
reason-heard = Thanks for telling us.
    .a = That's fair enough.
    .b = So that's why!
gap-denied = All right, I haven't taken an answer yet.
gap-unfinished = Go on, I'm listening.
gap-puzzling = Sorry, I didn't understand that. You can say help at any time.
gap-noisy = Sorry, it's too noisy for me to hear you. Hush, everyone, and turn any television down. Then come close and tell me again.
gap-which = I need just one answer.
gap-who = I can't tell voices apart, so I need the name.
whose-answer = Who says { $answer }: { $one }, or { $other }?
was-that = Was that { $words }?
did-you-say = Did you say: { $words }?
do-you-want = Is your answer { $option }?
    .long = Is your answer { $option }? Say yes or no.
reminder = Take your time.
    .a = There's no hurry.
correcting = Sorry, I'll put that right.
correcting-for = Sorry, { $name }. I'll put that right.
correcting-both = Sorry. Tell me one at a time what you said.
agree-to-correct-both = That would change the score. Does everyone agree that I heard it wrong?
answer-is-in = { $name } has chosen.
taking-turns = Let's take turns this time.
    .a = I'll ask you one at a time.
taking-turns-for-good = It's hard to hear you both at once here, so we'll take turns from now on. To try again, say both at once.
table-in-turn = You'll guess one at a time. Say both at once to change back.
table-at-once = You'll guess at the same time, when I've counted to three. Say one at a time to change back.
gap-alone = I heard only one voice.
agree-to-correct = That would change the score. Does everyone agree that { $name } said { $answer }?
agree-to-ask-again = That would change the score. Does everyone agree that I should ask { $name } again?
result-stands = Then the score stays as it is.
confirm-ask-again = Shall I ask { $name } again?
asking-again = Sorry, { $name }. I'll ask you again.
not-your-turn = Thank you, { $name }, but I'm not asking you just now.
answer-kept = Thank you, { $name }. I'll keep that answer for your turn.
undone = I've taken that back.
undone-for = { $name } will choose again.
may-undo = { $name } wants to take back { $whose }'s answer. Is that all right?
may-undo-last = { $name } wants to take back the last answer. Is that all right?
may-replay = { $name } wants to play that round again. Is that all right?
may-unseat = { $name } wants to take { $whose } off the list. Is that all right?
round-again = You know the answer now, so we'll play that round again from the start.
nothing-to-undo = There is nothing to take back.
confirm-undo = Shall I take back the last answer?
confirm-quit = Shall we stop for now?
confirm-has = Does { $name } have { $n }?
confirm-leave = Is { $name } leaving?
confirm-pass = Shall I skip { $name }?
confirm-latecomer = Is { $name } joining us?
confirm-anyone-late = Is someone joining us?
confirm-new-scene = Would you like another scene?
confirm-last-round = Shall I make this the last round?
confirm-keep-playing = Shall we play on to the end?
confirm-restart = Shall I throw this game away, and start again?
confirm-switch = Shall we leave this game for later, and play the other one?
confirm-short-game = Shall I make it a short game?
confirm-full-game = Shall I make it a full game?
confirm-roll-for-us = Shall I roll for you from now on?
confirm-let-us-roll = Will you do your own rolling?
confirm-in-turn = Shall I ask you one at a time?
confirm-at-once = Will you both guess at the same time?
confirm-real-box = Shall we play with the real box?
confirm-whole-box = Shall we play with the whole box?
confirm-no-box = Shall we play without the box?
confirm-use-fingers = Shall we keep our secrets on our fingers?
confirm-use-one-key = Shall only the Owner answer in secret?
confirm-use-keys = Shall we answer with the keys?
confirm-use-phones = Shall we answer on our phones?
confirm-use-earbuds = Shall we use earbuds and code words?

## Commands

help-say = You can say { $words }.
help-who-said = I can't tell your voices apart, so say the name of the one who said { $one }. If I heard you wrong, say nobody.
help-more = You can ask me about anything in the game. For a list of commands, ask: what else can I say?
help-commands = At any time, you can say repeat, score, whose turn, where am I, rules, undo, wait, pause, or quit.
help-changes = To change the game, say add a player, skip and a name, I'm leaving, short game, last round, start again, or switch games.
help-lobby = Before a game, you can say add a computer, add a player, new players, short game, real box, grown-up scenes, use keys, or use phones. To change a player, say remove or rename, and the name.
help-computers = With computer players, say make it easier, or make it harder.
help-scenes = For scenes of your own, say I've got one, we'll make them up, or add a scene.
help-voice = To change how I talk, say faster, slower, louder, quieter, quieter sound effects, talk more, talk less, skip the rules, or bedtime mode.
whose-turn = It's { $name }'s turn.
anyones-turn = Anyone can answer.
between-games = No turn is under way.
paused = The game is paused. Say resume when you're back.
waiting = I'll wait.
    .a = Take your time.
waiting-to-go-on = I'll wait. Say go on when you're ready.
nothing-to-skip = To skip a player, say skip and the name.
saved = The game is saved. Good night!
good-night = Thanks for playing. Good night!
resuming = Back to { $game }, with { $who }.
who-said-that = Who said that? Say a name, or nobody.
who-leaves = Who is leaving? Say a name, or nobody.
left = Bye, { $name }! I'll play your seat. If you return, say { $name } is back.
returned = Welcome back, { $name }!
is-a-computer = I'm the one playing { $name }.
tally = So far tonight, { $wins }.
has-won = { $name } has won { $n ->
        [one] one game
       *[other] { $n } games
    }
no-tally = Nobody has won a game yet.
faster = I'll talk faster, like this.
slower = I'll talk slower, like this.
louder = I'll talk louder, like this.
quieter = I'll talk quieter, like this.
louder-sounds = I'll make the sound effects louder, like this.
quieter-sounds = I'll make the sound effects quieter, like this.
no-louder-sounds = That's as loud as the sound effects go.
no-quieter-sounds = That's as quiet as the sound effects go.
no-faster = That's as fast as I go.
no-slower = That's as slow as I go.
no-louder = That's as loud as I go. Try the computer's own volume.
no-quieter = That's as quiet as I go.
talk-brief = I'll be brief.
talk-normal = I'll talk as usual.
talk-chatty = I'll tell you everything.
lessons = I'll explain each rule as it comes up.
for-newcomers = { $who } { $n ->
        [one] is
       *[other] are
    } new to this game, so here's how it goes.
no-lessons = I'll stop explaining. Say teach us to change that.
bedtime = This is bedtime mode. I'll be quiet, and there's no screaming. Say daytime mode to end it.
daytime = It's daytime mode again, so you can scream.

## Questions in mid-game

players = { $n ->
        [0] Nobody has joined yet.
        [one] Only { $who } is playing so far.
       *[other] { $who } are playing.
    }
not-playing = I have no player called { $name }.
i-play = I play for { $who }.
leads = { $who } { $n ->
        [one] is
       *[other] are
    } in the lead, with { $score }.
trails = { $who } { $n ->
        [one] is
       *[other] are
    } last, with { $score }.
all-level = Nobody is ahead. You all have { $score }.
score-of = { $who } { $n ->
        [one] has
       *[other] have
    } { $score }
others = { $scores }.
no-answer-yet = { $name } hasn't answered yet.
no-answers-yet = Nobody has answered yet.
all-the-rules = I explain the rest as we play. To hear it all now, say rules.
nothing-yet = Nothing has happened yet. The game has only just begun.
nothing-won-yet = Nothing has been won or lost yet.

## Changes in mid-game

not-in-this-game = I can't do that in this game.
no-room = This game is full, with { $n }. You can join the next one.
starts-level = { $name } starts with { $n }, the same as whoever has fewest.
skipped = I'm skipping { $name } this time.
skipped-already = I'm already skipping { $name } once.
not-skipping = Welcome back, { $name }! I won't skip you.
will-skip = I'll skip { $name }'s next turn.
standing-in = I'll answer this one for { $name }.
cannot-skip = Tell me again when I ask { $name }.
cannot-do-without = I can't do without { $name } here. Say wait, or { $name } is leaving.
no-scene = There's no scene to change.
another-scene = Let's try another.
still-last-round = It's the last round. Say keep playing to change that.
playing-on = We'll play on to the end.
won-on-points = { $n ->
        [one] { $who } has the most, with { $score }, and wins!
       *[other] { $who } have the most, with { $score }, and share the win!
    }
level-easy = The computer players will go easy on you.
level-normal = The computer players will play as they usually do.
level-hard = The computer players will try their hardest.
level-easy-already = That's as easy as it gets.
level-hard-already = That's as hard as it gets.
no-computers-to-change = I can only change how well computer players play, and this game has none.
from-next-round = That's from the next round.
from-next-game = That's from the next game. Say start again to have it now.
too-late-to-shorten = Someone has { $goal } already. Say last round instead.
set-aside = We'll leave { $game } for later. Say switch games to go back to it.

## Things that the host notices

comeback = { $name } was a long way behind, and has caught up!
streak = { $name } has guessed right { $n } times in a row!

titles = { $n ->
        [one] I have a special name for you.
       *[other] I have a special name for each of you.
    }
# For someone who did nothing that stood out. They claim nothing, and no two are alike.
title-kind = { $name } is { $n ->
        [0] the Shining Star.
        [1] the Great Friend.
        [2] the Friendly Tiger.
        [3] the Cool Cat.
        [4] the Busy Bee.
        [5] the Brave Bear.
        [6] the Clever Fox.
       *[other] the Happy Puppy.
    }

## Practice

practice-good = That's it!
    .a = That's perfect!
    .b = That's a lovely one!
practice-other = I heard { $heard }, but that's a good noise too.
practice-over = Now let's play for real.

## The page

no-page = The page is off. Say use phones to open it.
table-view-at = The table is on show at { $address }
join-at = On your phone, scan the code on the table view, or open { $address } and enter { $code }.
phones-closed = The page is closed to phones.
seat-wanted = Another phone wants { $name }'s seat. Shall I let it in?

heading-good-night = Good night!
aim-of-the-last-round = This is the last round, and the highest score wins.

## On one phone

confirm-on-a-phone = { $name }, you asked for this. { $question }
confirm-finish = Shall we finish for tonight?
confirm-new-players = Shall I clear the table, and take new names?
asked-by = { $name } has asked for a change.
overtaken = The table has moved on since you asked.
in-a-moment = I'll get to you in a moment, { $name }, once the table has answered its question.
asking-the-table = I'm asking the table.
table-said-no = The table didn't agree to that.
not-just-now = I can't take anything back just now.
just-your-name = I need just your own name, in up to { $n } letters.
pick-a-nickname = Here's a nickname for you.
your-new-name = What shall I call you instead of { $name }?
your-scene = Type your scene.

field-name = A name
field-other-name = Another name
button-cancel = Cancel
button-mine = I am { $name }
button-nickname = Call me { $name }
button-anyway = Just { $name }
button-rename = Change my name
button-at-once = Both noises at once
button-in-turn = One noise at a time
button-pass = Skip me
button-new-scene = Another scene
button-last-round = Last round
button-keep-playing = Keep playing
button-use-fingers = Use fingers
button-use-one-key = Only the Owner seals
button-use-keys = Use keys
button-use-phones = Use phones
button-use-earbuds = Use earbuds
button-restart = Start again
button-switch = Switch games
button-leave = I'm leaving
button-return = I'm back
button-quit = Stop for now
