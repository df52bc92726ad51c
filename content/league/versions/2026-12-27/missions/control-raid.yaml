name: Control Raid
number: 8
goal: >
  Scan more of the {11 = count(markers)} data caches than the enemy does.
story: >
  Both sides want what the caches hold, and neither has the bandwidth to send it all at once.
board:
  markers:
    - {name: First cache, placed_by: defender, within: 2, of: centre}
    - name: Rear caches
      count: 4
      placed_by: [attacker, defender]
      at_least: 3
      within: 4
      of: far
      and: {at_least: 3, within: 15, of: side edges}
      spacing: 4
    - name: Flank caches
      count: 4
      placed_by: [attacker, defender]
      part: far half
      at_least: 4
      of: far
      and: {at_least: 3, within: 10, of: side edges}
      spacing: 4
    - name: Middle caches
      count: 2
      placed_by: [attacker, defender]
      part: far half
      at_least: 4
      of: far
      and: {more_than: 10, of: side edges}
      spacing: 4
setup:
  Caches: >
    After the first, each player places {5 = (count(markers) - count(first_cache)) / 2}: left and right rear, left
    and right flank, and middle. Use level 2 buildings if you both agree.
  Order: Deploy in standard initiative order.

scoring:
  facts:
    scans: {ask: Caches scanned, number: 0 to 2, each: [side, turn]}
    beaten: {ask: "Is every unit destroyed or in forced withdrawal?", each: side}
  always:
    There are only 11 caches to scan: total(sum(scans)) <= 11
  ends:
    Every cache is scanned: total(sum(scans)) == 11
    A force is destroyed or in forced withdrawal: us.beaten
    Time runs out: out_of_time
  awards:
    - {name: Each cache you scan, points: 1, for_each: us.scans, text: Count them each turn.}
  results:
    Victory: {when: us.total > them.total, winner: us, text: The side with more points wins.}
  examples:
    - name: The last cache decides it
      given: {scans.attacker: [0, 1, 2, 2, 1], scans.defender: [0, 2, 2, 1, 0]}
      totals: {attacker: 6, defender: 5}
      winner: attacker

rules:
  Scan Limit: Each turn, a unit may scan one cache and a player two. A cache can be scanned only once.
uses: [Scanning]
