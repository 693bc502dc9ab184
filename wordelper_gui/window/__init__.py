"""The window: the only importer of imgui. Panels draw state and call actions."""
