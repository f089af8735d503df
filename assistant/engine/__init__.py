"""What every game shares: rules, questions, chance, and a match with its history."""
