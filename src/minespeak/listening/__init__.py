"""The microphone and the recogniser. What may be said is given to them as data."""
