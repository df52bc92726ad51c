# Any MkDocs or Material setting may go here. missiondeck adds the pages and the menu.
site_name: BattleTech Missions
site_description: Five mission packs, checked and ready to play. Pick one, roll the dice and keep the score.
# Where the site is published. With it set, cards carry a QR code for their page.
site_url: !ENV [SITE_URL, ""]
copyright: >
  An unofficial fan site. BattleTech, BattleMech, 'Mech and MechWarrior are trademarks of The Topps Company, Inc.

theme:
  name: material
