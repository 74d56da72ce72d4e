"""What each command does. Every handler takes the session and a request, and gives an event."""
