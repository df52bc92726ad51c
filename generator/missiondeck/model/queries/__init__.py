"""Questions about a whole pack, such as what a name refers to."""
