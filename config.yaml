# Every setting, with its default. Your own config.yaml needs only what differs;
# `sleepover doctor` shows where it goes.

# The people who usually play, in seat order. Empty: the lobby offers the last table.
players: []

# How to say a name, in English words or syllables. For example, "Niamh: neev".
pronunciations: {}

voice:
  # false silences the host's voice, for a screen reader. The microphone and the cues stay on.
  enabled: true
  # auto (Piper where it is installed), piper, or system (pyttsx3).
  engine: auto
  # A voice from rhasspy/piper-voices on huggingface.co, or the path of an .onnx file.
  piper_voice: en_US-ljspeech-medium
  # 80 to 450. Say "faster" or "slower".
  words_per_minute: 180
  # 10 to 100. Say "louder" or "quieter".
  volume: 80

host:
  # brief, normal or chatty. Say "talk less" or "talk more".
  talk: normal
  # Explain each rule the first time that it matters to someone at the table.
  teach: true
  # A quiet host, and no screaming. Say "bedtime mode".
  bedtime: false
  # Silence before the one reminder, 1 to 3600. Typed play waits three times as long.
  reminder_seconds: 20
  # How long to wait for the scream of "Garlic!", 1 to 60. Typed play waits three times as long.
  scream_seconds: 3

sound:
  # Knocks, dice, splashes and the rest.
  cues: true
  # 10 to 100, against the voice: at 80 they are about as loud as it is.
  cue_volume: 80
  # "default", or part of a device's name as `sleepover doctor` lists it.
  microphone: default
  loudspeaker: default

hearing:
  # auto (Vosk, or PocketSphinx where its model can't be had), vosk or pocketsphinx.
  recogniser: auto
  # The folder of a Vosk model. Empty: download the small US English one.
  model: ""
  # Check what was heard with Whisper tiny, a 152 MB download. false hears a little worse.
  second_opinion: true
  # Listen while the host talks. It stops by itself where the echo can't be cancelled.
  talk_over: true

do_not_disturb:
  # family, grown-ups, or the path of your own deck.
  deck: family
  # tell, owner, keys, phones or earbuds.
  secrets: tell
  # Use the picture cards from the box instead of spoken scenes.
  real_cards: false
  # Three pillows win instead of five. Say "short game".
  short_game: false
  # Each Owner makes up the scene. Say "we'll make them up".
  made_up: false

pyjamaparty:
  # The faces of the die: 1, 2, 3 or garlic, with at least one number and one garlic.
  die: [1, 2, 2, 3, garlic, garlic]
  # The tokens: 0 to 100 of each, and at least 40 in all.
  spiders: 20
  glasses: 20
  # Roll the die from the box, and tell the host what it shows.
  real_die: false
  # Also draw the tokens and turn the garlic cards yourselves. Say "whole box".
  whole_box: false
  # Five tokens win instead of eight. Say "short game".
  short_game: false
  # The host rolls without being told. Say "roll for us".
  host_rolls: false
  # The rugs on your own board, clockwise. Say "rug order".
  rug_order: [red, yellow, green, blue, purple]

page:
  # Show the table in a browser on this computer.
  enabled: false
  # Let phones on the local network take seats. The phones and earbuds secrets turn this on.
  phones: false
  # 0 to 65535. Where it is taken, or 0, any free port is used.
  port: 8642
  # Which of this computer's IPv4 addresses phones are given. Empty: the likeliest.
  address: ""
