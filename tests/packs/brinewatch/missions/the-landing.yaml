name: The Landing
number: 4
goal: >
  The smugglers run {four = count(landing_party)} hands and boats past the watch before the relief comes.
turns: 8
weather: [Onshore Wind]
sides:
  excise:
    deploy:
      - {group: Night Watch, within: 12, of: home}
      - {group: Relief, enter: west, turns: [3, 4, 5], roll: Relief Table, count: 2}
    groups:
      - name: Night Watch
        units:
          - {unit: Riding Officer, pilot: Hester Quill, nerve: 4, cost: 30}
          - {unit: Tidewaiter, count: 2, nerve: 2, cost: 10}
      - name: Relief
        units:
          - {unit: Dragoon, count: 2, nerve: 3, cost: 20}
  smugglers:
    exit: {edge: far, from_turn: 3}
    groups:
      - name: Landing Party
        units:
          - {unit: Lander, pilot: Jory Penhale, nerve: 3, cost: 30}
          - {unit: Tubman, pilot: Wenna Carne, nerve: 2, cost: 15}
          - {unit: LG-2 Lugger, type: boat, cost: 25}
          - {unit: LG-3A Lugger, type: boat, cost: 30}

scoring:
  totals: net
  fates:
    destroyed: {name: Taken}
    away: {name: Got away, only: smugglers, from_turn: 3}
  ends:
    No smuggler is left on the board: operational(smugglers) == 0
  awards:
    - {name: Each smuggler that gets away, points: +3, for_each: away(smugglers)}
    - {name: Each smuggler taken, points: -2, for_each: destroyed(smugglers)}
    - {name: Each of the Excise taken, points: +1, for_each: destroyed(excise), max: 3}
  results:
    Clean Run: {band: 9 or more, winner: smugglers}
    Narrow Escape: {band: 3 to 8, winner: smugglers}
    Stand-off: {band: -1 to 2}
    Seizure: {band: -2 or less, winner: excise}
  carries:
    name: Silver in hand
    side: smugglers
    text: Add this to the total in [[The Reckoning]].
    points: {Clean Run: 4, Narrow Escape: 2, Stand-off: 1}
  examples:
    - {given: {smugglers.away: 3, smugglers.destroyed: 1, excise.destroyed: 5}, total: 10, result: Clean Run}

tables:
  - name: Relief Table
    dice: D6
    secret: yes
    lists: turns
    columns: [Turn]
    rows: {1: 3, 2-4: 4, 5-6: 5}
