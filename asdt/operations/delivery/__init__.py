"""A delivery takes a request through spec, confirmation, build and review.

Start at `deliver.py`. `standalone_review.py` runs the review stage alone.
"""
