"""Finding graded puzzles for the bank in boards/puzzles."""
