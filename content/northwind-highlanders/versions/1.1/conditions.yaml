- name: Geyser
  kind: terrain
  effects: {MP per hex: "+1", To-hit: "+2", Piloting: "+1", Prohibited: "Wheeled, infantry"}
  text: >
    Place geysers before play, openly or, with a gamemaster, in secret. A geyser does nothing until it erupts.
    While it erupts, its modifiers and prohibitions apply and it counts as Heavy Woods for line of sight.
  tables:
    - name: Geyser Eruption
      dice: 1D6
      text: The gamemaster rolls for each geyser in every End Phase.
      remind: 1 or later
      rows:
        1: {result: The geyser erupts, then: Eruption Length}
        2-6: Nothing happens
    - name: Eruption Length
      dice: 1D6
      secret: yes
      text: The gamemaster keeps this from the players.
      columns: [It lasts]
      rows: {1: 1 turn, 2: 2 turns, 3: 3 turns, 4: 4 turns, 5: 5 turns, 6: 6 turns}
- name: Rapids
  kind: terrain
  effects: {MP per hex: "+1", To-hit: "+0", Piloting: "+2"}
  text: >
    These modifiers do not affect hovercraft.
- name: Mud
  kind: terrain
  effects: {MP per hex: "+1", To-hit: "0", Piloting: "+1"}
  text: >
    These modifiers do not affect hovercraft.

- name: Blowing Sand
  kind: weather
  effects: {MP per hex: "+0", To-hit: "+1 for ballistic weapons, +2 for others", Piloting: "+0"}
- name: Fog
  kind: weather
  effects: {MP per hex: "+2", To-hit: +1 for energy weapons}
  text: >
    Fog does not affect infantry. A unit that jumps into Woods makes a Piloting Skill Roll, at +1 in Heavy Woods.
    If it fails, it falls 1 level in that hex.
- name: Snowfall
  kind: weather
  effects: {MP per hex: "+0", To-hit: "+1", Piloting: "+1"}
  text: >
    Each 'Mech builds up 1 Heat Point less a turn.
- name: Winds, Moderate
  aliases: [Moderate Wind, Moderate Winds]
  kind: weather
  effects: {MP per hex: "+0", To-hit: +1 for ballistic weapons, Piloting: "0"}
  text: >
    Take 2 off each roll on the Missile Hits Table (BTC:RoW, p. 38). If that leaves less than 2, the missiles miss.
- name: Winds, High
  aliases: [High Wind, High Winds]
  kind: weather
  effects: {MP per hex: "+0", To-hit: +2 for ballistic weapons, Piloting: "+2"}
  text: >
    In heavy winds, take 4 off each roll on the Missile Hits Table (BTC:RoW, p. 38). If that leaves less than 2, the
    missiles miss. Hovercraft can skid in any terrain (BTC:RoW, p. 23).

- name: Night Combat
  kind: weather
  text: >
    Use the rules for night (BTC:RoW, p. 94).
- name: Vacuum
  kind: weather
  text: >
    Use the rules for vacuum (BTC:RoW, pp. 91-92).
- name: Low Gravity
  kind: weather
  text: >
    Use the rules for gravity (BTC:RoW, pp. 90-91).
- name: Extreme Temperature
  kind: weather
  text: >
    Use the rules for extreme temperature (BTC:RoW, p. 89).
