# The format is described in grammars/en/cues/sentences.yaml.

lists:
  counter: [token, tokens]
  move: [go+, move+, head+, creep+, sneak+, walk+, run+, tiptoe+, hop+, jump+, step+, land+, (take|put|send|move) me]
  toward: ["[over|back|straight|off] [to|onto|on to|on|toward|towards|for]"]
  rug: [rug, one, carpet, mat, square, space, spot, way]
  where: [near bed, far from bed, "(next to|far from) (my|your) own [rug]"]
  hue: [red, yellow, green, blue, purple]
  piece: [one, bed, pawn, vampire, piece]
  threw: ["(roll+|threw|thrown|throw+|got|land+ on|(came|come) up|shows|showing|number) [a|the]"]
  die: ["[the|my] (die|dice)"]
  goes: ["[(they|it) [will|would]] (go+|make+) [a]"]

game:
  pyjamaparty: ["[play] [the] (pyjamaparty|pajamaparty|(pyjama|pajama) party|pyjamas|pajamas|vampire|vampires|garlic) [game|one]"]

player:
  name: ["NAME (is|was) [the] (youngest|littlest|smallest|baby) [one|here]|the youngest is NAME|NAME is [only] ANY years old"]

noise:
  clink: ["[<goes>] (clink+|clinky|klink|chink|clank+) [noise|sound]"]
  oomph: ["[<goes>] (oomph+|oomf|oomp|oompf|umph|umf|oof|ooph|oumph) [noise|sound]"]
  splash: ["[<goes>] (splash+|splashy|kersplash|sploosh+|splosh+|splish) [noise|sound]"]

duels:
  in-turn: ["[go|guess|play|do it|ask us] (one at a time|one by one|one after the other)|(take|taking) turns|(stop|no more) counting"]
  at-once: ["[go|guess|play|do it|say it] (both at once|[both] at the same time|both together)|(guess|say it|do it) together"]

garlic:
  garlic: ["garlic"]

direction:
  clockwise: ["[<move>] (clockwise|clock wise|[to] [the|my] left)"]
  counterclockwise: ["[<move>] (counterclockwise|anticlockwise|(counter|anti) (clockwise|clock wise)|(to the|to my|go) right)"]

die:
  "1": ["[<die>] <threw> one", "a [ANY] one"]
  "2": ["[<die>] [<threw>|says] two [dots|spots]"]
  "3": ["[<die>] [<threw>|says] three [dots|spots]"]
  garlic: ["[<die>] [<threw>|says] garlic [side|face]"]

roll:
  roll:
    - "[<can> you] (roll+|throw+|toss+|chuck+|spin+|shake+) [it|them|<die>] [for me|away]|give (it|<die>|me) a (roll|throw|go|shake|spin)"
    - "~here (goes|we go|i go)|go (ahead|for it)|let us (go|do (it|this))|do it|hit it|fire away|let (it|her) (rip|fly)|[<we-are>] ready"
    - "=go|go on|okay|yes|yeah|yep|sure|my (turn|go)|dice"

visit:
  name:
    - "[<move>] [and] (visit+|see+|duel+|fight+|challenge+|battle+|attack+|meet+|play+|face+|take on|pounce+ on|find) [with|against] NAME"
    - "[<move>] <toward> NAME [is (rug|bed|place)] [on ANY]|visit NAME by my bed|pay NAME a visit|(with|against) NAME"
    - "~[<move>] [and] [have a|a] (visit+|duel+|fight+|challenge+|battle+) [him|her|them]|(see|<move> to) (him|her|them)"

move:
  home:
    - "[<move>] <toward> [my] [own] (home [sweet home]|homeward|bed|bedroom|coffin)|[<move>] (near|nearer|closer|close) [to] [my] (bed|home)"
    - "[<move> <toward>] (my|your|the) [own] rug|(play+ it|stay+|be) safe|the safe (one|way|option)|[<move> to] safety"
  away: ["[<move>] (far|further|farther|away) [away] [from [my] (bed|home)]|the far (one|rug)"]

colour:
  red: ["[<move>] <toward> [the] [far off] red [<rug>] [<where>]"]
  yellow: ["[<move>] <toward> [the] [far off] yellow [<rug>] [<where>]"]
  green: ["[<move>] <toward> [the] [far off] green [<rug>] [<where>]"]
  blue: ["[<move>] <toward> [the] [far off] blue [<rug>] [<where>]"]
  purple: ["[<move>] <toward> [the] [far off] purple [<rug>] [<where>]"]

bed:
  bed-red: ["NAME (is|has|wants|will be|plays) [got|playing] [the] red [<piece>]"]
  bed-yellow: ["NAME (is|has|wants|will be|plays) [got|playing] [the] yellow [<piece>]"]
  bed-green: ["NAME (is|has|wants|will be|plays) [got|playing] [the] green [<piece>]"]
  bed-blue: ["NAME (is|has|wants|will be|plays) [got|playing] [the] blue [<piece>]"]
  bed-purple: ["NAME (is|has|wants|will be|plays) [got|playing] [the] purple [<piece>]"]

my-bed:
  bed-red: ["i (am|have|want [to be]|will be) [got|playing] [the] red [<piece>]|my colour is red"]
  bed-yellow: ["i (am|have|want [to be]|will be) [got|playing] [the] yellow [<piece>]|my colour is yellow"]
  bed-green: ["i (am|have|want [to be]|will be) [got|playing] [the] green [<piece>]|my colour is green"]
  bed-blue: ["i (am|have|want [to be]|will be) [got|playing] [the] blue [<piece>]|my colour is blue"]
  bed-purple: ["i (am|have|want [to be]|will be) [got|playing] [the] purple [<piece>]|my colour is purple"]

rugs:
  rug-order: ["[change|set|tell you] the (order of the rugs|rug order)|(our|the) (rugs|colours|colors) are (different|in a different order|in the wrong order)|our board is different"]
  rug-order.listed:
    - "[(the|our) (rugs|colours|colors|order|rug order|order of the rugs|board) (go|goes|is|are)|it goes|rug order] [clockwise] <hue> [then] <hue> [then] <hue> [and] [then] <hue> [[and] [then] <hue>] [clockwise]"

token:
  spider: ["[drew|got|turned over] [a|another] (spider|spiders)"]
  glass: ["[drew|got|turned over] [a|another] (glass [of [orange] juice]|[orange] juice|drink|cup)"]

card:
  trap-door: ["[a|another] (trap door|trapdoor|door|hatch)", "=another [one]|one more"]
  dad: ["dad|daddy|father|papa"]
