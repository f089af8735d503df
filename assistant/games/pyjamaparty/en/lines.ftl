label-game-pyjamaparty = Pyjamaparty
bedroom-summary = In Pyjamaparty, little vampires win tokens by making noises, and run for bed before Dad comes.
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
label-visit = visit { $who }
note-says = Says { $noise }
note-stands = On { $rug }, bed at { $bed }

## Each rule, the first time that it matters

lesson-vampires = Little vampires need { $goal } tokens, and must dodge Dad.
lesson-moving = Visit to duel, or stay safe near bed.
lesson-duel = A duel! Two tokens collide, one hidden. Guess the noise.
lesson-noises = Glasses clink, spiders oomph, one of each goes splash.
lesson-correcting = If I mishear, say no, and your word.
lesson-garlic = Run! Each creak is a step nearer bed.
lesson-own-cards = Shuffle the garlic cards. Each trap door is a step nearer bed.
lesson-dad = Getting caught costs a token.

bedroom-practise = First, shall we practise the three noises?
say-the-noise = { $name }, say { $noise }!

bedroom-rules = On your turn, roll, and creep that many rugs. If you meet another vampire, you duel.
    .a = In a duel, one token is shown and one is hidden, and you each make the noise of the two colliding.
    .b = Two glasses go clink, two spiders go oomph, and one of each goes splash.
    .c = If both of you are right, you get one token each. If only one is, they take both.
    .d = On garlic, everyone runs for bed. If Dad comes first, those in bed gain a token, and the rest lose one.
    .e = To win, have { $goal } tokens and be in bed when a garlic round ends.
bedroom-goal = You need { $goal } tokens.
help-roll = Or say roll for us, and I won't ask again.

## A turn

bedroom-who-starts = Who is the youngest?
which-colour = { $name }, your colour?
    .long = { $name }, which colour are you: { $free }?
coloured = { $name } is { $colour }.
lay-the-rugs = Lay the rugs clockwise: { $colours }. Everyone takes one token.
set-out = { $name } has the { $bed } bed, and starts on the { $at } rug.
roll = { $name }, roll.
    .a = { $name }'s go.
    .b = { $name }'s turn.
    .c = { $name }'s roll.
    .d = Now { $name }.
    .long = { $name }, say roll.
    .brief = { $name }, roll.
roll-real = { $name }, what did you roll?
    .a = Your roll, { $name }?
    .long = { $name }, roll the die and tell me: one, two, three, or garlic.
rolled-1 = One.
rolled-2 = Two.
rolled-3 = Three.
rolls = { $name } rolls { $face }.
had-rolled = { $name } rolled a { $face }.
which-way = { $plain ->
        [1] { $first } or { $second }?
       *[0] { $first }, or { $second }?
    }
    .long = { $name }, will you { $one }, or { $other }?
way-visit = visit { $who }
way-visit-also = { $who }
way-visit-home = visit { $who } by your bed
way-visit-on = visit { $who } on { $colour }
way-home = sneak home
way-empty = creep to { $colour }, { $n ->
        [one] near bed
       *[other] far from bed
    }
way-short = { $n ->
        [0] sneak home
        [one] { $colour } near bed
       *[other] far-off { $colour }
    }
which-vampire = Duel with { $who }?
    .long = { $name }, will you duel with { $who }?
sneaks = { $name } hides { $n ->
        [one] near bed.
       *[other] far from bed.
    }
    .a = { $name } lurks { $n ->
        [one] near bed.
       *[other] far from bed.
    }
sneaks-home = { $name } sneaks home.
    .a = { $name } is home.
    .b = { $name } tiptoes home.
pawn-to = { $name }'s pawn goes to { $colour }.
placed = { $name } is on { $colour }.
stands = { $name } is on { $colour }, { $n ->
        [0] at home.
        [one] one rug from home.
       *[other] { $n } rugs from home.
    }
pool = Face down: { $spiders } { $spiders ->
        [one] spider
       *[other] spiders
    } and { $glasses } { $glasses ->
        [one] glass.
       *[other] glasses.
    }
pool-empty = There aren't enough tokens left for a duel.

## A duel

visits = { $name } visits { $other }.
    .a = { $name } creeps up on { $other }.
    .b = { $name } bumps into { $other }.
    .c = { $name } pounces on { $other }!
    .brief = { $name } visits { $other }.
shows = { $name } shows a { $token }.
    .a = { $name } draws a { $token }.
    .brief = A { $token }.
# The mover has just spoken. Any other name here would sound like that player's turn.
first-noise = A { $token }: { $one } or { $other }?
    .long = { $holder } shows a { $token }. { $name }, { $one } or { $other }?
second-noise = { $name }?
    .long = And { $name }, { $one } or { $other }?
which-noise = { $name }, { $one } or { $other }?
draw-tokens = Draw for { $name } and { $other }. What's face up?
    .a = Two tokens, please. What does { $other } show?
    .long = Draw a token face down for { $name }, and one face up for { $other }. Is it a spider, or a glass?
turn-it-over = Turn it over! Spider or glass?
    .a = And the hidden one is?
    .long = Now turn over { $name }'s token: spider, or glass?
duelling = { $name } and { $other } are in a duel.
said-noise = { $name } said { $noise }.
ruled-out = I heard { $noise }, but a { $token } can't make that noise. Have another go.

## What was heard. None of these may sound like "correct"

heard-noise = { $name } says { $noise }.
    .a = { $name } tries { $noise }.
    .b = { $name } guesses { $noise }.
agrees = { $name } agrees.
    .a = { $name } too.
    .long = { $name } says { $noise } too.
