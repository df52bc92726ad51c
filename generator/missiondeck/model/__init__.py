"""The frozen types of a pack. They know no file and no output.

A field's docstring is its entry in the JSON Schema and in the manual's format reference.
"""
