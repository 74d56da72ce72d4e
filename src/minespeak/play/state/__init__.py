"""What a command can read or change, and how it is saved."""
