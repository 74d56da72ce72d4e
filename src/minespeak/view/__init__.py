"""What every picture shares: colours, the cover, scrolling, and where a sound is placed."""
