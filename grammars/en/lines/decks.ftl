# What is said about someone's own deck.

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
