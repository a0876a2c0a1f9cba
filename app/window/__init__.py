"""The main window: its menus, its files, and the workspace that joins the features."""
