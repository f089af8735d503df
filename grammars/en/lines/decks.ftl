# What is said about someone's own deck.

deck-size = Your deck has { $n ->
        [one] one scene.
       *[other] { $n } scenes.
    }
deck-heading = I left out line { $line } as a heading: { $text }
deck-comment = I left out line { $line } as a comment.
deck-repeat = I left out line { $line } as a repeat: { $text }
deck-no-scene = I left out line { $line }, which has nothing in the column of scenes: { $text }
deck-other-part = I left out another part of the file: { $text }
deck-column = I took the scenes from under { $text } on line { $line }.
deck-may-run-on = Line { $line } has no full stop, and may run on or be a heading. I read it as a scene: { $text }
deck-more = For { $n } more like that, run sleepover deck with the file's name.
deck-replaced = I'll use the family scenes instead.
