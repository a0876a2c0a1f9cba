"""Small parts that the rest of the window shares."""
