"""The frame: its menus, its files and its pages."""
