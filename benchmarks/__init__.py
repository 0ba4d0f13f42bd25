"""Speed and memory beside other libraries: `python run.py bench`."""
