# The format is described in sentences.yaml. After a full stop, a key names one of a command's replies.

lists:
  thing: [that, it, this, "[the|that|this] [last] (question|scene|story|bit|part|thing|one|sentence)"]
  once-more: [again, once more, one more time, over]
  scene: [scene, story, room, card, scenario, picture, door, question]
  answer: [answer, move, turn, go, guess, one, step, choice, roll, thing, bit]
  said: [say, said, pick, picked, choose, chose, guess, guessed, answer, answered, go for, gone for,
         went for, go with, vote, put]
  then: ["[in] [the|that] last (round|time|duel|room)"]
  newcomers: ["NEWCOMER [and NEWCOMER]"]
  for-a-break: [toilet, loo, bathroom, snack, tea, coffee, water, drink, drinks, dinner, lunch, pizza, food,
                "(two|five|ten) minute"]
  sounds: ["[turn|make] [the] (sounds|sound effects|effects|noises)"]
  fast: [fast, quick, quickly]
  gone: ["(is|has) [just] (stepped|popped|nipped|gone) (out|away|off|outside|upstairs)",
         "is (not here|away|out of the room|busy|on the phone)",
         "(is in|is on|is at|went to|has gone to|is gone to) the (toilet|loo|bathroom|kitchen|restroom)"]

