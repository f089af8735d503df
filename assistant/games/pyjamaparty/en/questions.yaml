# The format is described in grammars/en/questions.yaml. The answers are in glossary.ftl.

lists:
  duel: [duel+, dual, jewel, fight+, battle+, challenge+, visit+]
  dad: [dad, dads, daddy, father, papa]
  token: [token, tokens, point, points, counters, coin, coins]
  piece: [spider, spiders, glass, glasses, juice, juices]
  noise: [clink+, oomph+, oof, umph, splash+]
  colour: [red, yellow, green, blue, purple]
  mat: [rug, rugs, carpet, carpets, mat, mats]
  dice: [die, dice]
  caught: [catch+, caught, "(see|sees|find|finds|get|gets|spot|spots) (me|us|you)", "not in bed", out of bed,
           "(do|does) not (make it|get (to|into) bed)"]

pyjamaparty:
  game: ["pyjamaparty|pajamaparty|(pyjama|pajama) party|vampire (game|one)"]

  # What happens if...?
  both-right: ["both|same|each & right|correct|guess+ it|get it", "both [get it|guess|are] (right|correct)"]
  both-wrong:
    - "both|neither|nobody|no one & wrong|right|get+ it|guess+ it"
    - "both [get it|guess|are] wrong"
    - "(neither|nobody|no one) [of us] [is|gets it|guesses] right"
  same-noise:
    - "copy+|same (noise|thing|answer|sound|guess) [as]"
    - "<allowed>|<what-if> & copy+|(say+|said|make+|pick+|guess+|do) [the] same [noise|thing|one|answer|sound|guess]|different"
  wrong:
    - "<what-if>|do i lose & [guess|get it|am] wrong|wrong (noise|sound|one)|lose [the|a] [<duel>]"
    - "(lose|cost+|risk) & <duel>|anything|NAME"
    - "(steal+|take+|pinch+|nick+|lose) (my|mine|our|NAME is|a) [<token>|<piece>] [away|off]"
    - "steal+"
  prize:
    - "<what-if>|what do <we> <get> & (right|correct|win [the|a] <duel>|beat+)"
    - "<get>|prize & (from|for|in|out of) [a|the|winning a] <duel>"
    - "who (gets [to keep]|keeps|wins) (them|the [two] <token>)"
    - "point of [a] <duel>|why (would|should) i <duel>"
  no-tokens:
    - "<what-if>|can & (no|zero|any|all my|last|only) <token> [left]|(have not got|do not have) any|none|zero|run+ out of <token>|below zero|minus|negative"
    - "(knocked|be|am i|get) out [of the game]|eliminated"
  empty-pool:
    - "<token> run+ out|(no|any) <token> left in the (pile|pool|middle|box)"
    - "pile|pool|middle & empty|run+ out"
  enough:
    - "<what-if>|after|once|as soon as & (get+|got|reach+|have|has|hit+) [to] (eight|nine|enough|more than eight)"
    - "(eight|enough) [<token>] & straight away|right away|win|won|automatically|still|why"
  all-in-bed:
    - "<what-if> & (everyone|all|we all) [is|are|get|gets|make it] [to|in|into] bed"
    - "<dad> (does not|never) (come|comes)"
    - "<dad> always (come|comes)"
  in-bed:
    - "<what-if>|do <we> <get>|why & (in|into) bed"
    - "how|when|<allowed> & (get|go|hop|jump|climb|hide) [back] (in|into|to) [my] bed"
    - "(am i|is NAME|are we) in bed"
  caught: ["<caught>", "<what-if> & <caught>", "<dad> & <caught>", "<what-if> & <dad> [comes|come|came|turns up]"]
  afterwards: ["after [the] (garlic|<dad>) [round|comes|goes|leaves] & where|stand|start|go"]
  tie:
    - "tie|tied|draw & <what-if>|can|be a"
    - "(two|both) (people|players|of us) & win+|[get+|reach+] [to] eight [at once|together|at the same time]"
    - "more than one & win|winner"
    - "share the win|both win"
  empty-rug:
    - "<what-if>|happen+ & (empty|nobody|no one) [is] [<mat>|there]|by myself|on my own|alone"
    - "empty <mat>"
  sharing:
    - "(share+ a|on the same|both on one) <mat>"
    - "<what-if>|<allowed> & land+ on (the same|someone|NAME|another|a <mat>)|(two|three|lots) (people|vampires|players|of us) [are] on|already (there|on)"
  must-duel:
    - "<allowed>|<what-if> & (refuse|say no|avoid|not|skip) & <duel>"
    - "(have|need|got) to <duel>"
    - "must <we> <duel>"
  moving:
    - "(which|either|other|any) (way|direction)|backwards|backward|forwards|clockwise|anticlockwise|counterclockwise|both ways|left or right"
    - "(stay+|stand+) (still|put|here|where [i am])|(have|need) to move|not move|how (do|does|can) <we> move|stop (halfway|half way|early|on the way)"
    - "how (far|many (<mat>|spaces|steps)) & (do|can|must) i (move|go)"
    - "exactly|fewer|less|just one|instead & move"
    - "how many (<mat>|spaces|steps) & move+"
    - "why (can not i|can i not|only)|only [got] [those|these] two [choices|options|ways|<mat>] & go|<duel>|move|two|choices|pick|why|how come"
    - "why|how come & (i can not|can not i|can i not) (go|move|get|<duel>) [to|with] [my] [own] [<mat>|home|bed|NAME|<colour>]"
    - "<allowed> & (go|move) (anywhere|somewhere else|to (any|[the] <colour>))|(jump+|hop+|pass+|go) (over|past|through)"
  first-token:
    - "why|how come|where & (have|has|got) [already] (one|a <token>)"
    - "(start+|begin+|began) (with|on|from|here|there)"
    - "why|how come & (has|have|got) ANY already"
  away-at-first: ["why|how come & (not on|away from|off) (my|our|their) [own] <mat>"]
  who-starts: ["why|how come|who & (go|goes|going|went|gets to go|get to go) first|youngest|(gets|get) to start|starts"]
  two-noises: ["why|how come & only [say|said|give] two [noises|sounds] & noises|sounds|three|<noise>", "why|how come & (not|can not [i]) [say|be|pick] <noise>"]
  pretend: ["bite+|bitten|hurt+|blood|suck+|kill+|scary|scared|angry|cross|(get|stand) up|walk+|(real|actual) (vampire|vampires|spider|spiders|<dad>|fight|house|bed|garlic)"]
  noise-order:
    - "who|which & (<noise>|noise|noises|sound|guess+|says|say) first"
    - "first|second & noise|noises|sound|<duel>|guess+"
    - "same time|together|at once"
  how-to-noise:
    - "word|words|proper|properly|effect|real|good|can not (do|make|say) & <noise>|noise|sound|say"
    - "how (do|should) <we> (make|do|say) & <noise>|noise|sound"
    - "(have|need) to (make|do) (the|a) (noise|sound)"
  re-roll: ["floor|edge|off the table|cocked|fell|dropped|wonky|(roll|throw) [it] again|reroll|re roll"]

  # This table, now.
  odds:
    - "<chance>|more (common|often)|usually|impossible|fifty fifty"
    - "[my] <chance> & <noise>|<piece>|right|hidden|noise|[in|of winning] [a|the] <duel>|going to be"
  garlic-odds: ["<chance>|how often|how many & [of] [roll+|get+|the] garlic", "how many [sides|faces] & garlic"]
  safety:
    - "safe|safer|safest|safety|danger|dangerous|risky|riskier|risk|in trouble"
    - "(which|what) [way|one|<mat>] is [the] (safe|safer|safest|riskier|closer|nearer)"
    - "[how] <chance>|will|would|going to & [<dad> [to|will]] <caught>|(make it|get) (to|into|back to) bed|in time|<dad>"
  ways:
    - "(end+ up|land+|take me|lead+|get to) & where|which [<mat>]|what <mat>"
    - "(those|these|either|the two|both) (<mat>|ways|options)|where can i (go|move)|who (can|could) i <duel>|find someone"
  pool:
    - "how many & <piece>"
    - "how many <token> & left|remain+|in the (pile|pool|middle|box|bag|game)|are there|altogether|in total"
    - "how many [are] left"
    - "more <piece> & or|than|left"
    - "pile|pool|middle"
  neighbours:
    - "next to|beside|near|nearby|nearest|closest|close to|either side|each side|both sides|neighbour|neighbours|neighbor|neighbors|(around|behind|in front of|ahead of) (me|NAME)"
    - "(on|to) my (left|right)"
    - "(comes|is) (after|before|opposite) [the] <colour>"
    - "(who|what) is (next to|beside|near) [me|NAME]"
    - "(one|two|three) (away|along|<mat> (away|from))"
  on-a-rug:
    - "who|anyone|anybodys|someone|whose|what|where & [on] [the] <colour> [<mat>|bed|one]"
    - "(who|anyone|someone) [else] [is] (on|sharing) (my|this|the same) <mat>"
    - "with me|am i (alone|on my own|by myself)"
  my-colour:
    - "(what|which) (colour|color) & am i|i am|is NAME|my|mine|NAME is|are we"
    - "(my|NAME is|his|her) [own] (colour|color|bed|<mat>|home)"
    - "where|which & (my|NAME is) [own] (bed|<mat>|home)"
    - "which [one|<mat>|bed|way|vampire] (is (mine|home|my)|am i)|where is home|where (do i|does NAME) (sleep|live)"
    - "(am i|is NAME|is mine) [on] [the] <colour>"
  everyone:
    - "where & everyone|the others|all (the|of) (vampires|us|players)|we all|other (vampires|players)"
    - "who is (where|on (which|what))|positions"
    - "who & (furthest|farthest|nearest|closest|far|safest) (from|to) [their] [own] (bed|home|<mat>)|is safest"
  position:
    - "where|whereabouts & am i|i am|is NAME|NAME is|(has|did) NAME (got|get|gone|go) [to]|standing|my [little] vampire"
    - "(what|which) [colour|color] [<mat>] & (am i|is NAME|i am|are we [two|both]) [standing] on"
    - "how (far|close|near|many (steps|<mat>|spaces)) & (from|to) [my|his|her] [own] (bed|home|<mat>)"
    - "how far|my vampire|my (position|piece)|am i (at home|home|on my [own] <mat>)"
  board:
    - "board|layout|laid out|set up|ring|circle|map|picture|bedroom|(look|looks) like & room|it|everything"
    - "board|layout|laid out|ring|circle|map|bedroom"
    - "order|colours|colors|how many|describe|list|name|arranged|all the|go (round|through) & <mat>"
    - "(what|which) [are the] (colours|colors)|who (is|has) [got] (which|what) (colour|color|bed|<mat>)"
    - "order & colours|colors"
    - "colours|colors|describe [the] [room]"
  shown:
    - "what (was|is) the first [<token>|one]"
    - "(what|which) & (show+|shown|face up|first <token>|turned over|drew|draw)"
    - "what (does|did|has) NAME (have|got|show)"
    - "who (am i|is NAME) (<duel>|against|playing)"
    - "(was|is) (it|that) a <piece> or"
  rolled:
    - "what [number] (did|have) (i|NAME|we|he|she) [just] (roll+|throw|get)|what (number|was the (roll|number))|my roll"
    - "what [did] the <dice> (say|said|show+|land+ on)|what (i|NAME) (rolled|threw)"

  # The glossary.
  hidden:
    - "hidden|face down|facedown|upside down|secret|peek+|other (one|<token>)"
    - "(what|which) is (mine|my <token>|my one)"
    - "(see|look at|know) & my <token>|mine"
    - "what (do|have|did) i (have|got|draw)"
    - "how (am i|are we) (supposed|meant) to know|how (do|can|would) i know (what|which)"
  trap-door: ["trap door|trap doors|trapdoor|trapdoors|creak+|cards|card", "garlic (card|cards)", "how many & trap doors|trapdoors|cards"]
  scream: ["scream+|shout+|yell+", "<allowed>|why|<what-if> & scream+|shout+|yell+|whisper+|loud"]
  noises:
    - "<noise>|noise|noises|sound|sounds"
    - "<noise>|noise|noises|sound|sounds|fall+ in|bump+|hit+ & <piece>"
    - "(which|what) [one] is <noise>"
    - "<meaning>|why|when & <noise>"
    - "two <piece>|collide+|bump+"
    - "<piece> (and|plus|with) [a] <piece>"
    - "one of each"
  duel: ["<duel>", "how (do|does) [a|the|you|i|we] <duel> [work]", "<meaning>|what do <we> [have to] do|what happens|no idea [what]|not know [what]|why am i & [in] [a|the] <duel>"]
  garlic: ["garlic", "<what-if>|<meaning>|why|how & [roll+|land+ on|get] [the] garlic", "picture & on it|<dice>|<what-if>"]
  dad: ["<dad>", "when|why|where|who & <dad> [come+|came|turn+ up|appear+]"]
  who-rolls:
    - "(do i|do you|who|do we|will you|how do i) (roll|rolls|throw|throws)|(where is|which) [the] <dice>"
    - "(supposed|meant|have|need) to (roll|throw)|(are|will|do) not you (roll+|throw+)|you (roll+|throw+) for (me|us)|say [the word] roll|tell you (the number|what i (got|rolled))"
    - "(have not got|do not have|need|without|no) [a|any|the] <dice>"
  dice:
    - "<dice>|roll+|number|numbers|sides|dots|(big|high|bigger|higher|small|low) (number|roll)"
    - "<what-if> & (roll|throw|get) a (one|two|three)"
    - "<dice> & numbers|sides|faces|what is on|real|six|four"
    - "why|is there|can & (no|a) (four|five|six)"
  earning: ["how|where & (get|win|earn|collect|find) [more|a|the|some] <token>", "how do <we> score|scoring"]
  token: ["<token>|<piece>|matching|set|collect+", "<meaning>|worth|for|better & <token>|<piece>"]
  rug: ["<mat>|home|bed|beds", "<meaning>|special|for|same as|or & [my|your] [own] (<mat>|home)"]
  vampire: ["vampire|vampires|who am i|what am i"]
  spoken:
    - "what (is|are) [a|the] (duel|token|tokens|trap door|rug|rugs|garlic|noises|hidden token) [for|again]|what does (a duel|garlic|clink|oomph|splash|the garlic|dad) (mean|do)"
    - "who is dad|when does dad come|what (happens|if) [if|when] dad (comes|catches me)|what happens (if|when) i (roll garlic|get caught|get eight|get to eight|am in bed|lose the duel|guess wrong|get it wrong|am right)"
    - "what (happens if|if) (we both get it (right|wrong)|we are both (right|wrong)|nobody is right|i have no tokens|i run out of tokens|everyone gets to bed|i land on an empty rug)"
    - "(how does|how do) (a duel|duels|the garlic) work|(why|do) (do we|i have to|we have to) (scream|duel|move)|i do not (get|understand) the (garlic|duel|noises) [thing|bit]|how do i get (tokens|more tokens|to bed)"
    - "(describe|tell me about) the (board|rugs|room)|what does the board look like|what order are the rugs in|how many rugs are there|what are the colours"
    - "what colour (am i|is NAME|is my (rug|bed))|which (rug|one) is (mine|home)|where is my (bed|rug|own rug)|(what|who) is (next to|near|beside) me|who is on [the] <colour> [rug]|how far am i from (my bed|home|bed)|which rug am i on"
    - "how many (spiders|glasses|tokens) are (left|there)|(which|what) is more likely|what are (the odds|my chances)|(am i|is it|which is) (safe|safer)|will i get caught"
    - "which one is (clink|oomph|splash)|(what noise do|what do|do) two (glasses|spiders) (make|go|go clink|go oomph)|what is (mine|my token|the hidden one)|can i (see my token|say the same [thing]|copy NAME|go backwards|stay here|go either way)"
    - "should i (duel [with NAME]|go home|say (clink|oomph|splash))|what did i roll|what is on the dice|why (do i|does NAME) have one [already]"
