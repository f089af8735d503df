# What a question is about. Each game adds its own topics in its en/questions.yaml.
#
# The templates are written as in cues/sentences.yaml, and may stand anywhere in the question.
# "A|B & C|D" needs one from each side, in any order. A topic wins by its share of the sentence's
# words, and by how like the sentence its questions in example-questions.tsv are. A model wrote those.
#
# `spoken` is no topic. It has whole questions, from which the recogniser learns the order of words.

lists:
  aux: [is, are, am, was, were, do, does, did, can, could, should, shall, will, would, have, has, must, may]
  wh: [what, why, who, whose, whom, which, where, whereabouts, when, how]
  we: [i, we, you, he, she, they, NAME, someone, anyone, everyone, people]
  what-if: ["[what] [happens|will happen|would happen|about] (if|when)", suppose, supposing, say if]
  allowed: ["(can|could|may) [not] <we>", "(am|are|is) <we> (allowed|able|supposed|meant) to", allowed,
            "is it (okay|fine|alright|all right|cheating|fair)", "(do|does) <we> [all|both] (have|need) to", "must <we>"]
  get: [get+, got, win+, won, earn+, gain+, take+, took, score+, collect+, have, give+, given, keep+]
  meaning: ["mean+|meant|explain|understand|(do|did) not get|what (is|are) [a|an|the]|what (that|it) is|keep saying"]
  character: [NAME, biscuit, noodle, pickle, marshmallow, parrot, waffles]
  chance: [likely, likelier, unlikely, odds, chance, chances, probability, probably]
  language: [german, french, spanish, italian, dutch, polish, portuguese, russian, ukrainian, turkish,
             arabic, hindi, urdu, punjabi, bengali, chinese, mandarin, japanese, korean, welsh, irish,
             swedish, danish, norwegian, greek, hebrew, deutsch, francais, espanol, italiano, english,
             language, languages, translate, sprichst, sprechen, parlez, parles, hablas, habla]

asking:
  # What may come before a question's first word.
  lead:
    - "[um|uh|er|erm|hmm|oh|ooh|well|okay|right|hey|wait|hang on|hold on|sorry|excuse me|please|so|but|and|<host>|NAME] [so|but|and|then|now|wait]"
  opening:
    - "<wh>"
    - "<aux> [not] (<we>|it|that|this|there|these|those|the|a|an|my|our|your|both|two|all|nobody|no one|one|anything)"
    - "(is|are|does) [not] ANY (or|the same|allowed|better|safer|mean|count)"
    - "(is|are) ANY (my|a|the) ANY or"
  # "Splash is what again?"
  closing: ["(is|are|means|does|with|to|for|in|on) (what|who|which [one]|where) [again|exactly|then]"]
  anywhere:
    - "<wh>|if|whether|explain|describe|(tell|remind|show|teach) (me|us)|<aux> [not] (<we>|it|that|there|this)|<allowed>"
    - "(do|did|can) not [really|quite|even] (know|understand|get|remember|decide|choose|follow|see|picture|tell|work out)"
    - "forgot|forget|forgotten|lost|wonder+|confuse+|stuck|no (idea|clue)|not sure|hint|clue|tip|tips|advice|help|<language>"
    - "(want|like|need) to know|you (choose|pick|decide)|recommend|suggest|missed|lost track|never played|not fair|suppose|supposing"
    - "(read|list|name|count|go (round|through|over)|run through|talk me through) [out|me|us] (the|my|our|all|everyone)"
  # A spoken sentence is heard out as a question only with one of these, or of the above, in its first three words.
  start: ["<aux>|i (forgot|missed|wonder|need|want)|give me|tell|describe|read"]
  # These give way to a topic that has more of the sentence's words.
  commands: [score, whose-turn, where-am-i, help, guesses, why, players, wait]
  # The topics that are another way to give a command, whose name their event has.
  aliases: {position: where-am-i, everyone: where-am-i, goal: rules, earning: rules, advice: help,
            choices: help, why: why, happened: why, scores: score, turns: whose-turn}
  # Aloud, a question with one of these is for another person.
  personal:
    - "(did|has|have) (you|anyone|someone|anybody|somebody)|do you (want|like|fancy|remember)|would (you|anyone) like|(can|could) you pass|who wants"
    - "last (night|week|year)|yesterday|this morning|at (school|work)|what (a|an)|how (lovely|nice|funny|cute|rude|silly)"
  # These put an answer politely.
  proposal: ["(how|what) about|why not|(can|could|may) (i|we)|(can|could|will|would) you|is it|what if (i|we) (say|go|try)"]
  # These count for less than the words that name a subject.
  small:
    - "is|are|am|was|were|do|does|did|can|could|will|would|have|has|what|which|i|we|you|he|she|they|it|me|us|my|our|a|an|the|that|this|there|one|to|of|in|on|for|with|as|and|be|get|go|going|not"
  # These only ask for a nod.
  tag:
    - "right|is that (right|okay|it|allowed)|is not it|is it not|did not (i|he|she)|would not (he|she|you)|why not|who (knows|cares)|what else"

