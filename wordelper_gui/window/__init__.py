"""The window: the only importer of imgui. It draws views and calls actions."""
