# The bundled trap: trap-1, fine-tuned for people, vehicles and herds. Train it with --as bursts.
extends: trap
weights: trap-1
presence:
  steps: 1800
  passers_by: true
  retakes: 0.6
  visits: 0.7
  photos: 0.15
  backdrops: 1  # with fewer, it takes more dead leaves for animals
  framings: 2
  passings: 0.75
  herds: 0.6
