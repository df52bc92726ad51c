name: Recon Raid
number: 5
goal: >
  The attacker must scan enough of the {10 = count(markers)} caches, and get a unit out with the news.
story: >
  Somewhere in the caches are supplies, people or secrets worth the risk, and the defenders are already shooting.
board:
  markers:
    - name: Caches
      count: 10
      placed_by: [defender, attacker]
      part: own half
      side: defender
      at_least: 3
      of: any edge
      spacing: 3
      text: Use buildings if you both agree.
sides:
  attacker:
    deploy: {within: 3, of: home}
  defender:
    deploy:
      - {name: At home, within: 3, of: home, spacing: 6}
      - {name: Or by a cache, within: 1, of: Caches, spacing: 6}
setup:
  Order: Deploy in standard initiative order.

scoring:
  facts:
    scans: {ask: Roll for each cache scanned, dice: 1D6, at_most: 10, side: attacker}
    withdrawn: {ask: Has an attacking unit withdrawn?, side: attacker}
    stopped: {ask: Has the attacker lost every chance to win?, only_if: not raided}
  values:
    raided: attacker.total >= 5 and withdrawn
  ends:
    The attacker wins: raided
    The attacker can no longer win: stopped
  awards:
    - {name: "Each scan, on a roll of 1 to 5", side: attacker, points: 1, for_each: count(scans < 6)}
    - {name: "Each scan, on a roll of 6", side: attacker, points: 2, for_each: count(scans == 6)}
  results:
    Attacker Victory:
      when: raided
      winner: attacker
      text: At the end of a turn, the attacker has 5 points and has withdrawn a unit.
    Defender Victory: {otherwise: yes, winner: defender, text: The attacker is prevented from doing so.}
  examples:
    - name: Two sixes make five points
      given: {scans: [6, 6, 3], withdrawn: yes}
      totals: {attacker: 5}
      winner: attacker
    - name: Nobody gets out with the data
      given: {scans: [1, 6, 4, 2], stopped: yes}
      totals: {attacker: 5}
      winner: defender

rules:
  Scan Limit: Only one cache may be scanned each turn. Roll 1D6 for each that is.
uses: [Scanning]
