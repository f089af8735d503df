# A line's attributes are other wordings, picked so that none comes twice running.
# Two names are special: .long is for a table that is learning, has missed the question or wants
# more talk, and .brief is for one that wants less.

list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-or-else = { $first }, or { $last }
spoken-by = { $name }: { $words }
nicknamed = { $name } the { $nickname }
label-yes-no-yes = yes
label-yes-no-no = no
label-starter-nobody = nobody
label-command-resume = resume
label-talk-next-room = next room

## Repairs

not-heard = Sorry, I missed that.
not-typed = Sorry, that isn't one of the answers.
not-a-command = Sorry, I can't do that. Try help.
gap-denied = What will it be, then?
gap-unfinished = Go on.
gap-puzzling = Sorry, I don't follow. Say help, or answer me this.
gap-which = Which one?
gap-who = I can't tell voices apart, so I need the name.
whose-answer = Who says { $answer }: { $one }, or { $other }?
was-that = Was that { $words }?
did-you-say = Did you say: { $words }?
do-you-want = Yes or no: do you mean { $option }?
    .a = Do you mean { $option }?
    .b = Did you want { $option }?
reminder = Take your time.
    .a = No hurry.
correcting = My mistake.
    .a = Sorry, I'll put that right.
correcting-for = My mistake, { $name }.
    .a = Sorry, { $name }. I'll put that right.
undone = Taken back.
undone-for = { $name } will choose again.
may-undo = { $name } wants to take back { $whose }'s answer. Is that all right?
may-undo-last = { $name } wants to take back the last answer. Is that all right?
may-replay = { $name } wants to play that round again. Is that all right?
may-unseat = { $name } wants to take { $whose } off the list. Is that all right?
round-again = The answer is out, so we play that round afresh.
nothing-to-undo = There is nothing to take back.
confirm-undo = Take back the last answer?
confirm-quit = Stop for now?
confirm-has = Does { $name } have { $n }?
confirm-leave = Is { $name } leaving?
confirm-pass = Skip { $name }?
confirm-latecomer = Is { $name } joining us?
confirm-anyone-late = Is someone joining us?
confirm-new-scene = Another scene?
confirm-last-round = Make this the last round?
confirm-keep-playing = Play on to the end?
confirm-restart = Throw this game away, and start again?
confirm-switch = Shall we leave this game for later, and switch?
confirm-short-game = Make it a short game?
confirm-full-game = Make it a full game?
confirm-roll-for-us = Shall I roll for you from now on?
confirm-let-us-roll = Will you do your own rolling?
confirm-real-box = Play with the real box?
confirm-whole-box = Play with the whole box?
confirm-no-box = Play without the box?
confirm-secrets = Change how we keep secrets?

## Commands

help-say = You can say { $words }.
help-commands = At any time: repeat, score, whose turn, where am I, rules, undo, wait, pause, or quit. Or just ask me.
help-changes = To change the game: add a player, skip a player, I'm leaving, short game, last round, start again, or switch games.
help-voice = To change me: faster, slower, louder, quieter, talk more, talk less, skip the rules, or bedtime mode.
whose-turn = It's { $name }'s turn.
anyones-turn = Anyone can answer.
between-games = No turn is under way.
paused = Paused. Say resume when you're back.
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
is-playing = { $name } is playing already.
is-a-computer = I'm the one playing { $name }.
tally = Wins tonight: { $wins }.
no-tally = Nobody has won a game yet.
faster = Faster, like this.
slower = Slower, like this.
louder = Louder, like this.
quieter = Quieter, like this.
no-faster = That's as fast as I go.
no-slower = That's as slow as I go.
no-louder = That's as loud as I go. Try the computer's own volume.
no-quieter = That's as quiet as I go.
talk-brief = I'll be brief.
talk-normal = I'll talk as usual.
talk-chatty = I'll tell you everything.
lessons = I'll explain each rule as it comes up.
no-lessons = No more explaining. Say teach us to change that.
bedtime = Bedtime mode. I'll be quiet, and there's no screaming. Say daytime mode to end it.
daytime = Daytime mode. Scream away.

## Questions in mid-game

players = { $n ->
        [0] Nobody has joined yet.
        [one] Just { $who } so far.
       *[other] { $who } are playing.
    }
not-playing = I have no player called { $name }.
i-play = I play for { $who }.
leads = { $who } { $n ->
        [one] leads,
       *[other] lead,
    } with { $score }.
trails = { $who } { $n ->
        [one] is
       *[other] are
    } last, with { $score }.
all-level = You're all level, on { $score }.
others = { $scores }.
no-answer-yet = { $name } hasn't answered yet.
no-answers-yet = Nobody has answered yet.
nothing-won-yet = Nothing has been won or lost yet.

## Changes in mid-game

not-in-this-game = I can't do that in this game.
no-room = This game is full, with { $n }. You can join the next one.
starts-level = { $name } starts on { $n }, level with last place.
skipped = Skipping { $name } this time.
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
from-next-round = That's from the next round.
from-next-game = That's from the next game. Say start again to have it now.
too-late-to-shorten = Someone has { $goal } already. Say last round instead.
set-aside = We'll leave { $game } for later. Say switch games to go back to it.

## Things that the host notices

comeback = What a comeback, { $name }!
    .a = { $name } is right back in it!
streak = That's { $n } in a row for { $name }!
    .a = { $name } can't miss: { $n } running!
    .b = { $n } in a row, { $name }!

title-good-sport = { $name } the Good Sport played to the end.

## Practice

practice-good = Lovely!
    .a = Perfect!
    .b = Just so!
practice-other = That was { $heard }, but nicely done.
practice-over = Now for real.

## The page

no-page = The page is off. Say use phones to open it.
table-view-at = The table is on show at { $address }
join-at = On your phone, scan the code on the table view, or open { $address } and enter { $code }.
phones-closed = The page is closed to phones.
seat-wanted = Another phone wants { $name }'s seat. Shall I let it in?

field-name = A name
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
