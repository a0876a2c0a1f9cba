"""Drawing a maze: on screen, in comparison panes and in exports."""
