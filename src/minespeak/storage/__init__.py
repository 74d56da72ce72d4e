"""Settings, saved games and records."""
