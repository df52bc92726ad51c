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
- name: Fog
  kind: weather
  effects: {MP per hex: "+2", To-hit: +1 for energy weapons}
  text: >
    Fog does not affect infantry. A unit that jumps into Woods makes a Piloting Skill Roll, at +1 in Heavy Woods.
    If it fails, it falls 1 level in that hex.
