"""The example mazes, installed as `app.mazes`."""
