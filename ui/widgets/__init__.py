"""What pages are drawn with: input fields, charts, tables, and the words that topics share."""
