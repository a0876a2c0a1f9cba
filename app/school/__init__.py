"""The school's features in the window: the Code page, marks, lessons, Predict and Play."""