i-say = I say { $noise }!
    .a = My hunch is { $noise }!
i-count = I say { $noise }: more { $token ->
        [spider] spiders
       *[glass] glasses
    } left!
feat-mighty = A mighty { $noise } from { $name }!
    .a = A thundering { $noise } from { $name }!
feat-tiny = A tiny { $noise } from { $name }.
    .a = A sneaky little { $noise } from { $name }.
feat-longest = The longest { $noise } yet, from { $name }!
feat-louder = Louder than last time!
    .a = Even louder!

## The verdict

collide = { $pair ->
        [clink] Two glasses...
        [oomph] Two spiders...
       *[splash] { $one ->
            [glass] Glass and spider...
           *[spider] Spider and glass...
        }
    }
    .long = { $pair ->
        [clink] Two glasses...
        [oomph] Two spiders...
       *[splash] { $one ->
            [glass] A glass and a spider...
           *[spider] A spider and a glass...
        }
    }
verdict-clink = Clink!
# Piper slurs "oomph" at the start of a sentence.
verdict-oomph = An oomph!
verdict-splash = Splash!
both-right = { $noise } One each.
    .long = { $noise } Both right, one each.
one-right = { $noise } { $name } takes both.
    .a = { $noise } Both to { $name }.
    .b = { $noise } { $name } wins both.
one-right-counted = { $noise } { $name } takes both: { $n }!
    .a = { $noise } Both to { $name }: { $n }!
neither-right = { $noise } Nobody scores.
    .a = { $noise } No tokens.
    .b = { $noise } Back they go.
    .long = { $noise } Both wrong. No tokens.
computers-duel = { $right ->
        [0] { $name } and { $other } both miss.
        [one] { $name } beats { $other }, and has { $n }.
       *[other] { $name } and { $other } win one each.
    }
contending = { $who } { $n ->
        [one] has
       *[other] have
    } enough! Run!

## Questions and changes in mid-game

why-noise = A { $one } and a { $other } go { $noise }.
why-tokens = { $n ->
        [0] So both tokens went back.
        [one] So { $who } took both tokens.
       *[other] So it was one token each.
    }
why-caught = Dad came { $doors ->
        [0] on the very first card,
        [one] after one trap door,
       *[other] after { $doors } trap doors,
    } with { $who } still out of bed. That costs a token.
why-rewarded = { $who } { $n ->
        [one] was
       *[other] were
    } in bed, which wins one.
bedroom-last-round = Last round: one more turn each, and then Dad comes. The most tokens wins.
time-is-up = That was the last turn. Here comes Dad!

## Garlic

scream = Scream garlic!
    .a = Uh oh, garlic!
    .b = It's garlic!
    .c = Everyone, garlic!
    .long = Everybody scream: Garlic!
    .brief = Garlic!
garlic-whisper = Garlic. Hush now, and tiptoe.
first-card = First card?
    .long = Turn a garlic card: trap door, or Dad?
next-card = Next card?
    .a = And the next?
    .long = Turn the next card: trap door, or Dad?
into-bed = { $who } { $n ->
        [one] is
       *[other] are
    } in bed!
    .a = Safe, { $who }!
all-in-bed = All in bed.
dad-catches = Dad catches { $who }.
dad-catches-all = Dad catches you all.

## In Dad's own voice

dad-sees-nothing = All asleep?
    .a = Little angels.
    .b = Just the cat.
    .c = Not a peep.
dad-scolds = { $who }! Bed!
    .a = Caught you, { $who }!
    .b = I see you, { $who }!
    .c = Aha! { $who }!
    .d = Still up, { $who }?
dad-scolds-all = All of you! Bed!
    .a = Caught you all!
    .b = Everybody? At this hour?

## What it costs

fined = { $who } { $n ->
        [one] puts
       *[other] put
    } a token back.
rewarded = { $who } { $n ->
        [one] gains
       *[other] gain
    } one.
    .long = { $who } { $n ->
        [one] was
       *[other] were
    } in bed, and { $n ->
        [one] gains
       *[other] gain
    } one.
dropped = { $name } drops to { $n }.
denied = So close, { $who }!
pawns-home = Put every pawn on its own rug.
bedroom-scores = Tokens: { $scores }.
    .a = That's { $scores }.
bedroom-has = { $name } has { $n } { $n ->
        [one] token.
       *[other] tokens.
    }
bedroom-brink = { $who } { $n ->
        [one] needs
       *[other] need
    } one more!
    .a = Nearly there, { $who }!
bedroom-won = { $n ->
        [one] { $who } is tucked up with { $score }, and wins!
       *[other] { $who } are tucked up, and share the win!
    }

## Titles

title-longest = { $name } the Opera Singer held a long note.
title-mighty = { $name } the Mighty shook the house.
title-tiny = { $name } the Mouse made a tiny noise.
title-duellist = { $name } the Brave won { $n ->
        [one] a duel.
       *[other] { $n } duels.
    }
title-swift = { $name } the Swift beat Dad{ $n ->
        [one] .
        [2] {" "}twice.
       *[other] {" "}{ $n } times.
    }
title-night-owl = Night Owl { $name }: caught { $n ->
        [one] once.
        [2] twice.
       *[other] { $n } times.
    }
title-smelly = Chef { $name } rolled { $n ->
        [one] a garlic.
       *[other] { $n } garlics.
    }
title-clink = { $name } the Clinker: { $n } clinks.
title-oomph = { $name } the Bumper: { $n } oomphs.
title-splash = Captain { $name }: { $n } splashes.
