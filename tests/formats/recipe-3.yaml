format_version: 3
weights: trap
freeze: all
outlines: false
presence: {passers_by: true, framings: 2.0, passings: 0.75, herds: 0.6}
