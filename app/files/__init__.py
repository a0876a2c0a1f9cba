"""The previews of a file that is being opened, and exports."""
