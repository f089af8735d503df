welcome = Welcome to Sleepover!
welcome-back = Welcome back!
say-hello = First, let's check that I can hear you. Say hello.
label-hello-hello = hello
microphone-works = I can hear you. You can say help, or ask me a question, at any time.
microphone-silent = I didn't hear that. Check the microphone, or move closer. You can always type your answers.
offer-unfinished = Shall we carry on with { $game }, for { $who }?
same-table = Are the players { $who } again?

## Joining

first-name = Who's playing? First player, say your name.
next-name = Say the next name, or say done.
    .a = Say another name, or say done.
    .long = Next player, say your name. If that's everyone, say done.
who-first = Who's playing?
who-else = Who else is playing?
help-names = To play, just say your first name. You can also type names, with commas between.
label-enrol-done = that's everyone
label-enrol-nickname = give me a nickname
label-enrol-spell-it = spell it
label-spelling-done = done
label-spelling-delete = delete
is-that-right = I heard { $name }. Is that right?
    .a = Did you say { $name }?
is-that-a-name = Is "{ $name }" the name of a player?
only-hosting = That's fine, you can help without playing.{ $n ->
        [0] {""}
       *[other] {" "}If I have your name already, say remove, and then your name.
    }
game-noted = We'll play { $game }, once I have everyone's name.
fresh-table = Let's start the names again.
new-name = What shall I call { $name } instead?
renamed = { $old } is now called { $name }.
nobody-yet = Nobody has joined yet.
name-again = Sorry, I didn't catch the name. Let's try once more.
nickname-or-spell = I can't quite get it. Shall I call you { $name }, or will you spell it?
not-a-name = I need just a name.
late-name = Who's joining? Say your name.
answer-first = We can do that in a moment.
name-in-game = There's a { $name } in { $game } too, so listen closely for which I mean.
spell = Spell your name, then say done. Words like alpha and bravo work best.
spelt = { $letters }.
    .long = { $letters }. Go on, or say delete, or done.
name-taken = We have a { $name } already.
name-clashes = { $name } sounds like { $other }, which I listen for too.
offer-nickname = Shall I call you { $name }?
offer-another = How about { $name }?
nickname-given = { $name } sounds like { $other }, which I listen for too, so here is a nickname: { $nickname }.
joined = Hello, { $name }!
    .a = Welcome, { $name }!
unseated = { $name } has left the table.
table-full = The table is full.

## Choosing

which-game = Shall we play { $games }?
    .long = Shall we play { $games }? If you don't know them, say: tell me about the games.
help-table = If you can't decide, ask me which game I recommend. For an extra player, say add a computer.
label-table-add-a-computer = add a computer
label-table-no-computers = no computers
label-table-add-a-player = add a player
label-table-new-players = new players
label-table-family-scenes = family scenes
label-table-grown-up-scenes = grown-up scenes
label-ways-short-game = short game
label-ways-full-game = full game
label-ways-roll-for-us = roll for us
label-ways-real-box = real box
label-ways-whole-box = whole box
label-ways-no-box = no box
label-secrets-use-fingers = use fingers
label-secrets-use-one-key = use one key
label-secrets-use-keys = use keys
label-secrets-use-phones = use phones
label-secrets-use-earbuds = use earbuds
table-real-box = You'll use the dice or the picture cards from your own box. Say no box to change back.
table-whole-box = You'll use the whole box. You roll, draw and turn the cards, and I'll keep count and judge.
table-short-game = We'll play short games. Say full game to change back.
table-full-game = We'll play full games.
table-roll-for-us = I'll roll for you. Say let us roll to change back.
table-let-us-roll = You do the rolling.
table-use-one-key = The player whose turn it is will lock in a secret choice with a key, before the others guess. That way nobody can cheat.
table-no-box = You won't need the box. I'll do it all.
table-family-scenes = I'll use the family scenes.
table-grown-up-scenes = I'll use the grown-up scenes. Say family scenes to change back.
table-use-fingers = You'll keep your secrets on your fingers, with no peeking. One means join in, two mean shut the door, and three mean call the police.
table-use-keys = You'll give your secret answers on the keyboard. Say use fingers to change back.
table-use-phones = You'll play on your phones.
table-use-earbuds = Your earbuds will give you secret code words.
computers = { $n ->
        [0] There will be no extra computer players.
        [one] There will be one computer player.
       *[other] There will be { $n } computer players.
    }
computers-join = { $n ->
        [one] { $who } joins you, as a computer player.
       *[other] { $who } join you, as computer players.
    }
hello-bold = I'm { $name }. I'll try anything!
hello-shy = Hello. I'm { $name }, and I'm a bit shy.
hello-strict = I'm { $name }, and I always follow the rules.
hello-restless = I'm { $name }! I never do the same thing twice!
hello-copycat = I'm { $name }. Whatever you do, I'll do it too!
hello-contrary = I'm { $name }. I do things backwards.
too-many = { $game } takes at most { $n } players. To sit this one out, say I'm leaving.
lets-play = Let's play { $game }!
play-again = Shall we play again, switch games, or finish?
label-not-playing-hosting = not playing
label-again-play-again = play again
label-again-switch-games = switch games
label-again-finish = finish

more-as-we-play = I'll explain the rest as we play.
