"""Files for an author to start from: a whole project, or one more mission."""
