name: Shared Rules
rules:
  Holding a Marker: >
    Markers start neutral. To take one, keep a unit on or next to its hex for a whole turn while no enemy is.
    The unit may attack, but must be mobile, with a conscious pilot or crew. The marker stays yours until an enemy
    makes the same contact, which turns it neutral again.
