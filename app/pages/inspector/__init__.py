"""The panels that say why a step happened."""
