"""The pages Watch, Compare and Study, with their editor, inspector and playback."""
