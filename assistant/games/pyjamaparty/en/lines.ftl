# One name for one thing: your own rug, a duel, a token, the first token and the hidden token, the dice.

label-game-pyjamaparty = Pyjamaparty
bedroom-summary = In Pyjamaparty, you're little vampires who win tokens by guessing silly noises, and run for bed before Dad comes.
bedroom-suits = Pyjamaparty is a noisy game of luck for up to five, and suits children from the age of five.
bedroom-unit = tokens
label-roll-roll = roll
label-garlic-garlic = Garlic!
label-noise-clink = clink
label-noise-oomph = oomph
label-noise-splash = splash
label-die-1 = one
label-die-2 = two
label-die-3 = three
label-die-garlic = garlic
label-colour-red = red
label-colour-yellow = yellow
label-colour-green = green
label-colour-blue = blue
label-colour-purple = purple
label-token-spider = spider
label-token-glass = glass
label-card-trap-door = trap door
label-card-dad = Dad
label-duel = duel with { $who }
label-rug = go to { $n ->
        [0] your own rug
       *[other] the { $colour } rug
    }
note-says = Says { $noise }
note-stands = On { $rug }, bed at { $bed }
note-in-bed = In the { $bed } bed
heading-turn = { $name }’s turn
heading-garlic = Run for bed!
bedroom-key = Two glasses: clink.
    .a = Two spiders: oomph.
    .b = One of each: splash.
    .c = The right noise wins tokens.
    .d = When Dad comes: in bed wins one, out of bed loses one.
bedroom-asks = Describe the board
    .a = What happened?
    .b = What should I do?
    .c = How many more do I need?

## The story

lesson-little-vampires = You're little vampires, and you should be asleep!
lesson-ring = Five rugs lie in a ring on the floor. Each of you has your own rug, with your bed beside it.
lesson-collecting = You creep from rug to rug to win little toys, called tokens.{ $begun ->
        [0] {" "}You each start with one token, and you've all crept away from your own rugs.
       *[1] {""}
    }
lesson-goal = Collect { $goal } tokens, then get into bed before Dad comes, and you win the game.

## Each rule, just before it matters

lesson-rolled-for = It's your turn. Your own rug is the { $own } one. I'll roll the dice for you, unless you say let me roll.
lesson-dice = The dice usually shows a number, but sometimes it shows smelly garlic. I'll explain garlic in a moment.
lesson-either-way = That's how many rugs you move. You can go either way round the ring.
lesson-meeting = When you land on a rug with another vampire, you two play a guessing game for tokens. That's called a duel. On an empty rug, nothing happens.
lesson-crowded = If there is more than one vampire on a rug, you pick just one of them for your duel.
lesson-safety = If anyone rolls garlic, Dad wakes up, and you all run for bed. So the nearer you are to your own rug, the safer you are.
lesson-kinds = Every token is a toy spider, or a toy glass of juice. When two tokens bump together, they make a noise.
lesson-bumping = In a duel, I pick two new tokens. I tell you what the first one is, and keep the second one secret. You both guess which noise they'll make.
lesson-glasses = Two glasses bump together, and go clink.
lesson-spiders = Two spiders bump together, and go oomph.
lesson-one-of-each = And a spider falls in a glass of juice, and goes splash.
lesson-prize = If you both guess right, you win one token each. If only one of you does, that player wins both. A wrong guess costs nothing.
lesson-at-once = You guess at the same time, so that nobody can copy. Wait until I have counted to three, and then both say your noise.
lesson-correcting = If I ever hear you wrong, say no, and then say your answer again.
lesson-garlic-wakes-dad = Vampires hate garlic! You all scream, and the noise wakes Dad.
lesson-garlic-at-bedtime = Vampires hate garlic! The fuss wakes Dad.
lesson-cards = Can you get into bed before he comes? I've mixed up six cards, and I turn them over one at a time. Dad is hiding on one of them.
lesson-trap-doors = The other five cards are good ones, called trap doors. Each one moves you one rug nearer your own rug. From your own rug, one more trap door puts you in bed.
    .reminder = Run for bed! Can you get there before Dad comes?
