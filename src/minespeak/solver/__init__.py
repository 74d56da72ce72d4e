"""Deductions with reasons, and exact odds. It sees the visible board; a flag is never proof."""
