# Cues let the interpreter find an answer or a command in a longer sentence. They are filed as in the
# phrase files, by topic and key, and each phrase is a cue already.
#
#   (either|or) [optional]   join+ is join, joins, joined and joining      <list> is one of the lists
#   NAME is a player         NEWCOMER is any other name                    ANY is one to three words
#   ~ first: people say this to each other too, so aloud it must stand apart from other talk
#   = first: the same, and it means this only with nothing but courtesies round it
#
# Write contractions out, as below: "Leo's turn" is read as "NAME is turn".

contractions:
  {i'm: i am, i've: i have, i'd: i would, i'll: i will, you're: you are, you've: you have,
   you'd: you would, you'll: you will, he's: he is, he'd: he would, she's: she is, she'd: she would,
   she'll: she will, it's: it is, it'll: it will, it'd: it would, we've: we have, we'd: we would,
   they're: they are, they've: they have, they'd: they would, they'll: they will, that's: that is,
   that'd: that would, that'll: that will, there's: there is, what's: what is, what'd: what did,
   who's: who is, where's: where is, how's: how is, everyone's: everyone is, let's: let us,
   gonna: going to, wanna: want to, gotta: got to, don't: do not, doesn't: does not, didn't: did not,
   isn't: is not, aren't: are not, wasn't: was not, weren't: were not, can't: can not,
   couldn't: could not, won't: will not, wouldn't: would not, shouldn't: should not,
   haven't: have not, hasn't: has not, hadn't: had not, would've: would have, must've: must have,
   could've: could have, everybody: everyone}

# Other ways to write a word, and the endings that any word may have.
spellings:
  {"'s": is, "'d": would, "'ll": will, howd: how did, whyd: why did, lemme: let me, gimme: give me,
   dunno: do not know, aint: is not, cannot: can not, ok: okay, u: you, ya: you, ur: your,
   pls: please, plz: please, em: them, cuz: because, cos: because, coz: because, cause: because,
   noone: no one, everybodys: everyone is, anybody: anyone, somebody: someone, idk: i do not know,
   brb: be right back}

lists:
  # Without their apostrophes, "we're" and "we'll" are other words.
  we-are: [we are, were, i am]
  they: [he, she, they, it, you, NAME]
  player: [i, we, he, she, they, everyone, NAME]
  me: [me, us]
  can: [can, could, may, shall, should, will, would]
  moment: [second, sec, seconds, minute, minutes, min, mins, moment, mo, tick, bit, jiffy, while]
  bit: ["a [little|tiny|wee] bit", a little, a tad, a touch, a lot, much, way, far, even]
  host: [sleepover, host, computer, laptop, robot]
  counter: [point, points]
  tonight: [tonight, today, now, the night, the day, the evening, this evening]
  age: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
        fifteen, sixteen, seventeen, eighteen, nineteen, twenty]
  aged: ["(i am|he is|she is|who is|is|aged|age) [nearly|almost|only] <age> [years old]", <age> years old]
  talk: [talk+, speak+, read+, go+, say it, say that]

