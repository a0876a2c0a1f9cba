"""The commands. Those that draw nothing never import Qt."""
