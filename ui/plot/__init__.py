"""What the figures share: theme, colours, formats, the hand grid and the seating picture."""
