"""Opening other people's files: at once if their rules explain them, or else with a preview."""
