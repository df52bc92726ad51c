"""Say what each award, end and result takes, where its name and its `text` do not.

An author's `text` stands for an item's formulas. Without one they are put into words, unless the name says it all.
"""
