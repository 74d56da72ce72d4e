"""The name of a game, and where its layout comes from: a dealer, a bank, a code or a file."""
