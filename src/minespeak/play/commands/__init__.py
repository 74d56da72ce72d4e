"""What each command does. Its function takes the session and a call, and gives an event."""
