"""Letters and word lists."""
