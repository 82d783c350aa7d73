"""Does this answer fit the category?"""
