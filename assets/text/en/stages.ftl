### The path's lands and stages. A title must fit under a node of the map.
### A stage that teaches a technique is called by technique-plain, in hints.ftl.

land-title = { $land ->
   *[meadow] Meadow
    [beach] Beach
    [forest] Forest
    [mountains] Mountains
    [clouds] Clouds
    [space] Space
    [sweets] Sweet Island
    [treasure] Treasure Island
    [farm] Farm
    [volcano] Volcano
    [zoo] Zoo
    [reef] Reef
    [garden] Night Garden
}

# $count: the empty cells of each puzzle.
stage-gaps = { $count ->
    [one] One gap
   *[other] { $count } gaps
}
stage-numerals = Numbers
stage-size = { $side ->
    [6] A bigger board
   *[9] The big board
}
stage-notes = Notes
