name: Inland
turns: 4
board:
  measure: inches
  size: 48 x 36
  zones: [{name: Field, polygon: [2 x 2, 12 x 2, 12 x 12]}]
sides:
  red: {name: Red, groups: [{name: Raiders, survivors_of: battle, units: [Rover]}]}
  blue: {name: Blue}
choices:
  Ground:
    text: Roll before you deploy.
    dice: D6
    options:
      Open:
        rolls: 1-3
        text: There is no cover.
        turns: 5
        forces: Bring 300 points.
        board: {markers: [{name: Well, at: centre}]}
        weather: [Rain]
        terrain: [Ice]
        sides: {red: {home: west, deploy: {within: 9, of: west}, exit: {edge: east}}}
        rules: {Dust: Dust rises.}
        scoring: {awards: [{name: Open ground, points: 2, when: towns >= 3}]}
      Close: {rolls: 4-6}
  Points: {number: 200 to 600, default: 300, chosen_by: blue}
  Plan: {side: red, secret: yes, optional: yes, only_if: points > 400, options: [Feint, Rush]}
  Orders: {from: secondaries, each_side: yes, drawn: yes, count: 2, refill: yes, discard: yes, redraws: 1, track: secondary}
scoring:
  tracks: [Primary, Secondary]
  facts:
    battle: {ask: How did the battle end?, result_of: battle}
    towns: {ask: Towns taken, number: 0 to 4}
  awards: [{name: Head start, points: carried(battle)}]
  ladders:
    Each side:
      victories: {Victory: towns >= 3, Narrow Victory: {when: towns == 2, text: Take two towns.}}
      defeats: {Defeat: towns <= 1}