# What may stand round a cue. Where two kinds fit a word, the earlier has it.
glue:
  # Doubt that leaves an answer standing.
  doubt:
    - "[i] do not [really] know"
    - "[i am] not [really] (sure|certain)"
    - "no (idea|clue)|can not (decide|choose|tell|make up my mind)|believe it or not"
    - "(this|that|it) is (hard|tricky|tough|difficult) [one]"
  denial:
    - "not|never|neither|nor|nobody|no one|no way|no chance|doubt|hardly|without|hate+|refuse+|forget|nearly|almost|nowhere near"
    - "(anything|anyone|anywhere|everything) (but|except)"
    - "avoid+|dodge+|escape+|(away|far) from|[steer|keep|stay] clear of|rule+ out|count out"
    - "except|instead of|rather than|other than|apart from|too ANY [ANY] to|why would"
  # These take back what came before. After a retraction, another answer is on its way.
  withdrawal:
    - "never mind|nevermind|(scratch|scrap|cancel|forget|ignore) (that|it|me)|i take (that|it) back|cancel"
    - "[i (am|was)] [only|just] (kidding|joking|messing [about|around]|teasing)|[that was|it was|only] a joke|jk|psych|sike"
    - "not really|or [maybe] not|maybe not|as if|yeah right|i (did|do) not mean (it|that)|leave it|do not count that"
  retraction: ["no|nah|nope|[no] (wait|hang on|hold on)"]
  # This takes back what came before only if another answer follows.
  repair:
    - "actually|sorry|oops|whoops|i (mean|meant)|or rather|make (that|it)|but|on second (thought|thoughts)"
    - "[i] [have] (changed|change) my mind|change (that|it) to"
  either: ["or [maybe|perhaps]", "either", "between"]
  because: ["because|since|seeing as|as (he|she|it|they|i)"]
  so: ["so|therefore"]
  courtesy:
    - "um|umm|uh|uhh|er|erm|err|hmm|hm|mm|oh|ooh|ah|aw|well|okay|right|alright|all right|yes|yeah|yep"
    - "please|thanks|thank you|hey|hi|now|then|just|and|though|anyway|guys|dear|mate|<host>|go on"
  # A question or a request, which may be meant for a person.
  query:
    - "(did|does|do|would|will|is|was|has|have|can|could|should|are) (he|she|they|you|it|that|NAME)"
    - "(did|does|would|is|has|can|could|will) (everyone|anyone|someone)"
    - "(did|do|would|will|am|was|have|should|shall|must|are) (i|we)|(can|could|may) (i|we) (still|even|ever|also|only)"
    - "(did|does|do|is|are|was) (a|an|the|two|both|this|there|my)"
    - "who|whose|which|why|when|where|if|whether|how|what"
  # A tale, which only mentions an answer.
  telling:
    - "last (time|round|game|go|turn)|yesterday|earlier|once|used to|usually|ever|remember|hope+|wish+|need+ a"
    - "(afraid|scared|fond|sick) of|(work+|was|were|is|are) (in|for|at)|look+ at|(talk+|heard) about"
    - "(you|he|she|they|NAME|someone) [just|only|always|never] (said|says|thinks|keeps saying)|(love+|like+) (the word|saying)"
    - "(my|our|his|her|the) (NEWCOMER|ANY) (has|had) (a|an)|(word|favourite|favorite|spell+)|as in|should have"
  # What people are told to do.
  ordering: ["(get|take|do|make|try|have) your"]
  choosing:
    - "i (think|reckon|bet|guess|suppose|said|expect|believe|feel|imagine|suspect|thought|figure|know)"
    - "think|reckon|bet|guess|guessing|thinking|betting|saying|say|vote+|pick+|choose+|chose|chosen"
    - "choice|answer|decide+|select+|opt+|prefer|fancy|want+|would|going to|got to|(has|have) to|must"
    - "(go|goes|going|went|gone|stick|sticking) (with|for)|my money is on|put me down for|lock in"
    - "definitely|probably|obviously|totally|certainly|surely|clearly|absolutely|deffo|defo|easy|duh"
    - "maybe|perhaps|possibly|[most] likely|for sure|of course|no (doubt|question)|why not|bound to"
    - "[a|one] hundred (percent|per cent)|100 [percent]|without a doubt|all the way|hands down|every time"
    - "knowing (him|her|them|you|NAME)|in my opinion|if you ask me|to be honest|honestly|(what|how) about"
    - "(can|could|may) (i|we)|let us|let me|for me|(sounds|looks|feels) like|[pretty|quite] sure"
    - "straight away|right away|immediately|instantly|this time|again|as usual|in the end|final answer"
    - "it says|[the] (type|sort|kind) [of person] to|[i have] a (feeling|hunch)|my ANY says"
    - "(could|can|would) not (resist|help)|might as well|i am afraid|feeling|shall|fingers crossed|as (before|always)"
  small:
    - "i|my|mine|we|were|our|you|your|he|his|she|her|they|their|it|that|this|there|one|(on|to|for|with) (him|them|us|me)"
    - "am|is|are|was|be|been|will|might|could|should|can|do|does|did|have|has|had|get|gets|got"
    - "the|a|an|to|with|too|also|all|really|very|quite|quietly|quickly|simply|still|like|love"
    - "go|goes|going|went|take|try|make+|big|little|nice|good|great|instead|best|rather|everyone|turn"
  # Round a command only.
  asking:
    - "<can> (you|we|i)|would you mind|(i|we) (want|need|would like) [you] [to]|let us|you (need|have) to"
    - "(tell|remind|show|give) <me> [about|of]|do you know|i wonder|i (forgot|forget|have forgotten)"
    - "sorry|excuse me|wait|hang on|hold on|actually|but|no|oops|<bit>|for <me>|again|so far|right now"
    - "at the moment|[it is] time (to|for)|[i think] we should|(how|what) about|come on|instead|exactly|<counter>|me|us|him|them|for"
  # What a correction starts with. The second may also be the next player disagreeing.
  correcting:
    - "[oh|oops] [no] [no] [no] [sorry|wait|actually] i (meant|mean) [to say]"
    - "[oh] (no|nope|sorry|hey|wait|but) [no] [no] [sorry] (i|he|she|NAME) [actually] (said|picked|chose)"
    - "[oh] (no wait|wait no|no sorry|sorry no|no actually|actually no|scratch that|make that)"
    - "[no] [wait] [can i|i want to] (change|switch|swap) (mine|that|it|my (answer|guess|choice)) (to|for)"
    - "[no] [wait] i [have] changed my mind"
  objecting: ["[oh] (no|nope|nah) [no] [no]"]
  # What a sentence can't end on.
  unfinished:
    - "think|reckon|bet|guess|say|would|will|to|is|be|with|for|the|a|not|never|or|mean|meant|chose"
    - "maybe|probably|definitely|um|umm|uh|er|erm|hmm|actually|picked|said|goes"

