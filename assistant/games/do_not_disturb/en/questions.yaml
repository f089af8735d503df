# The format is described in grammars/en/questions.yaml. The answers are in glossary.ftl.

lists:
  pillow: [pillow, pillows, point, points, cushion, cushions]
  owner: ["[room] owner", owners]
  pick: [choice, choices, answer, answers, guess, guesses, mind, pick]
  best: [best, most, well, better, worst, least]

do-not-disturb:
  game: ["do not disturb|hotel (game|one)"]

  # What happens if...?
  all-right:
    - "everyone|all|we all|they all & right|correct|(guess+|say+|pick+) the same|guess+ it|get+ it"
    - "<what-if> & (everyone|we all|they all) [guesses|guess|gets it|get it|is|are] (right|correct)"
  owner-prize:
    - "<owner>|my [own] room & <get> [a|any] <pillow>|<get> anything|score|win"
    - "how (do|does|can) [the] <owner> (win|score|<get>)"
    - "(do|should) i want & guess+|right|wrong"
    - "(try|trying|supposed|meant) to (trick|fool|surprise)"
  nobody-right:
    - "nobody|no one|none of us|all wrong|everyone is wrong & right|wrong|guess+|get+ it"
    - "<what-if> & (nobody|no one) [guesses|gets it|is]"
  wrong: ["<what-if>|<allowed> & [guess|am|get it|is] wrong", "(lose|lost|steal+|take+ away) & <pillow>|anything|one", "penalty"]
  right: ["<what-if>|what do <we> <get> & [guess|am|get it|is] (right|correct)|one ANY gets it"]
  odds: ["<chance>", "<chance> & [getting it] right"]
  tie:
    - "tie|tied|draw|share the win|both win"
    - "two (people|players|of us)|both|same time & win|five|first"
    - "more than one & win|winner"
  same-guess:
    - "[the] same [guess|thing|one|answer|choice] [as]|copy+"
    - "<allowed>|<what-if> & [the] same [guess|thing|one|answer|choice]|copy+|(pick|say|guess|choose) [a|something] different"
  changing:
    - "change+|swap+|switch+|different & <pick>|it|mine"
    - "<allowed>|<what-if> & change+ [my|our|his|her|their] [<pick>]"
    - "too late"
    - "<allowed> & switch+|swap+"
    - "can i still"
  cheating:
    - "cheat+|lie|lies|lying|lied|fib+|honest|truth|trust+|peek+|fair"
    - "<what-if>|<allowed>|how|stop+ & cheat+|lie|lies|lying|lied|fib+|peek+"
  secrets:
    - "secret|secrets|secretly|private|hide|hidden"
    - "keep+ & secret|secrets|hidden|private"
    - "(another|other|different) way|instead|without|can not (use|do|move) & finger|fingers|hand|hands"
    - "out loud|aloud|whisper+|write (it|anything) down|hear my|see my|(close|shut|cover) (my|our) (eyes|ears)|without ANY (hear+|know+|see+)|(you|it) tell (them|everyone|anyone)|stop ANY copy+"
  fingers: ["finger|fingers|hand|hands|under the table", "who|everyone|all of us & (do|does|use+|put+|stick+) [out|up] [their] fingers"]
  owner-last: ["why|how come & (am i|is NAME|is the <owner>|do i go|ask+ (me|the <owner>)) last"]
  more-scenes: ["run+ out of (rooms|scenes|stories|doors)|how many (rooms|scenes|stories) (are there|do you have)|same (room|scene|story) (again|twice)"]
  no-right-answer:
    - "[a|the] (right|correct|wrong|best) (answer|choice)"
    - "<allowed>|<what-if> & something else|none of (them|those|these)|(pick|choose|say|do) (two|both)|other (choice|option|options|choices)|my own|not (do|like) any"
    - "none of (them|those|these)"
  guessing:
    - "what (i|NAME|she|he|they) would do & or"
    - "(me|myself|mine|my own|for me) & or & NAME|her|him|them|<owner>"
    - "(what|who) (am i|are we) [supposed to be|meant to be] guess+"
    - "(how|what|who) (do|should) (i|we) guess"
    - "what (i|NAME|she|he) would [really] do"
    - "do i guess"
  no-peeking:
    - "what (did|has|will|would) (NAME|she|he|the <owner>) (pick+|choose+|chose|chosen|do)|(tell|give|whisper) me (the answer|what (NAME|she|he))|do you [already] know (what|the answer) [(they|NAME|he|she) (picked|chose)]"
    - "(would|will|did) (NAME|she|he) (join+|shut+|call+) [in|the (door|police)]|is it (join in|shut the door|[call] the police)"
    - "when (do|will) (we|i) (find out|know|hear)|(has|did) (NAME|she|he|the <owner>) [already] (chosen|choose|picked|pick|decided)"
  talking: ["<allowed> & talk+|discuss+|chat+|ask NAME|ask+ (her|him|questions)|confer|team up|help each other"]
  who-starts:
    - "why|<what-if>|does|do|is & hotels|slept|sleep|stayed|been|count|counts|recently"
    - "why & hotel|slept & ask+|know|matter"
    - "(who|which of us) (starts|goes first|begins)|(go|going|be) first"
    - "count|counts|caravan|tent|camping|hostel|holiday|[stayed|slept] [there] [the] same (night|day|hotel)"
    - "never (been|slept|stayed) [in|to|at] [a hotel]"
    - "remember"
  whose-room:
    - "who|whose & [the] <owner> [now|next]|(this|the next) room|room is"
    - "(am i|is NAME|i be|i get to be) [the] <owner>"
    - "when & <owner>|my room"
    - "(get|gets|have) a (turn|go) & door|<owner>|everyone"
  scene: ["what & (behind the door|in the room|going on in|the (scene|story|picture))", "(scene|story) again"]

  # The glossary.
  choices: ["[what are] [the|my] (three|the|my) (choices|options|things|answers) [again]", "difference", "(choose|pick) (from|between)", "what can (i|we) (choose|pick) [from]"]
  join: ["join+ [in]|disturb+"]
  shut: ["(shut+|close+) [the door]"]
  police: ["[call+ the] (police|cops)", "arrest+|jail|prison|real police"]
  ready: ["ready", "<what-if>|why|when|who & ready"]
  earning: ["how|where & (get|win|earn|collect|score) [more|a|the] <pillow>", "how & <pillow> & <get>|work+", "how do <we> score|scoring"]
  pillow: ["<pillow>", "what (is|are) [a|the] <pillow> [for]"]
  owner: ["<owner> [of the room]", "what (is|does) [a|the] <owner>"]
  hotel: ["hotel|scene|scenes|room|rooms|door|doors|story|stories|real|true|made up|pretend|really happen+"]
  spoken:
    - "what (is|are) [a|the] (pillow|pillows|owner|room owner|choices|three choices) [for|again]|what does (join in|shut the door|call the police|ready|the owner) (mean|do)|how do (i|you|we) (get|win) a pillow"
    - "what (happens if|if) (everyone|nobody|no one) (guesses right|is right|gets it [right])|what (happens if|if) (i guess (wrong|right)|i am wrong|it is a tie|we both get five|someone (cheats|lies))"
    - "(can|could) (i|we) (change my (mind|answer|guess)|say the same [thing] [as NAME]|lie|talk about it|still say police|lose a pillow)|does the owner get a pillow|is there a right answer"
    - "how do we keep (it|our answers) secret|do i say it out loud|what are the fingers for|(do i|am i) (guess|guessing) what (i|NAME) would do|who is the owner [now|next]|when (is it my room|am i the owner)"

