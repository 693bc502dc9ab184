"""What can be set, and how defaults, the file and flags become one set of settings."""
