# One name for one thing: the Owner, a room, a choice, a guess, a pillow.

label-game-do-not-disturb = Do Not Disturb
hotel-summary = In Do Not Disturb, you hear what's behind a hotel door, and guess what a friend would do about it.
hotel-suits = Do Not Disturb is a talking game for up to eight, and suits people who know each other, from the age of about six.
hotel-unit = pillows
label-choice-join = join in
label-choice-shut = shut the door
label-choice-police = call the police
label-ready-ready = ready
note-owner = Owner
note-locked = Locked in
heading-room = { $name }’s room
hotel-key = The Owner secretly chooses: join in, shut the door, or call the police.
    .a = The others guess which.
    .b = If all are right, the Owner wins a pillow too.
hotel-asks = Who knows whom best?
    .a = Who is hardest to guess?
    .b = What happened?
    .c = What should I do?

## The story

lesson-hotel = You're staying in a very odd hotel. You take turns to open a door, and I tell you what's going on behind it.
lesson-the-owner = Whoever opens the door is called the Owner of that room, and secretly chooses what to do about it.
lesson-the-guessers = Everyone else guesses what the Owner chose. Each right guess wins a pillow, and the first to get { $goal } pillows wins the game.
lesson-owners-pillow = If everyone guesses right, the Owner wins a pillow too.

## Each rule, just before it matters

lesson-three-choices = { $name } has three choices: to go and join in, to shut the door and walk away, or to call the police.
    .reminder = Will { $name } join in, shut the door, or call the police?
lesson-in-silence = { $name }, choose what you would do, but don't say it yet.
lesson-guess-in-silence = Everyone else, think: what will { $name } choose? Don't say that yet, either.
lesson-on-fingers = Now hide one hand under the table. { $person ->
        [1] { $name }, put out the fingers for your choice. Everyone else, put
       *[0] Put
    } out the fingers for your guess.
finger-code = You keep your secret on your fingers. One finger means join in, two mean shut the door, and three mean call the police.
lesson-set-fingers = Keep your hand under the table, and put out one finger for join in, two for shut the door, or three for call the police.
lesson-guessing = Keep your fingers as they are. I'll ask for the guesses first, and the Owner last.
lesson-without-trust = A word for the grown-ups: if you'd rather answer on my keyboard, where nobody can cheat, say use keys.
lesson-guessed-in-secret = A computer player always guesses in secret, so you can just say your own answer out loud.
lesson-computers-guess = A computer player guesses in secret, and I tell you its guess at the end.
lesson-habits = { $name } has a habit. If you can spot it, you'll guess right more often. For a clue, ask me: what is { $name } like?
lesson-owner = { $name } chooses first, by pressing a key so that nobody knows. Then everyone else guesses out loud.
lesson-keys = Pass the keyboard round, so that your answers stay secret. { $name } presses a key to choose, and then everyone else presses one to guess.
lesson-phones = { $name } chooses on a phone, and everyone else guesses on theirs, all in secret. Anyone without a phone presses 1 for join in, 2 for shut the door, or 3 for call the police.
lesson-earbuds = Your earbud tells you a secret code word for each choice. When I ask you, say yours out loud. Anyone without a phone presses 1, 2 or 3.
lesson-making-up = You can make up anything you like, and I'll keep quiet until I hear ready. If you need an idea, say I'm stuck.
lesson-talking = I'll keep quiet while you talk. Say next room when you want to go on.
lesson-first-to = Remember, the first to get { $goal } pillows wins the game.

hotel-rules = You take turns to open a hotel door, and I tell you what's behind it. Whoever opens it is the Owner of that room.
    .a = The Owner secretly chooses to join in, shut the door, or call the police.
    .b = Everyone else guesses what the Owner chose, and each right guess wins a pillow.
    .c = With three or more players, if everyone guesses right, the Owner wins a pillow too.
    .d = The first to get { $goal } pillows wins the game.
hotel-goal = Each right guess wins a pillow, and the first to get { $goal } pillows wins the game.

## A room

hotel-who-starts = Who was the last of you to sleep in a hotel?
    .long = Who was the last of you to sleep in a real hotel? They go first. Say their name, or say nobody.
room = { $name } opens the next door.
    .a = The next room is { $name }'s.
    .b = Now { $name } opens a door.
    .c = It's { $name }'s turn to open a door.
    .first = { $name } is the Owner of this room, and opens the door.
    .brief = It's { $name }'s room.
turn-a-card = Turn over a card.
    .long = Turn over a picture card, and describe it for everyone.
