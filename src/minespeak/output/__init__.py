"""Voices, the braille display and earcons. None of them can keep a key waiting."""
