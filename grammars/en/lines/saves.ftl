# News of saved games and other files that the host writes.

notice-unreadable-save = { $detail }
notice-not-saving = I can't save the game: { $detail }. We can play on, and I'll keep trying.
notice-saving-again = Saving works again, and nothing was lost.
notice-not-remembered = I can't keep that for next time. { $detail }
notice-damaged-save = The saved game was damaged. I've kept a copy, and recovered what I could.
notice-no-events = I can't write the events file any more: { $detail }.
notice-no-trace = I can't write the trace file any more: { $detail }.
notice-newer-memory = What I remember of other evenings was written by a newer Sleepover, so I'll leave it alone. Please update.

## Stopping

not-saved = I'm sorry, I couldn't save the game: { $detail }. Good night!
stopped = Stopped.
stopped-saved = Stopped. To go on with a saved game, run: sleepover resume
stopped-not-saved = Stopped. I couldn't save the game: { $detail }.

## Unfinished games

unfinished-some = { $n ->
        [one] You have a game that isn't finished. To hear about it, say unfinished games.
       *[other] You have { $n } games that aren't finished. To choose one, say unfinished games.
    }
unfinished-several = You have { $n } games that aren't finished. I'll go on with the latest. To choose another, say unfinished games.
unfinished-listed = { $n ->
        [one] There is one game to go back to.
       *[other] There are { $n } games to go back to. I'll start with the latest.
    }
unfinished-game = { $days ->
        [0] Earlier today,
        [1] Yesterday,
       *[other] { $days } days ago,
    } { $who } were playing { $game }.
unfinished-lead = After { $moves ->
        [one] one move,
       *[other] { $moves } moves,
    } { $who } { $n ->
        [one] was
       *[other] were
    } in the lead.
unfinished-level = After { $moves ->
        [one] one move,
       *[other] { $moves } moves,
    } everyone had the same score.
unfinished-this-one = Shall we carry on with that game?
unfinished-no-more = There are no more unfinished games.
