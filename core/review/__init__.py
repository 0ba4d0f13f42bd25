"""What each decision of a hand was worth."""
