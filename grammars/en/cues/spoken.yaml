# How sentences usually go. They are sampled to tell the recogniser which words follow which, and
# don't limit what is understood. ANSWER and COMMAND stand for a cue. The format is in sentences.yaml.

lists:
  who: [he, she, he, she, i, i, it, they, you, NAME]
  hedge: [i think, i think, i reckon, i bet, i guess, i say, i would say, i suppose, my guess is,
          i am guessing, i am sure, maybe, probably, definitely, obviously, um, oh, well, okay, hmm,
          "knowing (him|her|NAME)"]
  surely: [definitely, probably, totally, just, obviously]
  will: [would, would, will, is going to, is, has, is got to, has to, might, must]
  picks: ["(i|he|she) (chose|picked|said|went (with|for)|pick|choose|say|guess|want [to]|decided to)",
          "i (will|would) (go [with|for]|say|pick|choose|take|have|like [to])", "i am going (with|for|to say)",
          "it (is|was|will|will be|has to be|must be|is going to be|is got to be) [a|the]",
          "(my (answer|choice|guess)|mine) (is|was)", "let us [go with|say]", "that (is|would be)"]
  tag: [please, i think, i guess, i reckon, for sure, for me, definitely, of course, obviously, then,
        this time, again, too]
  change: [no, no wait, wait, actually, actually no, no actually, i mean, sorry, sorry i (mean|meant),
           no sorry, no i mean]
  not: [not, not, definitely not, "<who> would (not|never)", "<who> (did|will|is) not", anything but,
        "i do not (think [<who> would]|want [to])"]

spoken:
  answer:
    - "[<hedge>] <who> [<will>] [<surely>] ANSWER"
    - "[<hedge>] <who> [<will>] [<surely>] ANSWER"
    - "[<hedge>] <picks> ANSWER"
    - "<picks> ANSWER [<tag>]"
    - "<hedge> ANSWER"
    - "ANSWER [<tag>|because <who> is]"
    - "ANSWER <change> ANSWER"
    - "[maybe|either|is it] ANSWER or [maybe] ANSWER"
    - "<not> ANSWER [[<who> would] ANSWER]"
  command:
    - "COMMAND"
    - "COMMAND"
    - "COMMAND [please]"
    - "((can|could) (you|we|i)|let us|please|(i|we) (want|need) to|sorry|tell (me|us)|hey|okay|wait) COMMAND [please|now|again]"
  # The commonest things of all, and what settles nothing.
  aside:
    - "<hedge>|<who> would|i do not know|i am not sure|(i|me) [did|am]|<host>|what (is|does|about)|can you"
    - "what|what|wait|wait|sorry|pardon|hang on|hold on|i think"
