"""Other people's formats, one file each: `recognises` knows one from its first lines, and `read`
either explains every line of it or names the one that breaks a rule."""
