"""Reads keys and draws. What a key means, and what is said, is decided elsewhere."""
