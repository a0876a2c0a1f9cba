"""The icon, the desktop entry and the translations, installed as `app.resources`."""
