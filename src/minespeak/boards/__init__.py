"""Where a layout comes from: the fixed board, a dealer, or a file."""
