# Answers to the general topics of questions.yaml.

no-answer-to-that = Sorry, I can't answer that, but here's what to do now.
about-language = Sorry, I can only speak and understand English.
about-host = I'm Sleepover, a computer program. I'm your host, so I explain the game, listen to your answers and keep the score.
about-listening = I listen through the microphone for your answers and questions. I don't record anything, and nothing that you say leaves this computer.
about-hearing-me = Yes, I heard that. I hear best when one person speaks at a time, from an arm's length or two away.
about-seeing = I can't see you, or anything on the table. I only know what you tell me.
about-asking-you = You can ask about the rules, the score, what a word means, what just happened, or what to do now.
about-voices = I can't tell voices apart, so I take each answer as coming from the player that I asked.
about-fairness = I never cheat or take sides. Whatever is left to luck is random, with the same chances for everyone.
about-equipment = You don't need a board, dice or anything else. I keep track of it all, and you just talk.
about-family = It's all pretend, and made for families: silly, and not scary or rude. The only scenes that may not suit children are the grown-ups deck, and any that you bring.
about-next-game = Every game starts afresh, with new scores. I do keep count of who has won how many games tonight.
about-mistake = If I hear you wrong, say no, and then your answer again. To take back the last answer and change it, say undo.
about-stopping = Say pause for a break, or quit to stop. The game is saved, so you can carry on later. If only one of you has to go, I can play for them.
about-hurry = There's no time limit, so take your time. Say wait, and I won't remind you.
about-joining = Someone can join at any time, if there's room. Say add a player, and they start level with whoever has fewest.
about-computers = I play for the computer players, and they follow the same rules as you. They never see a secret.
about-decks = Before a game of Do Not Disturb, you can say family scenes, or grown-up scenes.
about-length = A game takes about ten minutes. For a quicker one, say short game.
turn-order = The turns go round in this order: { $who }.
how-far-along = { $thirds ->
        [0] Most of the game is still to come, and a whole one takes about ten minutes.
        [1] We're about halfway, so it may take five more minutes.
       *[other] We're near the end, so it may take only a few more turns.
    } To finish sooner, say last round.
recommended = I'd pick { $game } for you.

# What a computer player is like. A game may have lines of its own for these, after its prefix.
character-bold = { $name } is bold, and will try anything.
character-shy = { $name } is shy, and keeps out of trouble.
character-strict = { $name } is strict, and loves rules.
character-restless = { $name } gets bored, and hates doing the same thing twice.
character-copycat = { $name } is a copycat.
character-contrary = { $name } likes to do things backwards.
character-person = { $name } is a real person, so you'll have to find that out by playing!
