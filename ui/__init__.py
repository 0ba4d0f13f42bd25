"""What the pages share: inputs, links, progress, export and explanations."""
