# The game as its published scripts have it: a trusting server, and delays that the article omits.
server:
  authority: trusting
client:
  release_delay: 0.1
  long_ability_delay: 0.2
abilities:
  laser_beam: {recovery: 5}