# By their place among the options, from 0.
position:
  "0": ["the (first|former) [one|option|choice|thing|way] [you said]", "first (one|option|choice)",
        "(number|option|choice) one", "option a"]
  "1": ["the (second|middle) [one|option|choice|thing|way] [you said]", "(second|middle) (one|option|choice)",
        "(number|option|choice) two", "option b"]
  "2": ["the third [one|option|choice|thing] [you said]", "third (one|option|choice)",
        "(number|option|choice) three", "option c"]
  "-1": ["the (last|latter) [one|option|choice|thing] [you said]", "last (option|choice)"]

relative:
  same:
    - "[the] same [thing|one|answer|guess|noise|here|again] [as (NAME|him|her|them|you)] [said|did]"
    - "me too|ditto|likewise|so do i"
    - "(what|whatever) (NAME|he|she|they) [just] (said|picked|chose|guessed)"
    - "(agree+|am|side+) with (NAME|him|her|them)|(copy+|follow+) (NAME|him|her|them)|i agree"
  opposite:
    - "the (opposite|other) [one|noise|thing] [(of|to|from) (NAME|him|her|them)]"
    - "(disagree|different) [(with|from|to) (NAME|him|her|them)]"

introduction:
  host: ["[hey|hi|okay|oi|excuse me] <host>"]
  # Small words that are names too, when they stand alone.
  name: [will|hope|can|may]
  # Whoever gives an answer in their own name.
  speaker: ["(i am|this is|it is|it is me) NAME [here|speaking]|NAME (here|speaking)|as NAME|(answering|speaking) (for|as) NAME"]
  # Whoever didn't give the answer that was taken.
  denied: ["not NAME|NAME (did not|never|has not|was not|is not)"]
  # How a reason starts, and a story doesn't.
  reason:
    - "[well|oh] (because|i (was|could not|would|thought|wanted|like+|love+|hate+|just|did not want))"
    - "[well|oh] (it|that|they|he|she) (was|were|looked|sounded|seemed)"
  oneself:
    - "[it|that] [is|was|would be|will be] (me|us) [i think]"
    - "[i think] [me] (i|we) (did|am|was|have|do|are) [the (youngest|last [one])]"
  before:
    - "hi|hello|hey|hiya|howdy|good evening|there|<host>|um|uh|er|oh|well|okay|yes|yeah|so|and|also|then"
    - "i am|we are|it is|this is|that is|here is|there is|(my|his|her|the) [first] name is|name is"
    - "(i am|he is|she is) called|[you can|just|please] call me|they call me|add|we have [got]|next is"
    - "the (players|names|kids|children) are|our names are"
  # What children add to their names.
  age: ["<aged>|a (half|quarter)|three quarters"]
  after: ["here|please|too|as well|speaking|thanks|is my name|(is|are) playing|(wants|want) to play|<aged>"]