general:
  language: ["<language>", "(speak+|talk+|say+|do|know|play) [it|this|that] [in|any] [other|another] <language>"]
  host:
    - "(who|what) (are you|is [that|this] (talking|speaking)|is (the host|that voice|this voice))|your name"
    - "are you [a|an] (real|alive|human|person|robot|computer|ai|lady|woman|man|girl|boy|playing)"
    - "(who|what) (made|built) you|how old are you|you [a] real (person|lady)|(lady|man|person) in the (computer|laptop)|alexa|siri|chatgpt|what is this thing"
  listening:
    - "record+|listen+|spy+|internet|online|privacy|microphone"
    - "(are|do|can) you [always|really|even] (record+|listen+|hear (us|me|everything))"
  hearing-me: ["(can|do|did) you [still] hear me [okay|all right|alright|properly]|loud enough|speak up|from (over here|here|there)|(closer|nearer) to (you|the (laptop|computer|microphone))"]
  seeing: ["(can|do) you [really|even] (see|watch) [us|me|everything|(our|my|the) ANY]|camera|are you watching"]
  asking-you: ["(what|which) [(sort|kind) of] [things|questions] can (i|we) ask|what can you (do|answer|tell (me|us))"]
  voices: ["(tell|know|recognise|recognize) & voices|voice|us apart|(who|which [one] of us|which one) is (talking|speaking|who)|who i am|it is me"]
  fairness:
    - "rigged|random|biased|loaded|luck|skill"
    - "(are you|is (it|this|the (game|computer|dice|die))|(dice|die) (is|are)) [not] (cheat+|fair|rigged|fixed|random|[all|just] luck)"
    - "(do you|you are|are you|did you) (cheat+|rig+|rigging|fix+|favour+|favor+|make+ it up) [the (dice|die|game|cards)]"
  equipment:
    - "need|needs|have not got|do not have|without & [a|any|the] [real] (board|dice|die|box|cards|pen|paper|pieces|screen|phone|phones)"
  family:
    - "scary|frightening|rude|swear+|suitable|appropriate|family friendly|(for|with) [a|the|little|young] (kids|children|child|ANY year old)"
    - "too (scary|hard|difficult|rude) [for]"
  mistake:
    - "<what-if>|<allowed>|how (do|can) <we> & [make a] mistake|mishear+|misheard|hear (me|us|it) wrong|(say|said|pick|choose|press+|tell you) the wrong [one|number]|fix (it|that)|second (try|go|chance)|try again|by accident|undo|take (it|that|ANY) back|take backs|mess up|change my mind"
    - "take backs|takebacks|(is|be) [my|the] [first] (answer|guess|choice) final"
  stopping:
    - "<what-if>|<allowed>|how (do|can) <we> & stop (playing|the game|early)|quit|pause|break|leave|toilet|loo|bathroom|wee|save|tomorrow|finish later"
    - "how (do|can) <we> (stop|save)|save+|(remember|keep) ANY (tomorrow|later|next time)"
  hurry: ["time limit|timer|hurry|rush|take my time|how long (do i|have i) (get|got|have) [to]|too slow"]
  joining:
    - "<what-if>|<allowed>|how (do|can|does) & (someone|people|anyone) [else] (join+|come+|arrive+|want+ to play)|late|more (people|players)"
  suits: ["how many (people|players) (can|do <we> need)|(what|which) age|how old (do|should)"]
  next-game: ["keep [our|my|the] [<counter>]|carry+ over|reset|start+ (again|over|from)|count+|same|different & (next|new|another) (game|one|time)|play again"]
  games: ["(what|which) [other] games|other (game|games)|(a different|another) game"]
  decks: ["[what|which] [other] (deck|decks)", "(what|which) [other] scenes (are there|do (we|you) have|have (we|you) got)"]
  character:
    - "what (is|are) (<character>|they|the (computer|computers|computer players|characters|others)) like"
    - "(who|what) is <character>|(tell (me|us) about|describe) (<character>|the (computers|computer players|characters))"
    - "habit|habits|personality|personalities|temperament|characters|character|(sort|kind) of (player|person)"
  computers:
    - "is <character> [a] (robot|computer|bot|real [person])|(who|what) is the computer|computer (player|players)|(bot|bots)|(do|does|can) the (computer|computers) (cheat|know|see)"
  turns:
    - "who|whose|when & (after|before) (me|NAME|that)|(goes|go|comes|is) (next|after|before|first|last)"
    - "(turn|playing) order"
    - "order & (we|turns) (go|play)|turn|turns"
    - "when|how (long|many) & [is] [it] (my|NAME is) [next] (turn|go)|(do|will) i (go|get a (turn|go))"
  need:
    - "how (many|much) [more] [<counter>] & need+|left to (win|get|go)|to go|away|short|off|until (i|NAME|someone) (win|wins)|till (i|NAME|someone) (win|wins)"
    - "(close|near|nearly|almost|far|about to) & win+|won"
    - "how (many|much) more [<counter>]"
    - "can (i|NAME) still (win|catch up)"
    - "how (many|much) [more] [<counter>] (do|does) (i|NAME|we) [still] need"
  how-long:
    - "how (long|much longer)|much (longer|more) [to go]|(nearly|almost) (over|done|finished|the end|there)|(over|done|finished) yet"
    - "(go+ on|take+|last+) (for ever|forever|all (night|day|evening)|[very|too|much] (long|longer|ages))"
    - "when & (game|it|this|we) [be|all] (end+|over|finish+|done|stop+)"
    - "how many (more (rounds|turns|goes|rooms|doors|minutes)|(rounds|turns|goes|rooms|doors|minutes) [are] [there] [left|to go])"
    - "near the end|(finish+|end+|over|done) (soon|before|by|in time)|(are we|is it) (halfway|half way)|time (left|for)|long game|(is|will) (it|this|the) [game] [be] [very] (long|quick|short)"
  scores:
    - "how many [<counter>] & have|has|got"
    - "(my|the|our) (score|scores)"
    - "(who|am i|is NAME|anyone) & winning|losing|ahead|behind|leading|in the lead|the (most|fewest|least) [<counter>]"
    - "(everyone is|all the|our) <counter>"
    - "more [<counter>] than"
    - "(has|have|does|do) (anyone|i|we|NAME) (got|have) (a|any|some) <counter> [yet]"
  happened:
    - "what [just|has|has just|even] (happened|went on)|what (did|have) (i|we) miss+|missed (that|what|it)|what was (that|all that) [noise|sound|about]"
    - "(last|previous) (turn|go|move|round|thing|time|duel|room|owner|one)|what did (NAME|he|she|i) [just] do|how did (that|it) (go|end)"
    - "just now|just then|was not listening|(was|been) (out of the room|in the (loo|toilet|kitchen|bathroom))"
  why:
    - "why|how come & (did|does|do|has|have|is|am) [not] [<we>|nobody|no one] (<get>|lose|lost)"
    - "(did|have) (i|NAME) (win|won|lose|lost|get|got) (a|any|one|anything|it|that)"
    - "(was|were) (i|NAME|we|anyone) (right|wrong)"
    - "who (got|guessed|was|had) [that|it] [one] (right|wrong)|who (got|won) [a|the] <counter>"
    - "why did"
  goal:
    - "how (do|does|can) <we> [actually] (win|finish)|how to win|who wins|why (did|has|is) (it|the game|we) (end+|stop+|finish+|over) [already]"
    - "what|how & to win|goal|aim|point of|object|trying to|the idea"
    - "how many [<counter>] [do <we> need] to win|what do <we> (have|need) to do to win|what is the point [of [all] (it|this|the game)]|how many [<counter>] (do|must) <we> [have to|need to] get [to win]"
    - "(playing|going|play|go) [up] to|(playing|aiming) for|first to|winning score|target|how does (it|the game) end"
    - "what is (it|this|the game|this game) [all] about"
  advice:
    - "(should|shall) (i|we)|(what|which) [one|way] (do|would) you (think|do|pick|choose|say|recommend|suggest|reckon)"
    - "(which|what) [one|way|option|choice|move] [is|would be] [the] (better|best|smarter|smart|wiser|good)|the difference|good idea|worth it"
    - "[a] (hint|clue|tip|tips)|advice|help|strategy|trick|stuck|can not (decide|choose)|do not know (what to|which)|not know|no idea|not sure"
    - "what (do|can|must) (i|we) [have to|need to] (do|say|pick|choose)|supposed to (do|say)|(my|the) (options|choices)|where (do|should|can) i go|you (choose|pick|decide)"
    - "does it (matter|make (a|any) difference)|pros|downside|just guess+"
  spoken:
    - "(do|can) you (speak|talk in|do it in) <language>|can we play in <language>|are you (a robot|a real person|listening|recording us)|who are you"
    - "how (many more|many more <counter>) (do i|does NAME) need [to win]|(am i|is NAME|is anyone) (close to|nearly) winning"
    - "how much longer [is there|will it take|do we have]|(is it|are we) nearly (over|finished|done)|when does (the game|it) end|how long (is|does) (this|the game) [take|last]"
    - "what (should|shall) i (do|pick|choose|say) [now]|which [one] is (better|best)|what would you do|what is the difference|[can you|can i have] [give me] a (hint|clue)|i do not know [what to do]"
    - "what is the score|what is the score|whose turn is it|who is winning|where am i|what can i say"
    - "what [just] happened|what did i miss|who (goes|is) after (me|NAME)|how do (i|you|we) win|what if i make a mistake|what is NAME like"

# Before a game is chosen.
lobby:
  recommend:
    - "(which|what) [game|one] & (should|shall) (we|i)|recommend|suggest|better|best|easier|easiest|fun|good|favourite|favorite"
    - "recommend|suggest|you (choose|pick|decide)|surprise us|do not know|can not (decide|choose)|not sure|no idea"
  suits:
    - "(good|best|better|okay|suitable|easy|easier|right|hard) (for|with) [a|the|little|young|small] [ANY] (kids|kid|children|child|year old|year olds|adults|grown ups|ones)"
    - "how old|what age|kids|children|year old|year olds|adults|grown ups|how many (players|people|can play)"
  games:
    - "(what|which) [are the] games|the difference|(about|describe|explain) [the|both|these] games|what (are they|can we play)|never played"
  spoken:
    - "which (game|one) (should we play|do you recommend|is (best|better|easier) [for (kids|children|adults)])|what is the difference|tell (me|us) about the games|what games are there|you choose"
