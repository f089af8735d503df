"""The page: a table view, and seats for phones."""
