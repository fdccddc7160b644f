# Someone to talk to. Lines that start with # are comments: remove the # and its space to use one.
name: {{ name }}
role: npc
# concept: Innkeeper who has heard everything
# portrait: ../images/portrait.jpg  # from this file's folder

# Numbers are optional. With a Level and a Skill, an NPC can oppose a hero's roll.
# level: 1
# skills:
#   Suspicion: 2

# tags: [Villagers]
# background: |
#   As many lines of Markdown as you like, each indented.
# gm_notes: For the Master alone.
# reveal: true  # lets players see all but gm_notes
