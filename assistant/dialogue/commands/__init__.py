"""What can be said at any time, whichever question is open."""
