# Answers to the topics of questions.yaml, in one to three sentences. $goal is how many tokens win.

bedroom-about-duel = A duel is a guessing game for two vampires on the same rug. Two tokens bump together, one of them hidden, and you both guess the noise. A right guess wins tokens, and a wrong one costs nothing.
bedroom-about-token = A token is a little prize, and each one is a spider or a glass of juice. They all count the same. You win them in duels, and you need { $goal } to win the game.
bedroom-about-earning = You win tokens by guessing the right noise in a duel. You also win one if you're in bed when Dad comes.
bedroom-about-first-token = Everyone starts the game with one token.
bedroom-about-away-at-first = Every vampire starts the game away from their own rug, and moves by the dice. After garlic, you're all back on your own.
bedroom-about-who-starts = The youngest goes first, and then you take turns round the table.
bedroom-about-two-noises = There are three noises, but the first token rules one out. With a spider it can't be clink, and with a glass it can't be oomph.
bedroom-about-noises = When two tokens bump together, they make a noise. Two glasses make a clink, and two spiders make an oomph. One of each makes a splash, as the spider falls in the juice.
bedroom-about-hidden = In a duel, one token is face down and hidden from everyone, even you. It's a spider or a glass, so you have to guess the noise.
bedroom-about-prize = If only you guess the right noise, you win both tokens. If you both do, you win one each.
bedroom-about-both-right = When you both guess the right noise, you share the two tokens, and get one each.
bedroom-about-both-wrong = When you both guess wrong, the two tokens go back in the pile. Nobody wins or loses anything.
bedroom-about-wrong = A wrong guess costs nothing, and nobody can take the tokens that you have. If the other vampire is right, they win both of the new ones. Only Dad can make you lose a token.
bedroom-about-same-noise = Yes, you can both guess the same noise. If it's right, you win one token each. A different guess might win you both.
bedroom-about-must-duel = If you land on a rug with another vampire, you have to duel, but it can't cost you a token. To stay out of one, go the other way when that rug is empty.
bedroom-about-sharing = Any number of vampires can share a rug. Whoever lands there picks one of the others for a duel.
bedroom-about-empty-rug = If you land on an empty rug, there's no duel, and your turn is over.
bedroom-about-moving = You have to move exactly as many rugs as you rolled, passing anyone on the way, so you can reach only two. You choose which way round the ring: clockwise, which is to your left, or the other way.
bedroom-about-dice = A number is how many rugs you move, and garlic sends everyone running for bed.
bedroom-about-who-rolls = You don't need any dice. Say roll, and I roll for you.
bedroom-about-re-roll = If your own dice falls off the table or doesn't lie flat, just roll it again. When I roll for you, the roll stands.
bedroom-about-pretend = It's all pretend, and nobody gets hurt. These vampires are friendly, and a duel is only a guess at a noise.
bedroom-about-noise-order = If I count to three, you guess at the same time. If I ask you by name, you take turns. To choose, say both at once, or one at a time.
bedroom-about-how-to-noise = Just say the word: clink, oomph or splash. A funny voice is fine, as long as I can hear which one it is.
bedroom-about-rug = Five rugs lie in a ring, each in its own colour. One is your own rug, or home, with your bed beside it. The nearer you are to it, the safer you are when Dad comes.
bedroom-about-vampire = You're little vampires, creeping about when you should be in bed. You duel for tokens, and hope that Dad doesn't catch you.
bedroom-about-garlic = Garlic is a side of the dice, and it makes every vampire scream and run for bed. I turn over cards, and each trap door takes you one rug nearer. If Dad's card comes first, those in bed win a token, and the rest lose one.
bedroom-about-scream = When garlic comes, everyone screams garlic, just for fun. You don't have to, and it changes nothing.
bedroom-about-trap-door = After garlic, I turn over cards: five are trap doors, and one is Dad. Each trap door moves you one rug nearer your own, or from your own rug into bed.
bedroom-about-dad = Dad is the vampires' father, and he wants you in bed. He can come after someone rolls garlic, when I turn over his card. Anyone in bed then wins a token, and anyone else loses one.
bedroom-about-caught = If you're out of bed when Dad comes, he catches you, and you lose one token. You stay in the game, and go on from your own rug. If you're in bed, you win one.
bedroom-about-in-bed = You get into bed only after garlic, when each trap door takes you one rug nearer. From your own rug, it takes just one. If you're in bed when Dad comes, you're safe, and win a token.
bedroom-about-all-in-bed = If everyone gets into bed first, Dad doesn't come, and nobody wins or loses a token.
bedroom-about-afterwards = After you've run for bed, everyone starts again from their own rug, and the next player rolls.
bedroom-about-enough = When a duel gets you to { $goal } tokens or more, everyone runs for bed. Get there before Dad, and you win. If he catches you, you lose a token and we play on.
bedroom-about-no-tokens = Nobody is ever out of the game, and you can't go below zero. With no tokens you have nothing to lose, and you can still duel for more.
bedroom-about-empty-pool = If the pile of tokens runs out, there are no duels until Dad makes someone put tokens back.
bedroom-about-tie = Yes, you can share the win. Everyone who is in bed with { $goal } tokens wins together.
bedroom-characters = In this game, the computer players all play alike. You can say make it easier, or make it harder.