in-room = This is room { $n }, and { $name } is its Owner.
ready = { $name }, choose in secret, and the rest of you guess. Then say ready.
    .a = { $name }, say ready when you've all decided.
    .long = { $name }, say ready when everyone has decided.
    .brief = { $name }, are you ready?
story-by-owner = { $name }, tell us what's behind the door.
story-by-anyone = Go ahead, and tell us what's behind { $name }'s door.
after-the-story = When you've all decided in secret, say ready.
after-the-story-alone = When you've finished, say ready.
next-room-offered = Keep it in your head, and you can tell it in the next room.
first-line = You could start like this, and say what happens next. { $n ->
        [0] There's a goat in the bath.
        [1] Your teacher is hiding behind the curtains.
        [2] Everyone in the room is upside down.
        [3] Something is ticking under the bed.
        [4] Three grannies have found a treasure map.
        [5] The floor is covered in custard.
        [6] A robot is crying in the corner.
        [7] Your neighbour has a very big box.
        [8] It's snowing indoors.
       *[other] A baby is giving a speech.
    }
    .a = Here's another way to start. { $n ->
        [0] There's a hole in the ceiling, and a rope.
        [1] Somebody is wearing your pyjamas.
        [2] Two knights are arguing about a cake.
        [3] The wardrobe is singing.
        [4] A ghost needs a favour.
        [5] Your best friend is painted gold.
        [6] The room is full of sleeping ducks.
        [7] A wizard has lost something.
        [8] Somebody has built an enormous slide.
       *[other] A stranger whispers your name.
    }
all-ready = Is everyone ready?
    .a = Are you all ready?
    .long = Say ready when you have all decided.
ask-guess = { $name }, what's your guess?
    .a = { $name }, what will { $owner } do?
    .b = { $name }, what do you think?
    .first = { $name }, what do you think { $owner } will do: join in, shut the door, or call the police?
    .long = { $name }, what do you think { $owner } will do: join in, shut the door, or call the police?
    .brief = { $name }, what's your guess?
ask-owner = { $name }, what did you choose?
    .a = Now tell us, { $name }. What did you choose?
    .long = Now { $name }, tell us what you chose: join in, shut the door, or call the police?
ask-alone = { $name }, what will you do?
    .a = What do you choose, { $name }?
    .long = { $name }, what will you do: join in, shut the door, or call the police?
ask-fingers = { $name }, show your fingers. What did you choose?
    .a = Fingers up, { $name }! What did you choose?
    .first = Now { $name }, show your fingers, and say what you chose: join in, shut the door, or call the police?
    .long = Now { $name }, show your fingers, and say what you chose: join in, shut the door, or call the police?
    .brief = { $name }, what did you choose?
heard-guess = { $name } thinks { $owner } will { $choice }.
    .brief = { $name } says { $choice }.

## Sealed choices

seal-owner = { $name }, make your secret choice.
    .a = Choose in secret, { $name }.
    .long = { $name }, what will you do? { $way ->
        [phones] Choose on your phone.
       *[keys] Press 1 to join in, 2 to shut the door, or 3 to call the police.
    }
ask-owner-keys = { $name }, press a key for your choice.
    .a = { $name }, take the keyboard, and choose.
    .long = { $name }, what will you do? Press 1 to join in, 2 to shut the door, or 3 to call the police.
ask-guess-keys = { $name }, press a key for your guess.
    .a = { $name }, take the keyboard, and guess.
    .long = { $name }, what will { $owner } do? Press 1 for join in, 2 for shut the door, or 3 for call the police.
ask-owner-phones = Answer on your phones.
    .long = { $name }, choose on your phone, or with the keys.
ask-guess-phones = Answer on your phones.
    .long = { $name }, guess on your phone, or with the keys.
ask-owner-earbuds = { $name }, what's your code word?
    .long = { $name }, say the code word for your choice.
ask-guess-earbuds = { $name }, what's your code word?
    .long = { $name }, say the code word for what you think { $owner } will do.
help-keys = Press 1 to join in, 2 to shut the door, or 3 to call the police. The left, down and right arrows do the same.
help-phones = Tap your choice on your phone.
help-earbuds = Say the code word that your earbud gave you for your choice. To hear the words again, tap Say it again on your phone.
on-a-phone-owner = It's your room. What do you do?
on-a-phone-guess = What does { $owner } do?
locked-in = { $name } has answered.
    .a = I have { $name }'s answer.
whisper-words = To join in, say { $join }. To shut the door, say { $shut }. To call the police, say { $police }.
whisper-chosen = You chose: { $choice }.
whisper-sealed = Your choice is locked in.

## Changes in mid-game

