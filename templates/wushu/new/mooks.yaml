# A kind of mooks: no Traits, no Chi and no head count. Remove a # and its space to use a line.
# To bring them into an encounter, write there: threats: [{who: {{ id }}}]
name: {{ name }}
role: mooks
hits: 1  # on every hero, every round: 2 or 3 for dangerous mooks
# rounds: 3  # how long they should last
# threat: 20  # left out, Forge suggests it for the party

# concept: Paid by the day, and overdressed
# details:  # prompts for earning dice
#   - Matching top hats
# tags: [Harbour Gang]
# background: |
#   As many lines of Markdown as you like, each indented.
# gm_notes: For the GM alone.
# reveal: true  # lets players see all but gm_notes