# Asked at any time once the game has been played this evening.
do-not-disturb-record:
  knows-them:
    - "who|anyone & (know+|knew|read+|understand+|guess+|gets) (NAME|me) [the] [<best>]"
    - "(best|better|good) at (guessing|reading) (NAME|me)|expert on (NAME|me)|(see+|saw) [right] through (NAME|me)|clue about (NAME|me)"
    - "(does|did|do) (NAME|anyone|they|i) [really|actually|even] (know|understand) (NAME|me)|(nobody|no one) (knows|understands) (NAME|me)"
    - "how (well|often|many times)|did|ever & (know+|knew|guess+|get) (NAME|me) [right]"
  knows-them-least: ["who (know+|knew|guess+|understand+) (NAME|me) [the] (least|worst)|worst at (guessing|reading) (NAME|me)"]
  knows-whom: ["(who|whom) (do|does|did|can) (i|NAME) (know|read|guess|understand) [the] (best|most)|whose mind (did|does|can) (i|NAME) read"]
  knows:
    - "(who|which) & know+|knew|read+|understand+|guessed & <best>"
    - "who [really|actually] (knows|knew|reads|read) (who|whom|each other)|whose mind|mind reader|stats|statistics"
    - "how well & know+|knew|guess+|read+"
    - "(which|what) (two|pair|couple) [of us]|best (match|pair|couple|friends|team)|closest (pair|friends)|think+ alike|wavelength|in tune"
  hardest:
    - "hardest|harder|trickiest|toughest|[who is] [the] most (surprising|mysterious|unpredictable|difficult)|fooled|unpredictable|mysterious|mystery"
    - "(hardest|hard|difficult) to (guess|read|predict|work out)"
    - "surprised & us|everyone|most"
    - "who & (nobody|no one) (guess+|got|knew)"
  easiest:
    - "easiest|predictable|[who is] [the] most (predictable|obvious)|open book"
    - "(easiest|easy) to (guess|read|predict|work out)"
  right-so-far:
    - "how (often|many [times|guesses]) & right|correct|wrong"
    - "how (often|many times) (was|were|have|has|did) (i|we|NAME) [been|guess+|get it] (right|correct|wrong)"
    - "[who is] [the] (best|worst) (guesser|at guessing)|guessed (best|worst)"
    - "most & right|correct|wrong"
    - "how did (i|NAME|we) do"
  habits:
    - "usually|normally|always|so far|before|most often|the most|kept|keeps|ever|how (often|many times) & (pick+|choose+|chose|call+|join+|shut+|do|did|done) [the] [door|police|in]"
    - "(people|most people|they) (normally|usually) (go for|pick|choose|do|say)"
    - "(most popular|most common|favourite|favorite) [<pick>]"
  spoken:
    - "who knows (who|NAME|me) [the] best|who (was|is) the (hardest|easiest) to guess|how (often|many times) was (i|NAME) right|what does NAME usually (do|pick)"
