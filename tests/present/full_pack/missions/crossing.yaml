name: Crossing
board:
  sheets: [{name: Hills, position: 1 x 1}, {name: Lake, position: 1 x 2}]
  sheet_size: 16 x 17
sides: {red: {groups: [{name: Guard, units: [{unit: Gun, armour: 2}]}]}}
uses: [Smoke]
rules:
  Tide: {text: The sea rises., tables: {Swell: {dice: D6, rows: {1-6: High}}}, rules: {Ebb: The sea falls.}}
tables:
  Arrival:
    dice: D6
    text: Roll each turn.
    secret: yes
    draw: 2
    modifiers: {Veteran: +1}
    columns: [Turn, Edge]
    read: together
    rows:
      1-3: {cells: [Early, West], then: Delay, text: It is loud.}
      4-5: [Late, East]
      6-7: {reroll: yes}
  Delay: {dice: D6, only_if: It is foggy., rows: {1-6: One turn}}
  Events: {rows: [{cells: Calm, weight: 2}, {cells: Storm}]}
