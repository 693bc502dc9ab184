"""Every sentence and label that a user reads, by topic."""
