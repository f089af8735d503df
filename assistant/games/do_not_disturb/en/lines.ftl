label-game-do-not-disturb = Do Not Disturb
hotel-summary = In Do Not Disturb, you hear what's behind a hotel door, and guess what a friend would do about it.
hotel-unit = pillows
label-choice-join = join in
label-choice-shut = shut the door
label-choice-police = call the police
label-ready-ready = ready
note-owner = Owner
note-locked = Locked in

## Each rule, the first time that it matters

lesson-choices = Would { $name } join in, shut the door, or call the police? The Owner decides, and everyone else guesses.
lesson-tell = Choose in silence, on your honour, with fingers under the table.
finger-code = One finger for join in, two for shut the door, three for police.
lesson-owner = The Owner locks in a secret choice, and then the rest guess aloud.
lesson-talking = Talk it over. To go on sooner, say next room.
lesson-alone = In your own room, make up your mind before you hear the guesses. I trust you.
lesson-keys = Pass the keyboard round, and choose in secret: 1 to join in, 2 to shut the door, 3 for police.
lesson-phones = Choose in secret on your phones. Anyone without one uses the keys: 1 to join in, 2 to shut the door, 3 for police.
lesson-earbuds = Your earbud gives you a code word for each choice. When I ask, say yours aloud. Without a phone, press 1, 2 or 3.
lesson-guessing = No changing now! I'll ask the guessers first, and the Owner last.
lesson-pillows = The first to { $goal } pillows wins.
lesson-bonus = When everyone is right, the Owner gets one too.

hotel-rules = Each round, a hotel door opens on a scene, and one of you is the Room Owner.
    .a = The Owner secretly picks one of three: disturb and join in, shut the door, or call the police.
    .b = Everyone else guesses what the Owner picked, and each right guess wins a pillow.
    .c = With three or more players, if everyone is right, the Owner wins a pillow too.
    .d = The first to { $goal } pillows wins.
hotel-goal = The first to { $goal } pillows wins.

## A round

hotel-who-starts = Who last slept in a hotel?
    .long = Who last slept in a hotel? Say a name, or nobody.
room = { $name }'s room.
    .a = Next door: { $name }'s room.
    .b = { $name } peeps in.
    .c = Now, { $name }'s room.
    .d = { $name } opens the door.
    .long = { $name } is the Room Owner, and opens the door.
    .brief = { $name }'s room.
turn-a-card = Turn over a card.
    .long = Turn over a picture card, and describe it for everyone.
in-room = Round { $n }, in { $name }'s room.
guessed = { $name } guessed { $choice }.
ready = Ready, { $name }?
    .a = { $name }, all ready?
    .b = Say when you're ready, { $name }.
    .long = { $name }, say ready when everyone has chosen.
    .brief = Ready, { $name }?
ready-alone = Ready, { $name }?
    .a = Say when you're ready.
    .long = Say ready when you have chosen.
all-ready = Everyone ready?
    .a = All ready?
    .long = Say ready when you have all chosen.
ask-guess = { $name }?
    .a = Your guess, { $name }?
    .b = { $name }, your guess?
    .c = Over to { $name }.
    .long = { $name }, what did { $owner } choose: join in, shut the door, or call the police?
    .brief = { $name }?
ask-owner = { $name }, the truth?
    .a = Well, { $name }?
    .b = Own up, { $name }.
    .c = And what did you do, { $name }?
    .long = Now { $name }, what did you choose: join in, shut the door, or call the police?
    .brief = { $name }, the truth?
ask-fingers = { $name }, show your fingers, and say it!
    .a = Fingers up, { $name }! What is it?
    .b = Show us, { $name }, and tell me.
    .c = { $name }, show your hand. Which is it?
    .long = Now { $name }, show everyone your fingers, and tell me: join in, shut the door, or call the police?
    .brief = { $name }, show and tell.
heard-join = Join in.
heard-shut = Shut the door.
heard-police = Police.
computer-guesses = { $name } guesses { $choice }.
    .a = { $name } says { $choice }.

over-to-a-computer = { $name }?
i-guess-join = Join in!
    .a = Join in, surely.
i-guess-shut = Shut the door!
    .a = Door shut, I bet.
i-guess-police = Police!
    .a = The police, I think.

## Sealed choices

seal-owner = { $name }, your secret choice.
    .a = Choose in secret, { $name }.
    .long = { $name }, what do you do? { $way ->
        [phones] Choose on your phone.
       *[keys] Press 1 to join in, 2 to shut the door, or 3 for police.
    }
    .brief = { $name }, choose.
ask-owner-keys = { $name }, your choice.
    .a = Keys to { $name }.
    .long = { $name }, what do you do? Press 1 to join in, 2 to shut the door, or 3 for police.
ask-guess-keys = { $name }, your guess.
    .a = Keys to { $name }.
    .b = Now { $name }.
    .long = { $name }, what did { $owner } choose? Press 1 to join in, 2 to shut the door, or 3 for police.
ask-owner-phones = Choose on your phones.
    .a = Phones, please.
    .long = { $name }, choose on your phone, or with the keys.
ask-guess-phones = Choose on your phones.
    .a = Phones, please.
    .long = { $name }, guess on your phone, or with the keys.
ask-owner-earbuds = { $name }, your word?
    .a = Your code word, { $name }?
    .long = { $name }, say the code word for your choice.
ask-guess-earbuds = { $name }?
    .a = Your word, { $name }?
    .long = { $name }, say the code word for what { $owner } chose.
