name: Shared Rules
text: >
  The format is a living document, and its authors expect to change it often.
rules:
  The Map: >
    Play on two mapsheets, joined along their long edges. A BattleMat or a double-wide sheet from the Reinforcement
    Boxset is best, since it has no seam.
  Standard Deployment: >
    Your deployment zone is the 3 hexes in from your home edge. Place units in the usual initiative order.
  Primary and Secondary Objectives:
    every_mission: yes
    text: >
      The scenario is the primary objective. Each player also rolls one of the {twelve = count(secondaries)} secondary
      objectives, which count towards who wins overall.
  Reading a Secondary Objective: >
    To cripple a unit is to damage it enough to put it into forced withdrawal. "AS" marks a figure for Alpha Strike.
  Holding a Marker: >
    Markers start neutral. To take one, keep a unit in contact (on or next to its hex) for a whole turn in which no
    enemy makes contact. The unit may attack, but must not be immobile or have an unconscious pilot or crew. The
    marker then stays yours until an enemy makes contact, which turns it neutral until one side takes it again.
  Scanning: |
    A unit must "either" end the Movement Phase on or next to the marker. Declare a scan as its primary attack in the
    first Combat Phase. Its other weapon attacks take +1 to hit, as at a secondary target.

    A unit with a probe can scan within the probe's range bands. "Scanning, or by" coming within that range and making
    a scanning attack: roll a weapon attack at short range, with attacker movement and terrain but no immobile-target
    modifier. Enemy ECM can block a probe, but not a scan from on or next to the marker.

    A scan fails if an enemy is on or next to the marker, or if the unit is destroyed or its pilot falls unconscious
    before the phase ends.
