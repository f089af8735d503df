# Answers before and between games. The format is described in answers.yaml.

hello:
  hello: ["hello [there]", "hi"]

enrol:
  done: ["[(we're|all)] done", "that's (everyone|everybody|all|it)", "nobody else"]
  nickname: ["[[give me] a] nickname"]
  spell-it: ["spell [it]"]

not-playing:
  hosting: ["i'm not playing", "i'm just hosting"]

spelling:
  done: ["done", "that's it"]
  delete: ["delete", "backspace"]

table:
  add-a-computer: ["add (a|another) computer [player]"]
  no-computers: ["no (computers|computer players)"]
  add-a-player: ["add (a|another) player"]
  new-players: ["new players"]
  family-scenes: ["family scenes"]
  grown-up-scenes: ["grown up scenes"]

own-deck:
  name: ["[use] [the] NAME [(deck|scenes)]"]

typing:
  cancel: ["never mind", "cancel"]

again:
  play-again: ["[play] again", "yes [please]"]
  switch-games: ["switch [games]", "[the] other game"]
  finish: ["finish", "no thanks", "good night"]

letter:
  a: ["a", "alpha"]
  b: ["b", "bravo"]
  c: ["c", "charlie"]
  d: ["d", "delta"]
  e: ["e", "echo"]
  f: ["f", "foxtrot"]
  g: ["g", "golf"]
  h: ["h", "hotel"]
  i: ["i", "india"]
  j: ["j", "juliet"]
  k: ["k", "kilo"]
  l: ["l", "lima"]
  m: ["m", "mike"]
  n: ["n", "november"]
  o: ["o", "oscar"]
  p: ["p", "papa"]
  q: ["q", "quebec"]
  r: ["r", "romeo"]
  s: ["s", "sierra"]
  t: ["t", "tango"]
  u: ["u", "uniform"]
  v: ["v", "victor"]
  w: ["w", "whiskey"]
  x: ["x", "x ray"]
  y: ["y", "yankee"]
  z: ["z", "zed", "zulu"]
