"""What is stored, and how it is read and written through a platform."""