command:
  repeat:
    - "=what|sorry|pardon [me]|huh|eh|again|come again|excuse me|you what|say what|(do|did) what"
    - "~one more time|once more"
    - "=[i] beg your pardon|what was (that|it)|say again|what is that"
    - "repeat+ [<thing>|yourself|what you [just] said]"
    - "(say|read|hear|tell <me>|ask|go (over|through)|run through) [<thing>] [out] <once-more>"
    - "run (that|it) (by|past) <me> [again]|reread [<thing>]|read (the|that) <scene> [out]"
    - "what (did|do) (you|it) [just] (say|ask)|what were you saying|what (was|is) the <scene>|what was that [last] (bit|part)"
    - "~(i|we) (did not|never) [quite] (hear|catch|get) [you|<thing>|what you said]|did not (catch|hear) (that|you)"
    - "~(i|we) missed (<thing>|what you said)|(i|we) (was|were) not listening"
    - "what (is|was) (behind the door|(happening|going on) in (the|this) room|in the room)"
  wait:
    - "~wait [up|for <me>|for (NAME|everyone)]|(hang|hold) on|hold (up|it|your horses|the phone)|hang about"
    - "~(wait|hang on|hold on) [for] [just] (a|one|two) <moment>|hang fire|bear with <me>|stand by"
    - "~(give <me>|(i|we) need) [just] (a|one|two|a few|another|five) <moment> [to (think|decide)]"
    - "~(just|half) a <moment>|(one|two) (second|sec|secs|seconds|minute|moment|tick|ticks|mo)"
    - "~let <me> (think|see|decide|have a think) [about (it|this|that)]|(need|give <me>) [some] [more] time"
    - "~(<we-are>|NAME is) [still] (thinking|deciding|choosing)|still (thinking|deciding|choosing)|(need|have) to think"
    - "~not (ready|yet|ready yet)|do not (rush|hurry) <me>|stop the clock"
    - "=a <moment>|whoa|woah"
  score:
    - "[the] (score|scores|scoreboard|leaderboard|standings|totals) [check|update]"
    - "what (is|are) (the|our|everyone is) [current] (score|scores|<counter>|totals|<counter> count)"
    - "how (is everyone|are we [all]) doing|(where|how) do (we|things) [all] stand|[the] <counter> (count|check)"
    - "how many [<counter>] (have|has|do|does) (we|everyone|each of us) [all] (got|have) [each]|(count [up]|read [out]) (the|everyone is|our) <counter>"
    - "who (has|is) [got] (what|how many [<counter>])|how many <counter> [each]|what is everyone (on|got)"
  score.leader:
    - "who is [currently] (winning|leading|ahead|in front|in the lead|(on|at the) top|top|first|in first [place])"
    - "who (has|is) [got] [the] (most|highest|best) [<counter>|score]|who is (the leader|doing best|closest to winning)|is anyone (ahead|winning|in the lead) [yet]"
    - "(am i|is NAME|are we) [still] (winning|ahead|in the lead|in front|leading|first|beating (NAME|me))"
  score.last:
    - "who is (losing|last|behind|in last place|coming last)|(am i|is NAME) (losing|last|behind)|who (came|finished) last|who lost"
    - "who (has|is) [got] the (least|fewest|lowest) [<counter>|score]"
  score.own:
    - "how many [<counter>] (have|has|do|does|is|am) (i|NAME) [got|have|on|won]"
    - "how many [<counter>] (i|NAME) (have|has|is) [got]|what (am i|is NAME) on|how (am i|is NAME) doing"
    - "[what is] (my|NAME is) (score|total|<counter>)|(do|does|have|has) (i|NAME) (have|got) (any|ANY) <counter>"
    - "how far (ahead|behind) (am i|is NAME)"
  score.stranger: ["how many [<counter>] (has|does) NEWCOMER (got|have)"]
  score.winner:
    - "who (won|has won|is won|wins|(is|was) the winner) [that|it|the (game|round|duel)|that (one|round)|<then>]"
    - "did (i|NAME|anyone) win"
  whose-turn:
    - "(whose|who is) (turn|go|move|guess|roll) [is it|is next|it is|next]|who is (next|up|up next|it now)"
    - "who (goes|is going|plays|rolls|guesses|is guessing|is rolling|answers) [next|first]"
    - "is (it|this|that) (my|our|NAME is|his|her) (turn|go|move) [yet|next]"
    - "=is (it|that) (me|NAME) [next|yet]"
    - "(am i|is NAME) (next|up)|when is [it] my (turn|go)|who (are (you|we) (waiting (for|on)|asking|talking to))"
    - "who is (supposed|meant) to [be] ANY|are you (asking|talking to|waiting for) me|who are we on"
  where-am-i:
    - "where (am i|are we|were we|is everyone|is NAME|are the others|(is|are) (my|our|the) (piece|pieces|pawn))"
    - "where (i am|we are|everyone is)|where (did|have|had) we (get|got) [up] to|where are we up to"
    - "(what|which) (round|room) (is (it|this)|are we (in|on))|whose room (is (it|this)|are we in)|recap|catch <me> up"
    - "=what is (going on|happening)"
  help:
    - "[some] help [<me>] [out]|(need|give <me>) a hand"
    - "~<we-are> [so] (stuck|confused|lost)|i do not (understand|get it)"
  help.advice:
    - "[the|my|our] (options|choices)|what (are|were) (the|my|our) [three|two] (options|choices|answers|things)"
    - "what (do|can|should|shall|must) (i|we) [have to|need to] (do|say|pick|choose [from]|answer) [here|next]"
    - "what (am i|are we) (supposed|meant|allowed) to (do|say|be doing)|what do you want <me> to (do|say)"
    - "(i|we) do not know what to (do|say)|what to (do|say)|(which|what) (noises|answers) can i (make|say)|how do (i|we) answer|what (options|choices) (are there|(do|have) (i|we) (have|got))"
    - "=what now|now what|what next|what happens (now|next)"
  commands: ["[what are] [the|your] commands|what else can (i|we) (say|do|ask [you])|what can (i|we) ask [you]|what can you do|more help"]
  rules:
    - "[what are|explain|(go|run|talk|take|walk) [<me>] (over|through)|read] [<me>] the (rules|instructions) [of (the|this) game]|instructions"
  rules.briefly:
    - "how (do|does) (you|we|i|someone) play [this [one]|it|(this|the) game]|how to play"
    - "how (does|is) (it|this [thing]|(this|the) game) (work|played|go)|how (it|this|the game) works"
    - "explain (the|this) game|(i|we) do not know (how to play|the rules)|(i|we) have never played [this] [before]"
  players:
    - "who [else|all] (is|are) [all] [still] (playing|in (the|this) game|the players|at the table|here|in)"
    - "how many (players|people|of us) [are] [there|playing]|[list|name] the players|who (am i|are we) playing [with|against]"
    - "(is|am) (NAME|i) [still] (playing|in the game)|who (have (we|you) got|do (we|you) have) [playing]|(everyone is|the players) names"
  guesses:
    - "what (did|has|have|is) (NAME|everyone|they|the others|people|he|she|i|we) [else|all] [just] <said> [<then>]"
    - "what (NAME|everyone|they|the others|he|she) [else] <said>|who (has|is|) [already] <said> what|who (has|is) (guessed|answered)"
    - "(what|which) (was|is|were|are) (NAME is|his|her|my|everyone is|their|the [other]) (guess|guesses|answer|answers|choice|pick|noise)"
    - "[(run|go) through|read [out]] (the|everyone is|NAME is) (guess|guesses)|which [one] did (NAME|he|she) <said>|what noise did (NAME|he|she|i) make"
    - "what did (they|everyone|NAME) [all] think [i would do]"
    - "did (NAME|anyone) (say|guess|pick|choose) ANY"
  guesses.stranger: ["what (did|has) NEWCOMER <said>"]
  why:
    - "=why [not]|how come|why (is|was) that|how (so|did that happen)|explain [that]"
    - "(why|how come) [did|does|do|has|have|is] [not] (<player>|nobody|no one) [not] (lose|lost|win|won|get|got|gets|score|scored|take|took|miss) [ANY]"
    - "how did (i|NAME|he|she) (lose|win|get|score) [that|it|one|a <counter>|<counter>]"
    - "(why|how come) [was|am|is] (i|NAME|that|it) [was|is] (wrong|right|caught)|why (no|do i have no) <counter>"
    - "explain (what [just] happened|why|the (score|scoring|result))|where (is|did) my <counter> [go]|what did i (do|get) wrong"
    - "what happened to my <counter>|what was that <counter> for"
  why.happened: ["~what [just] happened [<then>]"]
  undo.not-theirs:
    - "(that|it) (was|is) (NAME|NEWCOMER|me|someone else|the ANY|my ANY) [shouting|talking|speaking|yelling|answering|calling] [out] [and] not NAME"
    - "(that|it) (was|is) not (NAME|me) [shouting|talking|speaking|who (said|answered) [that|it]] [(that|it) was (NAME|NEWCOMER|me|someone else|the ANY)]"
    - "NAME (did not|never|has not) (say|said|answer|answered|pick|picked|choose|chose|guess|guessed|speak|spoken) [that|it|anything|a word|yet] [NAME did]"
    - "NAME (said|shouted) (that|it) not NAME|(that|it) was NAME (shouting|talking|yelling|calling) [out]|NAME (answered|shouted|spoke) for (NAME|me|him|her)"
  undo:
    - "undo [that|it|(the|my|that) [last] <answer>]|take (that|it|(the|my|that) [last] <answer>) back|take back (that|(the|my) [last] <answer>)"
    - "~go back [one|a] [<answer>]|back (up|a step)|rewind [that|it]|reverse (that|it)|step back"
    - "(cancel|delete|erase|redo|scrap|scratch|forget|ignore) (the|my|that) [last] <answer>"
    - "~(cancel|scratch|scrap|delete|erase) that"
    - "(that|it) is not what (i|NAME|he|she) (said|meant|picked|chose)|i (did not|never) (say|said|mean) (that|it|to)"
    - "you (misheard [me]|heard [me|that|it] wrong|got (that|it) wrong)|[that was the] wrong (answer|one|button)"
    - "~i made a mistake|that was a mistake|i [have] changed my mind|change my (answer|guess|mind|choice)"
  pause:
    - "pause [it|this|things|(the|this) game] [for ANY|a <moment>]|[take+|have|having] [a] [quick|short|little] [<for-a-break>] (break|breather|rest)|time out|timeout"
    - "stop [playing|the game] for (a|five|ten|two) [few|little] <moment>|stop for (dinner|tea|lunch|food|a snack|snacks|pizza)"
    - "(put|hold) (it|the game) on (hold|pause)|hold the game|freeze [the game]|take five|break time|intermission"
    - "~(we|i) will be [right] back [in a <moment>]|be right back|back in (a <moment>|five)"
  resume:
    - "unpause [it|the game]|un pause|resume [the game|playing]"
    - "~continue [playing|the game]|carry on|keep going"
    - "~<we-are> [all] back|back to the game"
  quit:
    - "(quit|exit|end|stop|close|finish) (the|this) game|quit+|exit|stop playing|(turn|switch|shut) (yourself|it|the game) off|shut [it|yourself] down"
    - "(<we-are> [all] (done|finished|stopping)|that is (it|all|enough)|stop [here|there]|enough|finish|no more [games]) for <tonight>"
    - "<we-are> (done|finished) playing|do not want to play [any more|anymore]|call it a (night|day)|pack+ [it|this] (in|up)"
    - "save (and|then) (quit|stop|exit)|save (it|the game) [for (later|tomorrow)]|finish [it|this] (tomorrow|later|another time)"
    - "=stop [here|there]|goodbye|bye [bye]|good night|goodnight|night night|game over|(we|i) have had enough|that is enough"
    - "=<we-are> (done|finished)|no more games|(it is|time for) (bedtime|bed)"
  faster:
    - "[<talk>] [<bit>] (faster|quicker|more quickly)|speed [it|things] up|hurry [it] up|pick up the pace|get a move on|(do not|not) [<talk>] so (slow|slowly)|like a (snail|tortoise)"
    - "[you] [are] [<talk>] [<bit>] (too|so) (slow|slowly)"
  slower:
    - "[<talk>] [<bit>] (slower|[more] slowly)|slow [it] [right] down|take it (slow|slower|easy)|[i|we|NAME|NEWCOMER] can not keep up"
    - "[you] [are] [<talk>] [<bit>] too <fast>|(you are|<talk>) so <fast>|(do not <talk>|not [quite]) so <fast>"
  louder:
    - "[<talk>] [<bit>] (louder|more loudly)|speak up|(turn|crank|put|pump) [it|yourself|(the|your) (volume|sound)] up|turn up (the|your) (volume|sound)"
    - "volume up|(more|higher) volume|(raise|increase) (the|your) (volume|voice)|[you] [are] [<talk>] [<bit>] (too|so|very) (quiet|quietly|soft|softly)"
    - "[i|we|NEWCOMER|NAME] can (not|barely|hardly) hear [you|it|a thing|anything] [very well|properly]|hard to hear [you]"
  quieter:
    - "[<talk>] [<bit>] (quieter|softer|more (quietly|softly))|(turn|keep) [it|yourself|(the|your) (volume|sound|voice)] down|turn down (the|your) (volume|sound)"
    - "volume down|(less|lower) volume|(lower|reduce|decrease) (the|your) (volume|voice)|[you] [are] [<talk>] [<bit>] (too|so) (loud|loudly|noisy)"
    - "(stop|do not|no need to) (shouting|shout|yelling|yell)|(indoor|inside) voice|(not|do not <talk>) so (loud|loudly)|you are shouting|quiet down"
    - "=quiet|shh|shhh|shush"
  louder-sounds: ["<sounds> [<bit>] (louder|up)|louder <sounds>|turn up <sounds>|<sounds> (are|is) [<bit>] too (quiet|soft)"]
  quieter-sounds: ["<sounds> [<bit>] (quieter|softer|down)|(quieter|softer) <sounds>|turn down <sounds>|<sounds> (are|is) [<bit>] too (loud|noisy)"]
  more-talk:
    - "(talk|say|explain|chat) [<bit>] more|more (talk|talking|detail|details|chat|chatty|talkative|commentary|words)|chattier|be chatty"
    - "tell <me> more|(do not be|not) so (brief|short)|(long|longer|full) (explanations|descriptions|answers)"
  less-talk:
    - "(talk|say|explain|chat) [<bit>] less|(less|fewer|enough) [of the] (talk|talking|chat|chatter|chatty|chit chat|words|detail|waffle|commentary)"
    - "[you] [are] (talk+|say+|go on|chat+) [<bit>] (too|so) much|(do not|stop) (talk+|go+ on|chat+) so much|too (much (talk|talking|chat|chatter)|many words|chatty|wordy)"
    - "(keep it|be) [more] (short|shorter|brief|briefer|snappy)|get to the point|cut (the|out the) (chit chat|chat|chatter|waffle|commentary)|stop (waffling|rambling|talking|going on)"
  skip: ["=skip [it|this|ahead|that (bit|part)]|get on with it|move on"]
  no-lessons: ["(i|we) [all] [already] know (the rules|how to play)|(skip|no more|stop) [the] (rules|explaining|explanations|instructions)"]
  lessons: ["teach <me> [how to play|the game]"]
  tally:
    - "[what is] the tally|tally|how many (games|wins|times) (have|has|did|do|does) (<player>) [each|all] (won|win|got|have) [tonight]"
    - "who (has|is) (won [the] most [games]|[got] the most wins|winning overall) [tonight]|(games won|wins) [tonight]|[the] overall (score|scores)"
  address: ["what is the (code|link|web address|website)|how do (i|we) (join|connect) (on|with|from) (my|a|our) (phone|phones)"]
  leave: ["~i (have|need|have got|got) to (go|leave) [home]|i am (off|out|going to bed)|count me out"]
  leave.stranger: ["NEWCOMER is leaving"]
  latecomer:
    - "(add|bring in|deal in|include) (a|another|one more|a new|an extra) (player|person)|add (me|someone [else|new])|(deal|count) me in"
    - "(can|could|may) (i|someone [else]|(my|our|a) ANY) (join [us|the game]|play) [too|as well]|room for (one more|another)"
    - "(someone [else|new]|(my|our|a) ANY|another (person|player)) (wants|would like) to (join [in|us|the game]|play) [too|as well]"
    - "i (want|would like) to (play|join the game) [too|as well]|[we have] [got] (a new|another|one more|an extra) player|new player|latecomer"
  latecomer.named:
    - "(add|include|bring in|deal in) <newcomers> [in|(to|into) the game|as a player]|(deal|count|let|put|bring) <newcomers> in"
    - "(can|could|may|let) <newcomers> [come and] (join [in|us|the game]|play [with us]|have a go|be in it) [too|as well]"
    - "[(my|our) ANY] <newcomers> [is here and] (want|wants|would like) to (join [in|us|the game]|play|be in the game) [too|as well]|make room for <newcomers>"
    - "<newcomers> is (joining (us|the game)|playing (too|now|as well)|going to play)|<newcomers> is (joining|back)|<newcomers> (has|is) [just] arrived"
  pass:
    - "((skip|miss|pass) [over|out|on] (NAME|me|him|her) [out]|leave (out NAME|(NAME|me|him|her) out)) [this (time|round|turn|go)|for now]"
    - "(skip|miss|pass) (NAME is|my|his|her|this|their) (turn|go)|(go|carry on|move on|play|continue) [on] without (NAME|me|him|her)"
    - "NAME <gone>|(NAME|i) (passes|[will|is|am] (sit|sits|sitting) (this [one|round] out|out))|come back to (NAME|me)|move (on|past) [from] NAME"
    - "[go to|move on to] [the] next (player|person)"
    - "=[i] [will] pass"
  pass.stranger: ["skip NEWCOMER [is (turn|go)]"]
  new-scene:
    - "[a] (another|different|new|fresh|better|next) <scene>|(skip|change|swap|replace|ditch) (the|this|that) <scene>|try another [door|room]"
    - "~(we|i) [have] [already|just] (had|done|did|heard|seen|played) (this|that) [one|<scene>] [already|before]|(had|done) (this|that) (one|<scene>)"
    - "~[pick|read|do|try|have|get] (another|a different|a new) one|skip (this|that) one|(do not like|not) this (one|<scene>)"
    - "~(this|that) (one|<scene>) is [too] (boring|scary|rubbish|rude|silly|gross|a repeat)"
  last-round:
    - "[make] [this|it] [is] [the|our|one] (last|final) (round|go|turn) [(before|then|and then) (bed|bedtime|ANY)]"
    - "[just|only] one more (round|turn|go) [each] [(before|then|and then|and) (bed|bedtime|ANY [ANY])]"
    - "(make (this|it)|this is) (the|our) last [one]|(last one|one more) [and] (before|then) (bed|bedtime|ANY)"
    - "(finish|end|stop|wrap up|quit|bed) [the game|it] after this [round|one|turn]|[finish] this (round|one) [and] then ANY|wrap (it|this|things) up|(nearly|almost) (bedtime|time for bed)"
  restart:
    - "(start|begin) [the game|it|this game|all] (again|over|over again|afresh|fresh)|(scrap|wipe|clear) (the|this) (game|scores)|restart [it|(the|this) game]|reset [it|everything|the (game|scores)]"
    - "[start|begin|go back] [again|over] (from|to|at) (the (beginning|start|top)|scratch|zero)|[start] a (new|fresh) game|new game|fresh start"
  switch:
    - "(switch|change|swap) [the|this] (game|games)|[play|try|do|(switch|change|swap|go) [back|over] to] (the other|a different|another) game"
    - "play (something (else|different)|the other one)|(other|different) game"

