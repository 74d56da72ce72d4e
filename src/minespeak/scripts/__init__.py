"""Announcement scripts: reading, checking and recording them."""
