"""One folder for each page, named by its route. Its `__init__` holds the `PAGE` for the menu."""
