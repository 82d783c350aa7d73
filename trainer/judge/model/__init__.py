"""The embedding model and its trained head. Only the model's process imports torch."""
