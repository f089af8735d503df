# The format is described in sentences.yaml.

lists:
  lately: ["last (week|weekend|night|month|year|summer)", yesterday, recently, on holiday, on vacation,
           "most recently", last]

player:
  name:
    - "NAME [is|was] [the] (last [one]|most recent|first)|NAME (starts|should start|can start|goes first)"
    - "NAME (did|was|has|went) <lately>|start with NAME"

starter:
  nobody:
    - "(nobody|no one|(none|neither|not one|not any|not a single one) of us|none) [here] [has|have|did|ever] [been]"
    - "(we|i) (have not|never have|have never [been])|you (choose|pick|decide)|[pick] [at] random|surprise us"
    - "=anyone"

who-said:
  nobody: ["(nobody|no one|(none|neither) of us|neither|none) [did|said [ANY]]", "=no|you heard [us|it|that] wrong"]
  both: ["(we both|both of us) [did|said [ANY]]|we said the same [thing]"]

yes-no:
  "yes":
    - "yes|yeah|yep|yup|yea|aye|sure|correct|exactly|indeed|affirmative|uh huh|of course|absolutely|definitely"
    - "that is (right|it|correct|me|the one|fine)|[please] do|go ahead|go for it|sounds good|why not"
    - "=okay|alright|all right|right|fine|go on|please|it (was|is)|i (did|do)|i think so|let us"
  "no":
    - "no|nope|nah|negative|no way|[that is] (wrong|incorrect)|(that is|it is|it was) not [right|it|correct|me]"
    - "not (really|quite|at all|now|yet|right)|(of course|definitely|certainly|absolutely) not|never mind|cancel"
    - "=[please] do not|i (did|do) not|i do not think so"

hello:
  hello: ["hello|hi|hey|hiya|testing|good evening|can you hear me"]

enrol:
  done:
    - "that is (all|everyone|it|the lot|us) [of us|here]|(nobody|no one) else|no more [players|names|people]"
    - "(just|only) (us|me|the ANY of us)|(everyone is|we are all|were all) (here|in)|[<we-are>] [all] (done|finished|ready)"
    - "=no|nope|no thanks|never mind|cancel|forget it|nobody|no one|[let us] (play|start|begin|go)|start the game"
  nickname: ["[give me|i will (have|take)|pick] a nickname"]
  spell-it: ["spell+ [it|my name] [out]"]

table:
  add-a-computer: ["(add|with|against) (a|another|one|the) (computer|bot|robot) [player]"]
  no-computers: ["(no|without [the|any]|remove the) (computer|computers|bots|robots) [players]"]
  add-a-player: ["add (someone [else]|(a|another|one more) (person|player))|someone else wants to play"]
  new-players: ["(new|different|change [the]) players"]

again:
  play-again:
    - "[play] [it] again|(another|one more) [game|go|one|round|time]|rematch|[the] same (game|again)"
    - "=yes|yeah|yep|sure|okay"
  switch-games: ["(switch|change|swap) [the] [game|games]|[play|try] (the other|a different) (game|one)|[play] something (else|different)"]
  finish:
    - "finish+|stop|[<we-are>] [all] done [for <tonight>]|that is (all|it|enough) [for <tonight>]|no more|goodbye|bye|goodnight"
    - "[time for] (bed|bedtime)|no thank you"

not-playing:
  hosting:
    - "[i am|i will|we are] (just|only) [be] (hosting|host|the host|watching|watch|helping|help|listening|here to (help|watch))"
    - "i am (hosting|watching|the host)|[i am|we are] not (playing|going to play)|i (will not|do not want to) play"
