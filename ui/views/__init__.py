"""The parts of pages that arrange results: rows of charts, and tables."""
