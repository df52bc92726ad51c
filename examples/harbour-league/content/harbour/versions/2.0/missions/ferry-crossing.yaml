name: Ferry Crossing
number: 2
goal: >
  Get your crew over the channel before the other side does.
sides:
  wardens:
    groups:
      - name: Ferry Guard
        units:
          - {unit: Pilot Boat, pilot: Skipper, grit: 4}
          - {unit: Dockhand, count: 4, grit: 1}
scoring:
  facts:
    across: {ask: Units on the far bank, number: 0 to 5, each: side}
  awards:
    - {name: Each unit across, points: 2, for_each: us.across}
rules:
  The Current: >
    At the end of each turn, every unit in the water drifts 2" to the south.
