"""The rules: frozen state and pure functions, standard library only."""
