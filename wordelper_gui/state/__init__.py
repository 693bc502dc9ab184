"""What a user can see and do, for every front end: views of a session, and actions on it."""