waiting:
  resume: ["=okay|right|alright|yes|go|go on|go ahead|play|let us (go|play)|[<we-are>] [all] (ready|set|done)"]

shelf:
  unfinished-games:
    - "[list|what are|[go] back to] [the|our|my|an|a] [other] (unfinished|saved|old|older|earlier) (game|games)"
    - "(what|which) games (are|have (we|you)) (saved|unfinished)"

last-round:
  keep-playing: ["(not|cancel) the last round|play (on|to the end)|no last round"]

seat:
  leave: ["NAME (has|needs|has got|is got) to (go|leave) [home]|NAME (has left|is going (home|to bed)|is not playing [any more|anymore]|quits)",
          "NAME (does not want to play|is (just|only) (watching|hosting|helping))|(remove|delete|drop) NAME [from the (game|list)]|take NAME (off|out) [[of] the (list|game)]"]
  return: ["NAME (has come|came|has got|is come) back|NAME has returned|(can|could) NAME (join|play) [again]|(put|let) NAME back in"]

names:
  rename.new-name:
    - "(rename|change) NAME [is name] (to|as|into) NEWCOMER|call NAME NEWCOMER [instead]|NAME (should be|is really|is actually|is called|wants to be [called]|is spelt|is spelled) NEWCOMER"
    - "NAME is name is NEWCOMER|[it is|i am|my name is|i said] NEWCOMER not NAME|[it is] not NAME (it is|i am) NEWCOMER"
  rename: ["(rename|change) NAME [is name] [to ANY]|NAME is (spelt|spelled) wrong|you got NAME is name wrong|NAME is the wrong name"]

