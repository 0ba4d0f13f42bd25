"""Games built on showdowns: the notebook game, all-in games, two rounds, and bankrolls."""
