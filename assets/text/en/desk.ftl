### The tools for strong players: marking, asking, sharing and setting.

## Puzzles made to order

order-not-classic = No classic puzzle is made to need { $technique }.
order-never-needed = At this size an easier step always does the work of { $technique }.
order-no-such-rating = No puzzle can have all that was asked for: the rating does not go with the size, level or technique.
order-out-of-time = No such puzzle was found in { $seconds } seconds. Ask for less, or try again.
symmetry = { $symmetry ->
    [none] No symmetry
    [quarter-turn] Quarter turn
    [mirror] Left and right
    [flip] Top and bottom
    [diagonal] Falling diagonal
    [anti-diagonal] Rising diagonal
    [full] Full symmetry
   *[rotational] Half turn
}
booklet-label = { $number } · { $level } · { $rating }