talk:
  next-room: ["[on] [to the] next (room|door)|next round"]

rolled-for:
  let-us-roll: ["(we|i) (will|want to|can) roll [ourselves|myself]|(let|can) (me|i|we) roll|(stop|do not) (rolling|roll) [for (us|me)]"]

ways:
  short-game: ["[play|have|make it] [a] (short|shorter|quick|quicker|little) game|make (it|the game) (short|shorter|quick|quicker)|[a] lower goal|(first|play) to (three|five)"]
  full-game: ["[play|have] [a|the] (full|long|longer|normal|proper|whole) game|[go] back to the (full|normal) game"]
  roll-for-us:
    - "[you|keep] (roll+|throw+) [the (die|dice)] for (us|everyone)|you (do the rolling|roll (from now on|every time))"
    - "(roll|throw) [the (die|dice)] (automatically|yourself|by yourself)|always roll for me|auto roll|stop asking (us|me) to roll"
  real-box:
    - "(use|play with|(we|i) have [got]|we got) [the|our] (real|own|actual) (box|die|dice|cards|game|board)"
    - "(use|play with|(we|i) (have|own|bought|brought) [got]|we got) (the|a|our) (box|board|board game|boxed game)"
  no-box: ["(we|i) (do not have|have not got|have no) [the|a] box|[play] without (the|a) box"]
  whole-box: ["(use|play with|we have) [the] (whole|entire) box|(draw|use) our own tokens"]

