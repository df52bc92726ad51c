name: Intercept
number: 4
source: PDF page 11
goal: >
  Assets go hot one by one. Hold a hot asset for two turns running to secure it.
board:
  markers:
    - name: Assets
      count: 4
      placed_by: [defender, attacker]
      text: >
        Each must be 8" from the long edges, 8" from the other markers and 3" from any edge.
        Number them 1 to {4 = count(assets)}. Once one is hot, you hold it with an uncrippled unit within 3", if the
        enemy has no unit that close.
sides:
  attacker: {deploy: {enter: home}}
  defender: {home: long, deploy: {enter: home}}

scoring:
  facts:
    holder:
      ask: Who holds it?
      one_of: sides
      each: turn
      for: [First hot marker, Second hot marker, Third hot marker]
      only_if: turn >= position(holder) and not previous(ever(secured))
  values:
    secured: holder != nobody and holder == previous(holder)
  awards:
    - name: Secure Asset
      track: primary
      points: 2
      for_each: count(secured and holder == us)
      text: Hold a hot marker in two End Phases running. It is then removed.
    - name: Perfect Timing
      track: secondary
      points: 3
      when: count(secured and holder == us) >= 2
      text: Secure two assets in one turn.
  results:
    Draw:
      track: primary
      when: us.primary < 2 and them.primary < 2
      text: Neither force has 2 primary points.
  examples:
    - name: Two assets in one turn
      given:
        holder.first-hot-marker: [nobody, attacker, attacker]
        holder.second-hot-marker: [nobody, attacker, attacker]
        turn: 8
      totals: {attacker.primary: 4, attacker.secondary: 3}

rules:
  Asset Hot: >
    The attacker rolls on [[Hot Marker]] in each End Phase, rerolling repeats.
    Once the {third = count(assets) - 1} is hot, remove the fourth.

tables:
  - name: Hot Marker
    dice: 1D6
    draw: 3
    remind: 1 to 3
    columns: [Goes hot]
    rows: {1: Marker 1, 2: Marker 2, 3: Marker 3, 4: Marker 4}
