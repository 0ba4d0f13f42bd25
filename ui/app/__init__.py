"""What surrounds a page: the shell, the menu, the frame, progress and sharing."""