secrets:
  use-one-key:
    - "[use] [the] (owner only|only the owner) [secrets|seals]|(use|secrets) owner|owner (secrets|mode|key)"
    - "(we|i) (do not|can not) [really] trust (each other|one another|anyone|them|NAME|these people|this lot|the kids)|(nobody|no one) trusts (anyone|each other)"
    - "(stop|prevent) [the|people|them|NAME] (cheating|from cheating)|(we|they|people|someone|the kids) (will|might|always) cheat|no cheating"
  use-fingers: ["(use|using|(switch|change|go back|swap) to|play with) [our|the] (fingers|hands)"]
  use-keys: ["(use|using|(switch|change|go back|swap) to|play with) [the] (keys|keyboard)"]
  use-phones: ["(use|using|(switch|change|go back|swap) to|play (with|on)) [our|the] (phones|mobiles)"]
  use-earbuds: ["(use|using|(switch|change|go back|swap) to|play with) [our|the] (earbuds|ear buds|headphones|code words)"]

levels:
  easier:
    - "make (it|this|the game|them|the (computer|computers)|NAME) [<bit>] (easier|easy|worse)|easy (mode|level)|go easy [on <me>]|let <me> win"
    - "~(it is|this is|the game is) [<bit>] too (hard|difficult)|(NAME is|they are|you are|the (computer is|computers are)) too good"
    - "=easier"
  harder:
    - "make (it|this|the game|them|the (computer|computers)|NAME) [<bit>] (harder|hard|tougher|better|more difficult)|hard (mode|level)"
    - "~(it is|this is|the game is) [<bit>] too easy"
    - "=harder"

tellers:
  make-them-up:
    - "(make+|think+) (them|the (scenes|stories|rooms)|our own [scenes|stories]|my own [scenes|stories]) [all] up [ourselves|myself]"
    - "(make+ up|invent+|tell+|use|do) (our|my) own (scenes|stories|rooms)|(make+ up|invent+) (the scenes|the stories|our own|my own)"
  read-them:
    - "(use|[go] back to) (the|your) (deck|scenes)|you (read|make up|do|tell) (them|one|the (scene|scenes|story|stories))|stop making them up"

own-scenes:
  add-a-scene: ["(add|type|write) (a|another|my|our|my own|our own) [new] (scene|story)"]
  drop-scene: ["(delete|remove|forget|erase) (that|my|our|the last|my last) (scene|story)"]
  keep-scenes: ["(keep|save) (our|my|the|these|those|that|this) [own] (scenes|scene|stories) [for (next time|later|another (evening|day|time))]"]

story:
  hint: ["[<we-are>] stuck|(give <me>|(i|we) need) (an idea|a (first line|start|hint|clue))|[a] first line|(i|we) can not think of (one|anything)|(i|we) [have] (no|do not have any) (idea|ideas)|no idea [what to say]|(i|we) do not know [what to say]"]
