name: Unit Design Notes
number: 8
text: >
  Two designs that are built on Northwind. No scenario in this pack uses them.
rules:
  - name: BKW-7R Black Watch
    tables:
      - name: Black Watch Specifications
        heading: Item
        columns: [Specification]
        rows:
          Mass: 85 tons
          Chassis: Norse Heavy XT2-1A
          Power plant: Strand 255
          Cruising speed: 32 kph
          Maximum speed: 54 kph
          Jump jets: Rawlings 54
          Jump capacity: 90 meters
          Armor: Valiant Lamellor with CASE
          Armament: >
            1 Imperator [[Light Gauss Rifle]], 1 Imperator Automatic [[Ultra-10 Autocannon]] and
            1 Shigunga [[Medium Range Missiles|Medium Range Missile]] 40-Rack
          Manufacturer: Cosara Weaponries
          Primary factory: Northwind
          Communications: O/P AIR500 with C3 Slave Unit
          Targeting and tracking: DLK Type Phased Array Sensor System
    rules:
      Light Gauss Rifle: >
        Treat it as a Gauss rifle (BTC:RoW, p. 116), but when a critical hit discharges its capacitor, the damage is
        only 16 points.
      Ultra-10 Autocannon: >
        The usual rules for Ultra autocannons apply.
      Medium Range Missiles: >
        MRMs attack and roll hit locations as LRMs do, with these changes:

        - They are at +1 to hit.
        - A large rack rolls twice on the Missile Hits Table (BTC:RoW, p. 38) and adds the results. An
          MRM-{30 = 2 * 15} uses the 15 column, and an MRM-{40 = 2 * 20} the 20 column.
        - They cannot fire indirectly.
        - A launcher may be single-shot (OS). It takes no other upgrade or special load: no Artemis IV FCS, Thunder,
          Swarm, Narc, torpedo or inferno.

        *Field Manual: Draconis Combine*, p. 157, has more.
  - name: Schiltron
    text: >
      A wheeled Inner Sphere vehicle of {80 = sum(schiltron_equipment.mass) + 42} tons, which includes 42 tons of pod
      space. Its Armor Factor is {179 = sum(schiltron_armor.points)}.
    tables:
      - name: Schiltron Specifications
        heading: Item
        columns: [Specification]
        rows:
          Mass: 80 tons
          Battle Value: "776"
          Power plant: 220 DAV XL Fusion
          Cruising speed: 32 kph (3 MP)
          Flank speed: 54 kph (5 MP)
          Armor: Protec 12 Ferro-Fibrous
          Armament: 42 tons of pod space
          Manufacturers: Bulldog Enterprises; Cosara Weaponries, under license
          Primary factories: Proserpina; Northwind
          Communications: Sipher CommSys 1
          Targeting and tracking: TargiTrack 717
      - name: Schiltron Equipment
        heading: Item
        columns: [Mass]
        text: Masses are in tons.
        rows:
          Internal Structure: 8
          Engine (220 XL Fusion): 7.5
          Heat Sinks (10): 0
          Control Equipment: 4
          Lift Equipment: 0
          Power Amplifier: 0
          Turret: 2
          Armor Factor (179): []
      - name: Schiltron Armor
        heading: Location
        columns: [Points]
        rows:
          Front: 46
          Right side: 34
          Left side: 34
          Back: 25
          Turret: 40
