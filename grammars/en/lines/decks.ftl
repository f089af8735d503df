# What is said about decks, and the table's own scenes.

deck-size = Your deck has { $n ->
        [one] one scene.
       *[other] { $n } scenes.
    }
deck-note = { $note }.
deck-note-quoting = { $note }: { $text }
deck-lines = { $n ->
        [one] line { $last }
       *[other] lines { $some } and { $last }
    }
deck-more-lines = { $n } more
deck-damaged = Some letters on { $lines } were lost before the file was saved, so type them again
deck-sheet = I left out the { $n ->
        [one] sheet
       *[other] sheets
    } { $sheets }
deck-table = I left out { $lines }, in a table with no column called "scene"
deck-outside = I took the scenes from the table, and left out { $lines }
deck-no-scene = I left out { $lines }, with nothing in the column of scenes
deck-may-run-on = I kept { $lines }, but with no full stop that may be a heading or half a scene
deck-heading = I left out { $lines } as { $n ->
        [one] a heading
       *[other] headings
    }
deck-repeat = I left out { $lines } as { $n ->
        [one] a repeat
       *[other] repeats
    }
deck-comment = I left out { $n ->
        [one] a comment
       *[other] comments
    } on { $lines }
deck-deleted = I left out deleted or hidden words on { $lines }
deck-margin = I left out what is round the edges, such as footnotes and comments
deck-columns = I left out the header and any other columns
deck-keys = I left out the labels and details round the scenes
deck-markup = I left out web addresses and formatting
deck-more = For { $n } more like that, run sleepover deck with the file's name.
deck-replaced = I'll use the family scenes instead.
deck-starts-over = I've run out of new scenes, so I'm starting the deck again.

own-decks = For Do Not Disturb, you have { $n ->
        [one] a deck of your own scenes. To use it, say
       *[other] { $n } decks of your own scenes. To use one, say its name
    }: { $names }.
own-deck-chosen = I'll use your deck: { $name }. Say family scenes to change back.

label-tellers-make-them-up = we'll make them up
label-tellers-read-them = use the deck
table-make-them-up = From now on, whoever opens a door makes up the scene. Say use the deck to change back.
table-read-them = I'll read the scenes.
confirm-make-them-up = Will you make up all the scenes yourselves?
confirm-read-them = Shall I read the scenes again?
confirm-make-one-up = Would you like to make up a scene?

label-typing-cancel = cancel
field-scene = Your scene
button-add-a-scene = Add a scene
button-make-one-up = I've got one
button-make-them-up = We'll make them up
button-read-them = Use the deck
button-keep-scenes = Keep our scenes
type-a-scene = Type your scene, on the keyboard or on a phone. Or say cancel.
scene-added = { $n ->
        [0] Thank you. That scene will be behind the next door.
       *[other] Thank you. That scene will come after the others that you've typed.
    }
scene-too-long = That scene is too long. It can have up to { $n } letters.
scene-empty = There were no words in that scene.
no-scenes-in-this-game = I'm not reading scenes in this game.
how-to-keep-scenes = To have what you type for another evening, say keep our scenes.
confirm-drop-scene = Shall I delete the last scene that was typed?
scene-dropped = I've deleted the last scene that was typed.
no-scenes-to-drop = Nobody has typed a scene.
no-scenes-to-keep = I can keep only the scenes that you type. To type one, say add a scene.
kept-deck = our scenes
scenes-kept = I'll keep { $n ->
        [one] that scene
       *[other] those { $n } scenes
    } in a deck called { $name }, and offer it next time.
notice-scenes-not-kept = Sorry, I couldn't keep your scenes after all. { $detail }
