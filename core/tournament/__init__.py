"""Tournament chips as prize money."""
