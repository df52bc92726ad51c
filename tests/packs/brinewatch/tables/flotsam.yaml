name: Flotsam
dice: D66
columns: [Find]
rows:
  11-26: Wet rope
  31-45: A sound oar
  46-62: A keg of powder
  63-65: A sealed letter
  66: A purse of silver
