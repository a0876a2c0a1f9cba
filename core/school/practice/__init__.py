"""What a learner does with an algorithm: trying a heap, predicting a step, walking a maze."""
