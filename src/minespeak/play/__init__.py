"""Turns inputs into events: commands, the cursor, dialogs and lessons."""
