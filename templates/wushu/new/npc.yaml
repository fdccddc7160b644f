# Someone to talk to. Lines that start with # are comments: remove the # and its space to use one.
name: {{ name }}
role: npc
# concept: Ferryman who has heard everything
# portrait: ../images/portrait.jpg  # from this file's folder

# Traits are optional. With them, an NPC can join an encounter's `party`.
# traits:
#   Boat Hook: 4
# combat: Boat Hook

# tags: [River Folk]
# background: |
#   As many lines of Markdown as you like, each indented.
# gm_notes: For the GM alone.
# reveal: true  # lets players see all but gm_notes
