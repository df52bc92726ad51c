name: Domination
number: 10
goal: >
  Fight for one circle of ground, and keep the heaviest unit in it.
story: >
  A "King of the Kill" scenario, with a single zone that matters.
board:
  markers:
    - name: Circle
      at: centre
      radius: 3
      text: The circle is {7 = 2 * 3 + 1} hexes across.
sides:
  attacker:
    deploy: &standard {within: 3, of: home}
  defender:
    deploy: *standard
setup:
  Order: Deploy in standard initiative order.

scoring:
  facts:
    holder: {ask: Who dominates the circle?, one_of: sides, each: turn}
  ends:
    A side has 4 points: us.total >= 4
  awards:
    - {name: Dominate the circle, when: holder == us}
  results:
    Victory: {when: us.total >= 4, winner: us, text: The first side to reach 4 points wins.}
  examples:
    - name: Nobody dominates
      given: {holder: [nobody, nobody]}
      totals: {attacker: 0, defender: 0}

rules:
  Dominating:
    remind: 1 or later
    text: >
      After each Heat Phase, you dominate if the heaviest 'Mech or non-VTOL vehicle in the circle is yours, and the
      circle is not contested.
  Contesting: >
    The circle is contested if the heaviest units tie, or if your opponent has three or more units in it, however
    many you have. Infantry, battle armor and VTOLs may contest, but never score.
  Units That Do Not Count: >
    A unit neither scores nor contests while it is prone, immobile, unconscious, stunned or in forced withdrawal, or
    has a walking or crushing movement of 0.
