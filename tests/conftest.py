import os

# Before Qt is imported, so that no test needs a display or follows the machine's language.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
