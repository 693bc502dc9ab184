"""What differs between a desktop, a browser and a test. It is passed in, never looked up."""
