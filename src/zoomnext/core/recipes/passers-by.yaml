# The bundled trap: trap-1, fine-tuned for people, vehicles and herds. Train it with --as bursts.
extends: trap
weights: trap-1
presence:
  passers_by: true
  retakes: 0.6
  visits: 0.35
  photos: 0.15
  backdrops: 0.2
  framings: 2
  passings: 0.75
  herds: 0.6
