"""What only training needs. `python -m trainer.judge.model.train` runs it."""
