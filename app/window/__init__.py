"""The main window, its actions and the open document."""
