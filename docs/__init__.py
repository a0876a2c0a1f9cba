"""The manual, installed as `app.manual`."""
