"""Squares, layouts, modes and moves. No I/O, no clock, no words."""
