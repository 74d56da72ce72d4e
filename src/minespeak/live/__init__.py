"""What a live game needs whichever front end shows it: the queue, the outputs and shutdown."""
