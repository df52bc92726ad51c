name: The Reckoning
number: 5
goal: >
  Those who came through [[The Landing]] must burn {both = count(ledgers)} ledgers in the customs house.
board:
  markers:
    - {name: Ledgers, count: 2, placed_by: excise, part: north half, spacing: 6}
sides:
  excise:
    groups:
      - name: Customs House
        units:
          - {unit: Collector, pilot: Hester Quill, nerve: 5, cost: 40}
          - {unit: Clerk, count: 3, nerve: 1, cost: 5}
  smugglers:
    groups:
      - name: Old Hands
        survivors_of: The Landing
        units:
          - {unit: Lander, pilot: Jory Penhale, nerve: 4, cost: 30}
          - {unit: Lookout, pilot: Wenna Carne, nerve: 2, cost: 20}
      - name: New Hands
        units:
          - {unit: Tubman, count: 3, nerve: 2, cost: 15}

scoring:
  totals: net
  facts:
    landing: {ask: How did The Landing end?, result_of: The Landing, at_start: yes}
    burnt: {ask: Ledgers burnt, number: 0 to 2}
  awards:
    - {name: Silver in hand, points: carried(landing)}
    - {name: Each ledger burnt, points: +5, for_each: burnt}
    - {name: Each smuggler taken, points: -2, for_each: destroyed(smugglers), max: 8}
  results:
    Free Traders: {band: 6 or more, winner: smugglers}
    Uneasy Peace: {band: 1 to 5}
    The Assizes: {band: 0 or less, winner: excise}
  examples:
    - {given: {landing: Clean Run, burnt: 1, smugglers.destroyed: 1}, total: 7, result: Free Traders}
