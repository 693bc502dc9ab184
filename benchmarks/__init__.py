"""Speed and memory, beside doddle and an earlier Wordelper. Run with `python -m benchmarks`."""
