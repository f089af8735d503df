# Answers to the topics of questions.yaml, in one to three sentences. $goal is how many pillows win.

hotel-about-pillow = A pillow is a point in this game. You win one each time that you guess the Owner's choice, and the first to get { $goal } wins. Everyone starts with none.
hotel-about-earning = You win a pillow by guessing what the Owner chose. As the Owner, you win one if two or more are guessing, and they're all right.
hotel-about-owner = The Owner is the player whose turn it is to open the door. The Owner secretly chooses what to do, and everyone else guesses that choice. You all take turns.
hotel-about-whose-room = You take turns to be the Owner, going round the table. We'll know who is first when the game begins.
hotel-about-hotel = The hotel is only pretend. Each room has a made-up scene behind its door, and the Owner chooses what to do about it.
hotel-about-scene = I'll read the next scene when a door is opened.
hotel-about-choices = The choices are always the same three. Join in means go in and take part. Shut the door means leave them to it, and call the police means get it stopped.
hotel-about-join = Join in means that you go in and take part in whatever is happening. It's only pretend.
hotel-about-shut = Shut the door means that you walk away, and leave them to it.
hotel-about-police = Call the police means that you want it stopped, so you'd phone for help. It's only pretend, and nobody gets in trouble.
hotel-about-guessing = Guess what the Owner would do, not what you would do yourself. Only the Owner chooses for themselves.
hotel-about-no-right-answer = There's no right or wrong choice for the Owner, but it must be just one of the three. Pick the nearest to what you would really do.
hotel-about-right = A right guess wins you one pillow, and { $goal } pillows win the game.
hotel-about-wrong = A wrong guess costs nothing. You don't win a pillow for that room, but you never lose one.
hotel-about-odds = With three choices, a wild guess is right one time in three. Knowing the Owner gives you a better chance.
hotel-about-all-right = If everyone guesses right, they each win a pillow, and the Owner wins one too. With only two players, the Owner doesn't.
hotel-about-owner-prize = The Owner wins a pillow only when two or more are guessing, and everyone is right. So it pays to choose what you would really do.
hotel-about-nobody-right = If nobody guesses right, nobody wins a pillow, and the next player opens a door.
hotel-about-same-guess = Yes, you can make the same guess as someone else. Everyone who is right wins a pillow.
hotel-about-tie = Players who get to { $goal } pillows in the same room share the win.
hotel-about-changing = You can change your mind until you've answered, and still pick join in, shut the door or call the police. To change a guess before the Owner tells, say undo.
hotel-about-no-peeking = The Owner's choice stays secret until everyone has guessed, so I can't tell you. Think what they're like, and guess.
hotel-about-talking = You can talk and tease as much as you like, as long as the Owner's choice stays secret. Everyone makes their own guess.
hotel-about-ready = The Owner says ready when everyone has decided on an answer, in secret. After that I ask for the guesses.
hotel-about-fingers = Everyone keeps their answer on their fingers, under the table, so that nobody can change it. One means join in, two mean shut the door, and three mean call the police.
hotel-about-owner-last = The Owner tells last, so that the choice is still a secret while everyone guesses.
hotel-about-more-scenes = I have plenty of scenes, and never run out. If you hear them all, I shuffle them and start again.
hotel-about-who-starts = Whoever was last in a hotel goes first, and any place where you stayed the night will do. If you can't tell, say nobody, and I'll pick someone.
hotel-about-secrets = You can keep your answers secret on your fingers, which takes trust, or with the keyboard or phones, which doesn't.
hotel-about-cheating = With fingers, I trust you not to cheat. With the keyboard or phones, nobody can.

## This table, now

secrets-tell = You keep your answer secret on your fingers until I ask, and I trust you to be honest. For a way that nobody can cheat, say use keys, or use phones.
secrets-alone = A computer player locks in its guess before you answer, so you can just say your choice. It never peeks.
secrets-owner = The Owner's choice is locked in with a key before anyone guesses, so it stays secret, and nobody can cheat.
secrets-keys = Each answer is locked in with a key, and stays secret until everyone has answered, so nobody can cheat.
secrets-phones = Each answer is locked in on a phone, and stays secret until everyone has answered, so nobody can cheat.
secrets-earbuds = Only your own earbud knows your code words, so your answer stays secret, and nobody can cheat.
guessing-about = You're guessing what { $name } would do, not what you would do yourself. Only the Owner chooses for themselves.
whose-room = { $name } is the Owner of this room. You all take turns, and { $next } is next.
advice-ready = { $owner }, choose in secret what you would really do: join in, shut the door, or call the police. Everyone else, decide what you think { $owner } chose. Then say ready.
advice-guess = Guess what { $owner } would do, not what you would. A right guess wins a pillow, and a wrong one costs nothing.
advice-choose = You're the Owner, so choose what you would really do. There's no wrong choice.
advice-own-up = You're the Owner, and everyone has guessed, so tell us what you really chose. There's no wrong choice.

## What happened

in-the-last-room = That was in { $name }'s room.
chose = { $name } chose to { $choice }.
guessed = { $name } guessed { $choice }.
has-sealed = { $name }'s answer is a secret until everyone has answered.
guessed-right = { $who } guessed right, which wins a pillow.
why-bonus = Everyone guessed right, so { $name } won a pillow too.
why-no-bonus = The Owner wins a pillow only when two or more are guessing, and they're all right.

## Who knows whom

too-early-to-say = It's too early to say. Ask me again when some guesses have been right.
games-counted = That counts { $n ->
        [2] both
       *[other] all { $n }
    } of tonight's games.
no-room-yet = { $name } hasn't been the Owner yet.
knows-best = { $scope ->
        [game] In this game,
       *[evening] So far tonight,
    } { $name } knows { $owner } best of all, and guessed right { $right } { $right ->
        [one] time
       *[other] times
    } out of { $chances }.
knows-equally = { $name } knows { $owner } just as well.
knows-as-well = Others of you know each other just as well.
known-best = { $who } { $n ->
        [one] knows
       *[other] know
    } { $name } best, with { $right } right out of { $chances }.
known-least = { $who } { $n ->
        [one] knows
       *[other] know
    } { $name } least, with { $right } right out of { $chances }.
knows-whom = { $name } knows { $who } best, with { $right } right out of { $chances }.
pair-record = In { $owner }'s rooms, { $name } got { $right } right out of { $chances }.
known-by-nobody = Nobody has guessed right about { $name } yet.
hardest-to-guess = { $who } { $n ->
        [one] was
       *[other] were
    } the hardest to guess, with { $right } right out of { $chances } guesses.
easiest-to-guess = { $who } { $n ->
        [one] was
       *[other] were
    } the easiest to guess, with { $right } right out of { $chances } guesses.
times-right = { $name } got { $right } right out of { $chances }.
times-chosen = { $choice } { $n ->
        [one] once
        [2] twice
       *[other] { $n } times
    }
has-chosen = { $name } has chosen to { $choices }.
