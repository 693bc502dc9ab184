"""Rules, filtering and advice. It knows nothing of windows, terminals or files."""
