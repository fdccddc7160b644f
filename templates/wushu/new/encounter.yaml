{% set off = "" if fight else "# " %}
# Change what you like, then run `forge threat {{ id }}` for the odds.
# Lines that start with # are comments: remove the # and the space after it to use one.
name: {{ name }}
# order: 1  # its place in the evening
# minutes: 40
# party: [iron-mei, Brother Bo]  # file names or names; left out, every hero
# pool_limit: {{ rules.pool_limit }}  # 3 or 4 for a quick scene, 6 to 8 for a dramatic one

# The players' handout shows these.
read_aloud: |
  What the heroes see as the scene opens.
details:  # prompts for earning dice
  - Something to swing from
  - Something that breaks
# image: ../images/scene.jpg  # from this file's folder

# Mooks and hazards. A scene needs none, and cannot have any until there are heroes.
{{ off }}threats:
{{ off }}  - name: Hired thugs
{{ off }}    rounds: 3  # how long they should last
{{ off }}    hits: 1  # on every hero, every round
#     threat: 20  # left out, Forge suggests it
#   - {name: Reinforcements, after: Hired thugs}  # a wave: lost Chi stays lost
#   - {name: The fuse, kind: hazard, deadline: 4}  # lost unless cleared by round 4

# Make one with `forge new nemesis NAME`.
# nemeses:
#   - who: madame-crane
#     versus: [iron-mei]  # left out, each hero gets a row of odds

# gm_notes: For the GM alone.
# reveal: true  # puts the handout on the players' site too