## This table, now

ring = Five rugs make a ring. Going clockwise, they are { $colours }, and then you're back at { $first }.
rug-of = { $name }'s is { $colour }
own-rugs = Each bed is beside its own rug: { $beds }.
own-rug = { $name }'s own rug and bed are { $colour }.
stands = { $name } is on the { $colour } rug, { $n ->
        [0] which is their own.
        [one] next to their own.
       *[other] two rugs from their own.
    }
between = The { $colour } rug is between the { $one } one and the { $other } one.
on-the-rug = { $n ->
        [0] Nobody is
        [one] { $who } is
       *[other] { $who } are
    } on the { $colour } rug.
also-on-the-rug = { $n ->
        [0] Nobody else is there.
        [one] { $who } is there too.
       *[other] { $who } are there too.
    }
chance-from = From the { $colour } rug, you get into bed before Dad { $n ->
        [0] five times out of six.
        [one] four times out of six.
       *[other] half the time.
    }
nearer-is-safer = The nearer you are to your own rug, the safer you are.
pool = There { $spiders ->
        [one] is 1 spider
       *[other] are { $spiders } spiders
    } and { $glasses } { $glasses ->
        [one] glass
       *[other] glasses
    } left in the pile, which is where the tokens for duels come from.
pool-unknown = I can't tell how many spiders and glasses are left in the pile.
odds-even = A spider and a glass are just as likely.
odds-uneven = More { $token ->
        [spider] spiders
       *[glass] glasses
    } are left, so { $noise ->
        [none] a { $token }
       *[other] { $noise }
    } is more likely.
dice-faces = The dice can show { $numbers }, and has garlic on { $garlics } of its { $sides } sides.
way-leads = { $first ->
        [yes] One way
       *[no] The other
    } leads to the { $colour } rug, { $n ->
        [0] which is empty.
       *[other] and a duel with { $who }.
    }
no-duel-now = There's no duel just now.
shown-and-hidden = The token that's showing is a { $token }, and the other is hidden.
has-rolled = { $name } { $face ->
        [nothing] hasn't rolled yet.
       *[other] has rolled { $face }.
    }

## Advice

advice-roll = Just say roll, and I'll roll the dice for you. A number moves you round the ring, and garlic sends everyone running for bed.
advice-real-dice = Roll the dice from your box, and tell me the number, or say garlic.
advice-duel = A duel with { $who } could win you tokens, and { $n ->
        [0] it's on your own rug, the safest place if Dad comes.
        [one] it's next to your own rug, so fairly safe if Dad comes.
       *[other] can't lose you any, but Dad catches you there half the time.
    }
advice-empty = { $n ->
        [0] Your own rug has no duel, but it's the safest place if Dad comes.
        [one] The { $colour } rug has no duel, but it's next to your own, so fairly safe if Dad comes.
       *[other] The { $colour } rug has no duel, and Dad catches you there half the time.
    }
advice-opponent = The other vampire can win tokens too, so it's best to duel with whoever has fewest. { $scores }.
advice-noise = You have to guess. Say { $glass } if you think the hidden token is a glass, or { $spider } if you think it's a spider.

## What happened

had-moved = { $name } moved to the { $colour } rug. Nobody was there, so there was no duel.
why-noise = The last duel had a { $one } and a { $other }, which go { $noise }.
why-tokens = { $n ->
        [0] Both guesses were wrong, so nobody won a token.
        [one] Only { $who } was right, and won both tokens.
       *[other] Both guesses were right, so they won one token each.
    }
why-garlic = { $doors ->
        [all] There was garlic, and everyone ran for bed.
        [0] Everyone ran for bed, but the very first card was Dad.
        [one] Everyone ran for bed, and Dad came after one trap door.
       *[other] Everyone ran for bed, and Dad came after two trap doors.
    }
