# Change what you like, then run `forge check`. Lines that start with # are comments:
# remove the # and the space after it to use one.
# To bring this foe into an encounter, write there: foes: [{who: {{ id }}, count: 2}]
name: {{ name }}
role: foe
# concept: Bandit with a grudge against bridges
# portrait: ../images/portrait.jpg  # from this file's folder

# These numbers are examples. Forge takes yours as you state them.
level: 1  # added to every roll
health: 6  # knocked out at 0
energy: 0  # spent on Ki Surges
attributes:
  Initiative: 1

# Points are dice: 2 Points at Level 1 is 2d6+1, keeping the highest die.
skills:
  Spear: {points: 2, traits: [Long Reach]}
  Evasion: 1
attack: Spear  # the Skills used in a fight
defense: Evasion
# equipment: [A stolen helmet]

# tags: [Bandits]
# background: |
#   As many lines of Markdown as you like, each indented.
# gm_notes: For the Master alone.
# reveal: true  # lets players see all but gm_notes
