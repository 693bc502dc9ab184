"""What a user can do: actions, undo and background work, shared by both front ends."""
