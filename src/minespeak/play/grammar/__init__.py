"""From what people type or say to a typed call of a command."""