fingers-for-a-latecomer = We keep our answers secret on hidden fingers: one for join in, two for shut the door, or three for call the police.
in-from-next-room = You can play from the next room.
in-from-next-game = This is the last room, so you can play from the next game, unless we keep playing.
hotel-last-round = This is the last room. After it, whoever has the most pillows wins.

## The reveal

owner-join = { $name } joins in!
    .a = { $name } walks right in, and joins in!
    .brief = { $name } joins in!
owner-shut = { $name } shuts the door!
    .a = { $name } quietly shuts the door.
    .brief = { $name } shuts the door!
owner-police = { $name } calls the police!
    .a = { $name } grabs the phone, and calls the police!
    .brief = { $name } calls the police!
owner-again-join = { $name } joins in, again!
owner-again-shut = { $name } shuts the door, again!
owner-again-police = { $name } calls the police, again!
all-right = Everyone guessed right, so you all win a pillow, and { $name } does too.
some-right = { $n ->
        [0] Nobody was right, so nobody wins a pillow.
        [one] { $who } guessed right, and wins a pillow.
       *[other] { $who } guessed right, and win a pillow each.
    }
guessed-wrong = { $who } thought { $owner } would { $choice }.
all-guessed-wrong = Everyone thought { $owner } would { $choice }!
only-one-guessed-wrong = Only { $who } thought { $owner } would { $choice }.
no-pillow = That guess wins no pillow.
    .a = So there's no pillow this time.
not-as-guessed = That's not what { $name } guessed, so there's no pillow.
    .a = { $name } guessed wrong, and wins no pillow this time.
hotel-scores = Let's count pillows. { $scores }.
hotel-has = { $name } has { $n } { $n ->
        [one] pillow.
       *[other] pillows.
    }
hotel-needs = { $who } { $n ->
        [one] has
       *[other] have
    } { $score } { $score ->
        [one] pillow,
       *[other] pillows,
    } and { $n ->
        [one] needs
       *[other] need
    } { $more } more to win.
hotel-brink = { $who } { $n ->
        [one] needs
       *[other] need
    } just one more pillow to win!
hotel-won = { $n ->
        [one] { $who } has { $score } pillows, and wins the game!
       *[other] { $who } have { $score } pillows, and they share the win!
    }

## A computer Owner's reason: something in the scene, by the keys of sights.yaml, or else none

reason-treat = { $thing }? Save some for me!
    .a = { $thing }? Yes please!
reason-fun = { $thing }? That sounds like fun!
    .a = What have we here? { $thing }! Wait for me!
reason-private = { $thing }? That's none of my business.
    .a = { $thing }? I didn't see anything.
reason-yuck = { $thing }? No, thank you.
    .a = { $thing }? That's disgusting!
reason-fright = { $thing }? That's too scary for me!
    .a = { $thing }? I'm running away!
reason-crime = { $thing }? That's against the law!
    .a = { $thing }? Somebody has to stop that!
reason-danger = { $thing }? Someone will get hurt!
    .a = { $thing }? That's an emergency!
reason-join = It looked like fun!
    .a = I hate missing out.
reason-shut = I need my sleep.
    .a = It's not my problem.
reason-police = I didn't like the look of that!
    .a = Somebody had to do it.

## What a computer player is like

hotel-character-bold = { $name } is bold, and usually joins in.
hotel-character-shy = { $name } is shy, and usually shuts the door.
hotel-character-strict = { $name } is strict, and usually calls the police.
hotel-character-restless = { $name } gets bored, and usually goes round in order: join in, then shut the door, then call the police.
hotel-character-copycat = { $name } is a copycat, and usually does what the last Owner did.
hotel-character-contrary = { $name } usually goes round backwards: shut the door, then join in, then call the police.
hotel-characters = But what's behind the door can change a computer's mind.

## Getting the table talking

tell-us-why = { $name }, tell everyone why you chose to { $choice }.

## At the end

always-join = { $who } joined in every time.
always-shut = { $who } shut the door every time.
always-police = { $who } called the police every time.
title-detective = { $name } is the Detective, for guessing right { $n } times.
title-mystery = { $name } is the Big Surprise, for fooling everyone { $n } times.
title-open-book = { $name } is Everyone's Best Friend, for being guessed by everyone { $n } times.
title-lone-wolf = { $name } is the Wise Owl, for being right when everyone else was wrong, in { $n } rooms.
title-join = { $name } is the Party Star, for joining in { $n } times.
title-shut = { $name } is the Quiet Guest, for shutting the door { $n } times.
title-police = { $name } is the Police Helper, for calling the police { $n } times.
