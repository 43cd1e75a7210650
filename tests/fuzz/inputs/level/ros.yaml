image: "a.png"
origin: [0, 0]
negate: 0
mode: scale
free_thresh: 0.6
