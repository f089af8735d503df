# Computer players, in the order that they are invited, each with its temperament in Do Not Disturb.
computers:
  Biscuit: bold
  Noodle: restless
  Pickle: strict
  Marshmallow: shy
  Parrot: copycat
  Waffles: contrary
  Custard: shy
  Domino: restless
  Pumpkin: bold
  Sergeant: strict
  Tornado: contrary
  Jellybean: copycat
  Button: shy
  Pretzel: restless
  Rhubarb: strict
  Cupcake: bold

# Offered to someone whose name can't be made out, or sounds like another.
nicknames: [Panda, Tiger, Penguin, Dolphin, Kangaroo, Flamingo, Badger, Zebra, Koala, Hedgehog,
  Falcon, Walrus, Gorilla, Leopard, Squirrel, Ostrich, Hamster, Lobster]

# For earbud play. A player's three words come one from each group, so they never sound alike.
code-words:
  - [banana, tomato, umbrella, piano, volcano, spaghetti, vanilla, gorilla, potato, mosquito]
  - [elephant, butterfly, dinosaur, hospital, strawberry, telephone, crocodile, bicycle, pineapple, octopus]
  - [rocket, window, monkey, pencil, jacket, doctor, chicken, lemon, castle, trumpet]
