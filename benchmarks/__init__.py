"""Speed and memory, beside doddle. Run with `python -m benchmarks`."""