lesson-your-own-cards = Shuffle the garlic cards, and turn them over one at a time. Each trap door moves you one rug nearer your bed. From your own rug, you hop into bed. But one card is Dad!
lesson-when-dad-comes = If Dad comes, everyone in bed wins a token, and everyone else loses one.
lesson-all-in-bed = But if you all get into bed first, he doesn't come at all.
lesson-out-of-bed-again = The house goes quiet, and you all creep out again. Everyone is now on their own rug.
    .reminder = Everyone is back on their own rug.
lesson-winning = { $name } has { $n } { $n ->
        [one] token
       *[other] tokens
    }, and is getting close! When anyone has { $goal }, you all run for bed.
lesson-winning-in-bed = If you're in bed and have { $goal } tokens, you win the game. So if you need just one more, be in bed when Dad comes.

bedroom-practise = You'll be making three silly noises. Shall we practise them first?
pair-goes = { $noise ->
        [clink] Two glasses bump together, and go clink.
        [oomph] Two spiders bump together, and go oomph.
       *[splash] A spider falls in a glass of juice, and goes splash.
    }
say-the-noise = { $name }, say { $noise }!

bedroom-rules = On your turn, you roll the dice, and move that many rugs either way round the ring. If you land with another vampire, you have a duel.
    .a = In a duel, two tokens bump together. One is hidden, and you both guess what noise they make.
    .b = Two glasses go clink, two spiders go oomph, and a glass and a spider go splash.
    .c = If you both guess right, you win one token each. If only one of you does, that player wins both.
    .d = When someone rolls garlic, you all run for bed. If Dad comes first, everyone in bed wins a token, and everyone else loses one.
    .e = To win, collect { $goal } tokens, and then get into bed before Dad comes.
bedroom-goal = To win, collect { $goal } tokens, and then get into bed before Dad comes.

## Setting out

bedroom-who-starts = Who is the youngest?
    .long = The youngest goes first. Who is that? Say their name.
which-colour = { $name }, which colour are you?
    .long = { $name }, which colour are you: { $free }?
coloured = { $name }'s own rug is { $colour }.
lay-the-rugs = Going clockwise, I have the rugs as { $colours }. If your board is different, say rug order. Everyone, take one token.
rug-after = Going clockwise, which rug comes after { $last }: { $colours }?
rugs-laid = Thank you. Going clockwise, the rugs are { $colours }.
set-out = { $name } has the { $bed } bed, and starts on the { $at } rug.

## A turn

roll = { $name }, roll the dice.
    .a = { $name }, it's your roll.
    .b = It's { $name }'s turn to roll.
    .c = Now { $name }, you roll.
    .d = { $name }, you roll next.
    .first = { $name }, it's your turn. { $home ->
        [1] You're on your own rug, which is the { $own } one.
       *[0] Your own rug is the { $own } one, but you've crept away to the { $at } one.
    } Say roll, and I'll roll the dice for you.
    .long = { $name }, it's your turn. Say roll.
    .brief = { $name }, roll.
roll-real = { $name }, what did you roll?
    .a = { $name }, what does the dice show?
    .long = { $name }, roll the dice, and tell me what it shows: one, two, three, or garlic.
you-rolled = You rolled { $face ->
        [1] one.
        [2] two.
        [3] three.
       *[garlic] garlic!
    }
rolls = { $name } rolls { $face ->
        [1] one.
        [2] two.
        [3] three.
       *[garlic] garlic!
    }
had-rolled = { $name } rolled { $face ->
        [1] one.
        [2] two.
       *[3] three.
    }
which-way = Will you { $ways }?
    .long = { $name }, will you { $ways }? Say { $words }.
say-own-rug = my own rug
way-duel = duel with { $who }{ $where ->
        [own] {" "}on your own rug
        [colour] {" "}on the { $colour } rug
       *[any] {""}
    }
way-empty = go to { $n ->
        [0] your own rug
        [one] the empty { $colour } rug close to your bed
       *[other] the empty { $colour } rug far from your bed
    }
which-vampire = Will you duel with { $who }?
    .long = { $name }, will you duel with { $who }?
no-choice = Both rugs that you can reach are empty, so you go to the { $colour } rug.
    .long = Both ways round the ring lead to an empty rug, so there's no duel. { $name } goes to the { $colour } rug.
creeps = { $name } creeps to the { $colour } rug.
    .a = { $name } tiptoes to the { $colour } rug.
    .long = { $name } creeps to the { $colour } rug. Nobody is there, so there's no duel.
