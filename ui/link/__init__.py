"""A page's inputs, and how they are kept in step with its widgets, its link and its spot file."""
