# News of saved games and other files that the host writes.

notice-unreadable-save = { $detail }
notice-not-saving = I can't save the game: { $detail }. We can play on, and I'll keep trying.
notice-saving-again = Saving works again, and nothing was lost.
notice-not-remembered = I can't keep that for next time. { $detail }
notice-damaged-save = The saved game was damaged. I've kept a copy, and recovered what I could.
notice-no-events = I can't write the events file any more: { $detail }.
