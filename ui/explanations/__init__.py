"""Each page's answer in words, and its formulas with the reader's numbers in them."""
