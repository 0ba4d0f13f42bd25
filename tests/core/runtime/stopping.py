"""What the tests of cancelling share."""

PATIENCE = 60


class StopError(Exception):
    pass
