"""What can be said, and what the host says, from the files in grammars/."""
