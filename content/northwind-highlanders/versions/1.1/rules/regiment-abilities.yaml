name: Regiment Abilities
number: 5
text: >
  Each regiment has its own way of fighting. These abilities are for scenarios of your own, and **do not apply to the
  {14 = count(missions)} in this pack**. They are Level 3 rules, for variety and not for tournaments. Use one only if
  the players and the gamemaster all agree, and change any that does not suit your campaign.
rules:
  First Kearny Highlanders: >
    They never give ground. If they start a turn outnumbered by 4 to 1 or more and lose no unit in it, the enemy must
    fall back towards its home edge at top speed. It may keep firing.

    The enemy may stop retreating if, before its last unit is off the map, the First Kearny lose half of their
    remaining units (rounded up) in a single turn. Units that have left do not return.
  Second Kearny Highlanders: >
    They refuse to fail. Their warriors get +1 on Consciousness Rolls.
  MacLeod's Regiment: >
    They are reckless, and hard to predict. Their Initiative is always at -2, and attacks on them are at +1 to hit.
  Stirling's Fusiliers: >
    They are cunning. Each time they win Initiative three times running, they pick half of their force (rounded down)
    to move last in that Movement Phase, after every other unit.
  Northwind Hussars: >
    They were raised to study the Clans, and get +2 Initiative against any Clan force. Whenever the
    [[Random 'Mech Assignment Table]] gives them a non-Clan 'Mech, they make the [[Hussars Clan 'Mech Roll]]: on a 6
    they may take any Clan 'Mech of that weight class.