help-keys = Press 1 to join in, 2 to shut the door, or 3 to call the police. The left, down and right arrows do the same.
help-phones = Tap your choice on your phone.
help-earbuds = Say the code word that your earbud gave you for your choice. To hear the words again, tap Say it again on your phone.
on-a-phone-owner = It's your room. What do you do?
on-a-phone-guess = What does { $owner } do?
locked-in = Locked in.
    .a = Got it.
    .b = Sealed.
whisper-words = To join in, say { $join }. To shut the door, say { $shut }. To call the police, say { $police }.
whisper-chosen = You chose: { $choice }.
whisper-sealed = Your choice is locked in.

## Questions and changes in mid-game

in-the-last-room = That was in { $name }'s room.
chose = { $name } chose { $choice }.
has-sealed = { $name }'s choice is a secret until the reveal.
guessed-right = { $who } guessed that, which wins a pillow.
guessed-wrong = { $who } guessed { $choice }, so no pillow.
why-bonus = Everyone was right, so { $name } got one too.
why-no-bonus = The Owner gets one only when two or more guess, and all are right.
in-from-next-room = You're in from the next room.
in-from-next-game = This is the last room, so you're in from the next game, unless we keep playing.
hotel-last-round = This is the last room. Then the most pillows wins.

## The reveal

owner-join = { $name } joins in!
    .a = In goes { $name }, joining the fun!
    .b = { $name } can't resist, and joins in!
    .brief = { $name } joins in!
owner-shut = { $name } shuts the door!
    .a = { $name } quietly shuts the door.
    .b = { $name } saw nothing. Door shut!
    .brief = { $name } shuts the door!
owner-police = { $name } calls the police!
    .a = { $name } sends for the police!
    .b = Sirens! { $name } called the police.
    .brief = { $name } calls the police!
owner-again-join = { $name } joins in, again!
    .a = True to form, { $name } joins in!
owner-again-shut = { $name } shuts the door, again!
    .a = True to form, { $name } shuts the door!
owner-again-police = { $name } calls the police, again!
    .a = The police know your voice by now, { $name }!
nobody-right = Nobody saw that coming.
    .a = You dark horse, { $name }.
    .b = No pillows this time.
    .brief = No pillows.
all-right = Everyone knew! Pillows all round, { $name } too.
    .a = You're an open book, { $name }. Pillows for everyone!
    .brief = Pillows for everyone.
some-right = { $n ->
        [one] A pillow for { $who }.
       *[other] Pillows for { $who }.
    }
    .a = { $who } knew it: { $n ->
        [one] one pillow.
       *[other] a pillow each.
    }
    .b = { $who } { $n ->
        [one] wins a pillow.
       *[other] win pillows.
    }
hotel-scores = Pillows: { $scores }.
    .a = That's { $scores }.
    .long = Pillows so far: { $scores }.
hotel-has = { $name } has { $n } { $n ->
        [one] pillow.
       *[other] pillows.
    }
hotel-brink = { $who } { $n ->
        [one] is
       *[other] are
    } one pillow from winning!
    .a = Just one more pillow, { $who }!
hotel-won = { $n ->
        [one] { $who } has { $score } pillows, and wins!
       *[other] { $who } have { $score } pillows, and share the win!
    }

## A computer Owner's reason: something in the scene, by the keys of sights.yaml, or else none

reason-treat = { $thing }? Save some for me!
    .a = { $thing }? Yes please!
reason-fun = { $thing }? Count me in!
    .a = { $thing }? Wait for me!
reason-private = { $thing }? None of my business.
    .a = { $thing }? I saw nothing.
reason-yuck = { $thing }? No, thank you.
    .a = { $thing }? Yuck!
reason-fright = { $thing }? I'm off!
    .a = { $thing }? Not likely!
reason-crime = { $thing }? That's against the law!
    .a = { $thing }? Not in my hotel!
reason-danger = { $thing }? Someone will get hurt!
    .a = { $thing }? That's an emergency!
reason-join = It looked like fun!
    .a = I hate missing out.
reason-shut = I need my sleep.
    .a = It's not my problem.
reason-police = Better safe than sorry!
    .a = Somebody had to.

## Getting the table talking

why-so-odd = Why, { $name }?
    .a = Why on earth, { $name }?
    .b = But why, { $name }?
# The host can't hear a reason that is typed, and would take it for an answer.
why-to-the-others = Tell them why, { $name }.
why-so-plain = And why, { $name }?
    .a = Tell us why, { $name }.
    .b = Go on, { $name }: why?

## At the end

always-join = { $who } joined in every time.
always-shut = { $who } shut the door every time.
always-police = { $who } called the police every time.
title-detective = { $name } the Detective guessed right { $n ->
        [one] once.
        [2] twice.
       *[other] { $n } times.
    }
title-mystery = { $name } the Mysterious fooled everyone{ $n ->
        [one] !
       *[other] , and more than once!
    }
title-open-book = { $name } the Open Book got everyone a pillow.
title-lone-wolf = { $name } the Wise knew when nobody else did.
title-join = { $name } the Party Animal joined in { $n ->
        [one] once.
        [2] twice.
       *[other] { $n } times.
    }
title-shut = { $name } the Discreet shut { $n ->
        [one] a door.
       *[other] { $n } doors.
    }
title-police = Sheriff { $name } called the police { $n ->
        [one] once.
        [2] twice.
       *[other] { $n } times.
    }
reads-best = { $name } reads { $owner } best: right { $n ->
        [2] twice.
       *[other] { $n } times.
    }
