"""What can be open on top of the board: menus, the prompt, questions and the cover."""
