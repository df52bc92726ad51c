"""Make the files that an author starts from: a whole project, or one more mission."""
