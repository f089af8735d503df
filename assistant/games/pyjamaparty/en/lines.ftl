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
label-visit = visit { $who }
note-says = Says { $noise }
note-stands = On { $rug }, bed at { $bed }

## Each rule, the first time that it matters

lesson-vampires = You're little vampires, out of bed, with one token each. Collect eight, and get to bed before Dad comes.
lesson-moving = Visit someone to duel for tokens, or stay near your bed to be safe.
lesson-duel = A duel! Two tokens collide, one of them hidden, and you each guess the noise.
lesson-noises = Two glasses go clink, two spiders go oomph, and one of each goes splash.
lesson-correcting = If I ever mishear you, say no, and then what you said.
lesson-garlic = Dad's coming! I'll turn the cards, and each trap door takes you a step nearer bed.
lesson-dad = Anyone caught out of bed loses a token.
lesson-own-rug = Now you're all beside your own beds again.

bedroom-rules = On your turn, roll, and creep that many rugs. If you meet another vampire, you duel.
    .a = In a duel, one token is shown and one is hidden, and you each make the noise of the two colliding.
    .b = Two glasses go clink, two spiders go oomph, and one of each goes splash.
    .c = If both of you are right, you get one token each. If only one is, they take both.
    .d = On garlic, everyone runs for bed. If Dad comes first, those in bed gain a token, and the rest lose one.
    .e = To win, have eight tokens and be in bed when a garlic round ends.

## A turn

bedroom-who-starts = Who is the youngest?
    .long = Who is the youngest? Say a name.
set-out = { $name } has the { $bed } bed, and starts on the { $at } rug.
roll = { $name }, roll.
    .a = Your roll, { $name }.
    .b = { $name }'s turn.
    .c = Over to you, { $name }.
    .d = { $name }, your go.
    .long = { $name }, your turn. Say roll.
    .brief = { $name }, roll.
roll-real = { $name }, what did you roll?
    .a = Your roll, { $name }?
    .long = { $name }, roll the die and tell me: one, two, three, or garlic.
rolled-1 = One.
    .a = A one.
rolled-2 = Two.
    .a = A two.
rolled-3 = Three.
    .a = A three.
rolled-garlic = Uh oh.
    .a = What's that smell?
    .b = Oh no.
    .c = Sniff, sniff.
    .long = It's garlic!
    .brief = Garlic!
computer-rolls = { $name } rolls { $face }.
had-rolled = { $name } rolled a { $face }.
which-way = { $One }, or { $other }?
    .long = { $name }, will you { $one }, or { $other }?
way-visit = visit { $who }
way-visit-home = visit { $who } by your bed
way-visit-on = visit { $who } on { $colour }
way-home = sneak home
way-empty = creep to { $colour }, { $n ->
        [one] near bed
       *[other] far from bed
    }
which-vampire = Duel with { $who }?
    .long = { $name }, will you duel with { $who }?
sneaks = { $name } is alone, { $n ->
        [one] near bed.
       *[other] far from bed.
    }
    .a = { $name } tiptoes to an empty rug, { $n ->
        [one] near bed.
       *[other] far from bed.
    }
    .b = Nobody there. { $name } is { $n ->
        [one] near bed.
       *[other] far from bed.
    }
sneaks-home = { $name } sneaks home.
    .a = { $name } is home.
    .b = Home and safe, { $name }.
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
    .b = { $name } holds up a { $token }.
    .brief = A { $token }.
first-noise = { $name }, { $one } or { $other }?
second-noise = { $name }?
    .a = And { $name }?
    .b = And you, { $name }?
    .long = And { $name }, { $one } or { $other }?
duelling = { $name } and { $other } are in a duel.
said-noise = { $name } said { $noise }.
heard-clink = Clink.
# Piper slurs "oomph" at the start of a sentence.
heard-oomph = That's oomph.
heard-splash = Splash.
computer-noise = { $name } says { $noise }.
    .a = { $name } goes { $noise }.
ruled-out = I heard { $noise }, but a { $token } can't make that noise. Have another go.
turned-over = It's a { $token }: { $noise }!
    .a = A { $token }, so { $noise }!
    .b = A { $token }: { $noise }!
    .long = The hidden one is a { $token }: { $noise }!
    .brief = A { $token }: { $noise }!
both-right = Both right! { $name } has { $n }, { $other } { $m }.
    .a = One each! { $name } { $n }, { $other } { $m }.
    .long = Both right, so one token each. { $name } has { $n }, and { $other } has { $m }.
one-right = { $name } takes both, and has { $n }.
    .a = Both to { $name }, who has { $n }.
    .b = { $name } wins both! That's { $n }.
    .long = Only { $name } is right, and takes both tokens. That makes { $n }.
neither-right = Both wrong!
    .a = Nobody got it.
    .b = No luck. Back they go.
    .long = Both wrong, so the tokens go back.
contending = { $who } { $n ->
        [one] has
       *[other] have
    } enough to win, but must get to bed before Dad!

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

scream = Everyone: Garlic!
    .a = All together: Garlic!
    .b = Scream it: Garlic!
    .long = Everybody scream: Garlic!
garlic-whisper = Garlic. Hush now, and tiptoe.
trap-door = A trap door. Keep running!
    .a = Trap door. Hurry!
    .b = A trap door. Closer!
    .brief = Trap door.
into-bed = Trap door! { $who } { $n ->
        [one] is
       *[other] are
    } in bed.
    .a = Trap door! Into bed, { $who }.
    .b = Trap door! { $who }: safe.
    .brief = { $who }: in bed.
all-in-bed = Trap door! All in bed, and Dad never knew.
    .a = Trap door! All tucked in. Phew!
    .b = Trap door! Everyone made it to bed!
    .long = Trap door! You're all in bed before Dad, so nobody gains or loses.
    .brief = All in bed.
dad-catches = It's Dad! He catches { $who }.
    .a = Dad! Caught: { $who }.
    .b = Lights on! Dad spots { $who }.
dad-catches-all = It's Dad! He catches every one of you.
    .a = Dad, already! You're all caught.
rewarded = { $n ->
        [one] A token for { $who }.
       *[other] A token each for { $who }.
    }
denied = So close, { $who }!
pawns-home = Put every pawn on its own rug.
bedroom-scores = Tokens: { $scores }.
    .a = That's { $scores }.
    .long = Tokens so far: { $scores }.
bedroom-has = { $name } has { $n } { $n ->
        [one] token.
       *[other] tokens.
    }
bedroom-brink = One more token, { $who }!
    .a = { $who } { $n ->
        [one] needs
       *[other] need
    } just one more!
bedroom-won = { $n ->
        [one] { $who } is tucked up in bed with enough tokens, and wins!
       *[other] { $who } are tucked up in bed with enough tokens, and share the win!
    }