creeps-to-own-rug = { $name } creeps to their own rug.
    .a = { $name } tiptoes to their own rug.
    .long = { $name } creeps to their own rug, right beside the bed.
pawn-to = Put { $name }'s pawn on the { $colour } rug.
placed = { $name } is on the { $colour } rug.
pool-empty = There aren't enough tokens left for a duel, so the turn is over.

## A duel

duels-with = { $name } duels with { $other }.
    .long = { $name } lands on the same rug as { $other }, so they have a duel!
visits = { $name } creeps up on { $other } for a duel.
    .a = { $name } pounces on { $other } for a duel!
    .b = { $name } tiptoes up to { $other } for a duel.
    .long = { $name } lands on the same rug as { $other }, so they have a duel!
    .brief = { $name } duels with { $other }.
computers-duel = { $name } and { $other } have a duel.
shown = The first token is a { $token }.
    .long = The first token is a { $token }, and the second is hidden.
first-noise = The first token is a { $token }. { $name }, do you guess { $one } or { $other }?
    .first = The first token is a { $token }, and the second is hidden. Another { $token } would make { $same }, and a { $unlike } would make splash. { $name }, what's your guess: { $one } or { $other }?
    .long = The first token is a { $token }. { $name }, what noise do you guess: { $one } or { $other }?
second-noise = { $name }, what do you say?
    .a = { $name }, what's your guess?
    .first = { $name }, you can guess the same noise, or the other one. Is it { $one } or { $other }?
    .long = { $name }, what noise do you guess: { $one } or { $other }?
both-noises = The first token is a { $token }. { $name } and { $rival }: { $one } or { $other }?
    .first = The first token is a { $token }, and the second is hidden. Another { $token } would make { $same }, and a { $unlike } would make splash. { $name } and { $rival }, think of your guess: { $one } or { $other }.
    .long = The first token is a { $token }. { $name } and { $rival }, think of your guess: { $one } or { $other }.
count-to-three = Ready? One, two, three!
    .long = Say it together after three. One, two, three!
bedroom-who-said = I heard { $one } and { $other }! Who said { $one }?
    .long = I heard { $one } and { $other }! Who said { $one }: { $names }?
noise-on-a-phone = The first token is a { $token }. Do you guess { $one } or { $other }?
which-noise = { $name }, is it { $one } or { $other }?
draw-tokens = Draw for { $name } and { $other }. What is the first token?
    .long = Draw a hidden token for { $name }, and one face up for { $other }. Is that one a spider, or a glass?
turn-it-over = Turn over the hidden token. What is it?
    .long = Now turn over the hidden token. Is it a spider, or a glass?
duelling = { $name } and { $other } are in a duel.
said-noise = { $name } said { $noise }.
ruled-out = I heard { $noise }, but that takes two { $noise ->
        [clink] glasses,
       *[oomph] spiders,
    } and the first token is a { $token }. Have another go.

## What was heard. None of these may sound like "correct"

heard-noise = { $name } says { $noise }.
    .a = { $name } guesses { $noise }.
both-said = You both say { $noise }.
    .a = You both guess { $noise }.
agrees = { $name } says { $noise } too.
i-say = { $name } says { $noise }!
    .a = { $name } guesses { $noise }!
i-count = { $name } says { $noise }, because there are more { $token ->
        [spider] spiders
       *[glass] glasses
    } left!
feat-mighty = { $name } says a mighty { $noise }!
    .a = { $name } shouts { $noise }!
feat-tiny = { $name } says a tiny little { $noise }.
    .a = { $name } whispers { $noise }.
feat-longest = { $name } says the longest { $noise } yet!
feat-louder = That was louder than last time!
    .a = That was even louder!

## The result

turned = The hidden token is a { $hidden }, so it's { $noise }!
    .long = The hidden token is a { $hidden }. { $noise ->
        [clink] Two glasses go clink!
        [oomph] Two spiders go oomph!
       *[splash] A { $shown } and a { $hidden } go splash!
    }
both-right = { $who ->
        [you] You
       *[they] They
    } both guessed right, and win one token each.
neither-right = { $who ->
        [you] You
       *[they] They
    } both guessed wrong, so nobody wins a token.
