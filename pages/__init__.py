"""One script for each page. The file's name is the page's route."""
