welcome = Welcome to Sleepover!
welcome-back = Welcome back!
say-hello = First, a microphone check. Say hello.
label-hello-hello = hello
microphone-works = I hear you. Say help at any time.
microphone-silent = I didn't hear that. Check the microphone, or move closer. You can always type your answers.
offer-unfinished = Shall we carry on with { $game }, for { $who }?
same-table = Is it { $who } again?

## Joining

first-name = Who's playing? First player, say your name.
next-name = Next name, or done?
    .a = Another name, or done?
    .long = Next player, say your name. If that's everyone, say done.
who-first = Who's playing?
who-else = Who else is playing?
help-names = Or just say your first name. You can also type names, with commas between.
label-enrol-done = that's everyone
label-enrol-nickname = give me a nickname
label-enrol-spell-it = spell it
label-spelling-done = done
label-spelling-delete = delete
is-that-right = { $name }. Is that right?
    .a = Was that { $name }?
    .b = Did you say { $name }?
nobody-yet = Nobody has joined yet.
name-again = Let's try once more.
nickname-or-spell = I can't quite get it. Shall I call you { $name }, or will you spell it?
not-a-name = I need just a name.
late-name = Who's joining? Say your name.
answer-first = In a moment. First:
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
    .b = { $name } is in!
unseated = { $name } has left the table.
table-full = The table is full.

## Choosing

which-game = { $games }?
    .long = { $games }? Or say add a computer.
help-table = Or first: add a computer, no computers, add a player, new players, short game, roll for us, real box, whole box, grown-up scenes, use one key, use keys, use phones, or use earbuds.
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
table-real-box = The real box it is: your own die, or your own picture cards. Say no box to change back.
table-whole-box = The whole box it is. You roll, draw and turn the cards, and I'll keep count and judge.
table-short-game = Short games it is. Say full game to change back.
table-full-game = Full games it is.
table-roll-for-us = I'll roll for you. Say let us roll to change back.
table-let-us-roll = You do the rolling.
table-use-one-key = Only the Owner presses a key. The rest guess aloud.
table-no-box = No box. I'll do it all.
table-family-scenes = Family scenes it is.
table-grown-up-scenes = Grown-up scenes it is. Say family scenes to change back.
table-use-fingers = Secrets on your fingers, and on your honour: one for join in, two for shut the door, three for police.
table-use-keys = Secrets on the keyboard. Say use fingers to change back.
table-use-phones = You'll play on your phones.
table-use-earbuds = Secret code words, in your earbuds.
computers = { $n ->
        [0] No extra computer players.
        [one] One computer player.
       *[other] { $n } computer players.
    }
computers-join = { $n ->
        [one] { $who } joins you, as a computer player.
       *[other] { $who } join you, as computer players.
    }
hello-bold = I'm { $name }. I'll try anything!
hello-shy = Um, hello. I'm { $name }. Don't mind me.
hello-strict = { $name } here. Rules are rules.
hello-restless = I'm { $name }! Same thing twice? Boring!
hello-copycat = I'm { $name }. Whatever you're doing, me too!
hello-contrary = I'm { $name }. I do things backwards.
too-many = { $game } takes at most { $n } players. To sit this one out, say I'm leaving.
lets-play = Let's play { $game }!
play-again = Play again, switch games, or finish?
label-again-play-again = play again
label-again-switch-games = switch games
label-again-finish = finish

more-as-we-play = I explain the rest as we play.
