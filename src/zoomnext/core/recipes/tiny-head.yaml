# Fits tiny's presence head and confidence to new outlines, given as --weights. Use --as bursts.
extends: tiny
weights: tiny
adapter_rank: 0
outlines: false
