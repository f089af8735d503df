# The format is described in grammars/en/cues/sentences.yaml.

lists:
  counter: [pillow, pillows]
  police: [police, cops, cop, coppers, policeman, police station, authorities, security, sheriff, law,
           "999", "911", "112", nine nine nine, nine one one, emergency services]
  fun: [them, it, the (party|fun)]

game:
  do-not-disturb: ["[play] [the] (do not disturb|hotel|pillow|door) [game|one]"]

player:
  name: ["NAME [last] (stayed|slept|was|went|has been) (in|at|to) (one|a hotel) [<lately>]"]

ready:
  ready:
    - "[<we-are>|everyone is] [all] (ready|set|done|finished|sorted|good to go) [to go|when you are|steady go]|<we-are> [all] good"
    - "(i|we|everyone) (have|has|is) [all] (chosen|decided|picked|(got|thought of) (one|it|mine|ours|my answer)) [one|mine]|locked [it] in"
    - "made (my|our|a) (choice|choices|decision|pick)|made up (my|our) (mind|minds)|(my|our) (mind|minds) (is|are) made up"
    - "~(chosen|decided|picked) [one]|got (one|it|mine)|i (chose|know (mine|what i would do)|have my answer)"
    - "~go (ahead|for it)|carry on|fire away|ask away|bring it on|let us (go|do (it|this)|start|play)|you can (start|ask)"
    - "=okay|okey dokey|righto|yes|yeah|yep|yup|sure|alright|all right|right|go|go on|next|start|continue|uh huh|(i am|we are)"

choice:
  join:
    - "[disturb+ [them] and] join+ [right|straight] [in] [with] [<fun>] [in]|disturb+ [them]|take+ part"
    - "(go|goes|going|went|walk+|jump+|dive+|run+|ran|barge+|pile+|burst+|march+|head+|step+|get+) [right|straight] (in|inside) [there]"
    - "get+ (involved|stuck in)|(be|is) [right|straight] in there|party+ with them|crash+ (the|that|their) party"
  shut:
    - "(shut+|close+|slam+|lock+) [the|that] [door]|(shut+|close+|slam+) (it|them in)|[the] door [gets|firmly] (shut+|close+)"
    - "(walk+|back+|run+|ran|tiptoe+|sneak+) (away|off)|leave+ them (alone|to it|be)|mind+ (his|her|my|their) own business"
    - "~the door [one]"
  police:
    - "[call+|phone+|ring+|rang|rung|dial+|get+|got|fetch+|tell+|told|send+ for|sent for|report+ (it|them) to|alert+|contact+|call+ (up|in)|(phone+|ring+|rang) up] [the] <police> [on them]"
    - "(be|get+|got|is) [straight] on the phone [to the <police>]|report+ (them|it)|(have|get) them [all] arrested"
    - "=call+"

fingers:
  hint:
    - "[what is] the (finger code|code for the fingers)|(which|what) (finger|fingers|number) (is|are|means) (which|what|ANY)"
    - "how many fingers [is it] [(for|is|to) ANY]|what (do|does|is|are) [the|one|two|three] (finger|fingers) [mean]"

hotel:
  make-one-up:
    - "i (have|have got|got|know|thought of|have thought of) (a (scene|story|good one|funny one)|an idea for (a|this) (scene|room))"
    - "=i (have one|have [got] an idea)"
    - "(i (will|want to|can)|(can|could|may) i|let me) (make (one|this one|it|a scene|the next one) up|make up (one|a scene|a story|the next (one|scene))|(do|tell) (this|the next) (one|scene))"