one-right = { $name } guessed right, wins both tokens, and now has { $n }.
contending = { $who } { $n ->
        [one] has
       *[other] have
    } enough tokens to win, but must get into bed before Dad comes. So everyone runs for bed!

## Garlic

scream = Everyone, scream garlic!
    .a = All together, scream garlic!
    .b = Quick, scream garlic!
    .long = Now everybody scream: Garlic!
i-scream = Garlic! Run!
    .a = Oh no, garlic!
    .b = Garlic! Quick, to bed!
garlic-whisper = Hush now, and tiptoe to bed.
first-card = Turn the first card. What is it?
    .long = Turn over a garlic card. Is it a trap door, or Dad?
next-card = What's the next card?
    .a = What comes next?
    .long = Turn over the next card. Is it a trap door, or Dad?
door-opens = { $number ->
        [1] The first card is a trap door,
       *[other] Next is another trap door,
    } { $n ->
        [0] so everyone who is still up moves one rug nearer bed.
        [one] and { $who } gets into bed!
       *[other] and { $who } get into bed!
    }
dad-comes = { $doors ->
        [0] The very first card is Dad!
        [one] You run for bed, but the second card is Dad!
       *[other] You run for bed, but the third card is Dad!
    }
dad-comes-next = The next card is Dad!
# In Dad's own voice. It holds no fact.
dad-scolds = Go back to sleep, all of you!
    .a = What is all this noise about?
    .b = You should all be asleep!
    .c = Do you know what time it is?
all-in-bed = You all got into bed before Dad came, so nobody wins or loses a token.
    .a = Phew! You all got into bed before Dad came, so nobody wins or loses a token.
    .b = That was quick! You all got into bed before Dad came, so nobody wins or loses a token.
all-in-bed-to-win = You all got into bed before Dad came!
all-caught = Nobody was in bed, so you all lose a token.
rewarded = { $who } { $n ->
        [one] was in bed, and wins
       *[other] were in bed, and each win
    } a token.
nothing-left-to-win = { $who } { $n ->
        [one] was
       *[other] were
    } in bed, but there are no tokens left to win.
fined = { $who } { $n ->
        [one] was out of bed, and loses
       *[other] were out of bed, and each lose
    } a token.
nothing-to-lose = { $who } { $n ->
        [one] was out of bed, but has
       *[other] were out of bed, but have
    } no token to lose.
dropped = { $enough ->
        [1] { $name } can't win this time, and now has { $n }.
       *[0] { $name } now has { $n }.
    }
pawns-home = Put every pawn on its own rug.
bedroom-last-round = This is the last round. You each have one more turn, and then you run for bed. Whoever has the most tokens after that wins.
time-is-up = That was the last turn, so it's time to run for bed!

## Scores

bedroom-scores = Let's count tokens. { $scores }.
bedroom-has = { $name } has { $n } { $n ->
        [one] token.
       *[other] tokens.
    }
bedroom-needs = { $who } { $n ->
        [one] has
       *[other] have
    } { $score } { $score ->
        [one] token,
       *[other] tokens,
    } { $more ->
        [0] and only { $n ->
            [one] needs
           *[other] need
        } to get into bed before Dad comes.
       *[other] and { $n ->
            [one] needs
           *[other] need
        } { $more } more before running for bed.
    }
bedroom-brink = { $who } { $n ->
        [one] needs
       *[other] need
    } just one more token!
bedroom-won = { $n ->
        [one] { $who } is safe in bed with { $score } tokens, and wins the game!
       *[other] { $who } are safe in bed with enough tokens, and they share the win!
    }

## Titles

title-longest = { $name } is the Opera Singer, for making such a long noise.
title-mighty = { $name } is the Lion, for making such a loud noise.
title-tiny = { $name } is the Mouse, for making such a tiny noise.
title-duellist = { $name } is the Champion Guesser, for guessing right in { $n } duels.
title-swift = { $name } is the Fastest Feet, for getting into bed before Dad { $n } times.
title-night-owl = { $name } is the Night Owl, for being out of bed { $n } times when Dad came.
title-smelly = { $name } is the Garlic Chef, for rolling garlic { $n } times.
title-clink = { $name } is Captain Clink, for saying clink { $n } times.
title-oomph = { $name } is Captain Oomph, for saying oomph { $n } times.
title-splash = { $name } is Captain Splash, for saying splash { $n } times.
