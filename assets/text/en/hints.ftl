### Hints. Each is shown after its technique's name in a strip of about 190 characters.
###
### Arguments that are the same throughout:
###   $digit, $other, $first, $second, $last, $link: one digit, "5" or "the star". No sentence starts with one.
###   $digits, $spare, $removed: several digits, joined by hint-list-and or hint-list-or as the comment says.
###   $cell, $here, $there, $from, $to: a place from hint-at-cell, preposition included ("at row 4, column 7").
###   $house, $cover, $lines, $crossing: a place from hint-in-…, preposition included ("in row 3").
###   $holds: "true" if the digit goes in the cell, "false" if it does not.
### A "note" is a digit that may still go in a cell.

technique = { $technique ->
    [last-cell] Last cell
    [hidden-single] Hidden single
    [direct-pointing] Direct pointing
    [direct-claiming] Direct claiming
    [direct-hidden-pair] Direct hidden pair
    [naked-single] Naked single
    [direct-hidden-triple] Direct hidden triple
    [pointing] Pointing
    [claiming] Claiming
    [naked-pair] Naked pair
    [x-wing] X-wing
    [hidden-pair] Hidden pair
    [naked-triple] Naked triple
    [swordfish] Swordfish
    [hidden-triple] Hidden triple
    [skyscraper] Skyscraper
    [two-string-kite] Two-string kite
    [turbot-fish] Turbot fish
    [xy-wing] XY-wing
    [empty-rectangle] Empty rectangle
    [xyz-wing] XYZ-wing
    [unique-rectangle] Unique rectangle
    [unique-loop] Unique loop
    [naked-quad] Naked quad
    [jellyfish] Jellyfish
    [hidden-quad] Hidden quad
    [three-strong-links] Three strong links
    [wxyz-wing] WXYZ-wing
    [bug] BUG
    [four-strong-links] Four strong links
    [vwxyz-wing] VWXYZ-wing
    [aligned-pair-exclusion] Aligned pair
    [x-chain] X-chain
    [xy-chain] XY-chain
    [alternating-chain] Alternating chain
    [nishio] Nishio
    [cell-forcing-chain] Cell forcing chain
    [region-forcing-chain] Region forcing chain
    [dynamic-forcing-chain] Dynamic forcing chain
    [sum-remainder] Last cell of a sum
    [parity-single] Parity single
    [squeeze] Squeeze
    [cage-combination] Cage combination
    [thermo-bounds] Thermometer bounds
    [sum-bounds] Sum bounds
    [dots] Dots and marks
    [rule-of-45] Rule of 45
    [struck-combination] Struck combination
    [innies-and-outies] Innies and outies
    [leftovers] Law of leftovers
    [lines] Lines and clones
    [common-peer] Common peer
    [needed-digit] Needed digit
    [sandwich] Sandwich sum
    [blocked-combination] Blocked combination
    [finned-x-wing] Finned X-wing
    [sashimi-x-wing] Sashimi X-wing
    [w-wing] W-wing
    [hidden-rectangle] Hidden rectangle
    [avoidable-rectangle] Avoidable rectangle
    [simple-colouring] Simple colouring
    [finned-swordfish] Finned swordfish
    [sashimi-swordfish] Sashimi swordfish
    [multi-colouring] Multi-colouring
    [finned-jellyfish] Finned jellyfish
    [sashimi-jellyfish] Sashimi jellyfish
    [sue-de-coq] Sue de Coq
    [franken-fish] Franken fish
    [als-xz] ALS-XZ
    [mutant-fish] Mutant fish
    [als-xy-wing] ALS-XY-wing
    [death-blossom] Death blossom
    [grouped-chain] Grouped chain
    [als-chain] ALS chain
    [dynamic-forcing-chain-plus] Dynamic chain plus
    [nested-forcing-chain] Nested chain
   *[trial] Trial
}
# What a child calls it, in a few short words. $usual: its name from above.
technique-plain = { $technique ->
    [last-cell] The last gap
    [hidden-single] The only place
    [naked-single] The only one that fits
    [direct-pointing] One step ahead
    [direct-claiming] One step ahead
    [direct-hidden-pair] Two saved seats
    [direct-hidden-triple] Three saved seats
    [pointing] All in a line
    [claiming] All in a box
    [naked-pair] Twins
    [hidden-pair] Twins in hiding
    [naked-triple] Three friends
    [hidden-triple] Three in hiding
    [naked-quad] Four friends
    [hidden-quad] Four in hiding
    [x-wing] Four corners
    [swordfish] A net of three
    [jellyfish] A net of four
    [skyscraper] Two towers
    [two-string-kite] Two strings
    [turbot-fish] Here or there
    [empty-rectangle] Round the corner
    [xy-wing] Either way
    [xyz-wing] Three ways
    [wxyz-wing] Big wings
    [vwxyz-wing] Giant wings
    [unique-rectangle] No swapping
    [unique-loop] No swapping
    [bug] The odd one out
    [x-chain] Stepping stones
    [xy-chain] Dominoes
    [alternating-chain] On and off
    [sum-remainder] Add it up
    [parity-single] Odd or even
    [squeeze] A tight fit
    [cage-combination] Ways to add up
    [thermo-bounds] Room to grow
    [sum-bounds] Too big, too small
    [dots] Neighbours
    [rule-of-45] One left over
    [struck-combination] No partner
    [innies-and-outies] In and out
    [leftovers] Spare pieces
    [lines] Follow the line
    [common-peer] In full view
    [needed-digit] Must be there
    [sandwich] The filling
    [blocked-combination] Leave some over
    [death-blossom] Petals
   *[other] { $usual }
}
# $technique: a name from above. $text: whole sentences.
hint-named = { $technique }: { $text }
# How a hint opens: the name from technique-plain, then the one from technique.
hint-both-names = { $plain } ({ $usual })

## Lists and places

# $first: all items but the last, with commas between them.
hint-list-and = { $first } and { $last }
hint-list-or = { $first } or { $last }
# One of $row and $column may be a list: "7 or 8".
hint-at-cell = at row { $row }, column { $column }
hint-in-row = in row { $number }
hint-in-column = in column { $number }
# $numbers: "2 and 7".
hint-in-rows = in rows { $numbers }
hint-in-columns = in columns { $numbers }
# On the large grids, boxes are counted in reading order.
hint-in-numbered-box = in box { $number }
hint-in-box = { $place ->
   *[1] in the top left box
    [2] in the top middle box
    [3] in the top right box
    [4] in the middle left box
    [5] in the centre box
    [6] in the middle right box
    [7] in the bottom left box
    [8] in the bottom middle box
    [9] in the bottom right box
}

## Added to a step on the command line, where there is no drawing. $cells: places with semicolons between them.

hint-marked = { $count ->
    [one] The marked cell is { $cells }.
   *[other] The marked cells are { $cells }.
}
hint-outcome-place = Put { $digit } { $cell }.
hint-outcome-remove = Cross out { $digit } { $cells }.

## Before any technique

hint-look-wrong = Something in the shaded box is not right. Can you find it?
hint-wrong-clash = This cannot be { $digit }. Its row, column or box has { $digit } already.
hint-wrong = This cannot be { $digit }. It breaks no rule yet, but the puzzle cannot be finished with it there.
hint-look-lost-note = Check your notes in the marked cell. The right answer is not among them.
# $digits: joined by "or".
hint-lost-note = By its row, column and box, this cell can still be { $digits }.
hint-complete = Every cell is filled. Press Check it!

## Singles

hint-look-last-cell = Only one cell is empty { $house }. What is missing?
hint-last-cell = Only { $digit } is missing { $house }, so it fills the gap.
hint-look-place = Where can { $digit } go { $house }?
# $others: how many other cells are empty there.
hint-hidden-single = Only one cell { $house } can take { $digit }. { $others ->
    [0] All the others are filled.
    [one] The other empty cell already has { $digit } in its row, column or box.
   *[other] Every other empty cell has { $digit } in its row, column or box.
}
hint-hidden-single-later = Only one cell { $house } can still take { $digit }. Earlier steps rule out the others.
hint-look-cell = What can still go in the cell { $cell }? Look along its row and column, and around its box.
hint-naked-single = The cell { $cell } can only be { $digit }. Everything else is already in its row, column or box.
# $digits: joined by "and".
hint-naked-single-later = The cell { $cell } can only be { $digit }. Earlier steps ruled out { $digits }, and everything else is already in its row, column or box.
# $other: a second place, like $house.
hint-look-direct = Where can { $digit } go { $house }? What does that leave for it { $other }?
hint-direct-single = That leaves one place for { $digit } { $house }, { $cell }.
# $digits: joined by "or".
hint-look-trial = None of the techniques I know works here, so it takes a guess. The cell { $cell } can be { $digits }.
hint-trial = This is a guess, not a deduction. I looked at the solution, which has { $digit } { $cell }.

## Patterns

hint-look-locked = Where can { $digit } go { $house }? What do those cells have in common?
hint-locked = Only the marked cells { $house } can be { $digit }. They are all { $cover }, so no other cell there can be.
# $count: 2, 3 or 4.
hint-look-naked-set = Look { $house } for { $count ->
    [2] two cells that have the same two notes and no others.
    [3] three cells that have only three different notes between them.
   *[4] four cells that have only four different notes between them.
}
# $digits: joined by "or".
hint-naked-set = { $count ->
    [2] The two marked cells can only be { $digits }. They use up both, so no other cell { $house } can be either.
    [3] The three marked cells can only be { $digits }. They use up all three, so no other cell { $house } can be any of them.
   *[4] The four marked cells can only be { $digits }. They use up all four, so no other cell { $house } can be any of them.
}
hint-look-hidden-set = Think of what is missing { $house }. { $count ->
    [2] Two of those fit only in the same two cells.
    [3] Three of those fit only in the same three cells.
   *[4] Four of those fit only in the same four cells.
}
# $digits: joined by "and".
hint-hidden-set = The only places for { $digits } { $house } are the { $count ->
    [2] two
    [3] three
   *[4] four
} marked cells. They need one each, so nothing else fits there.
hint-look-fish = Where can { $digit } go { $lines }? How do those cells line up?
hint-fish = The only places for { $digit } { $lines } lie { $crossing }. Each of those gets { $digit } in a marked cell, so no other cell { $crossing } can have it.
hint-look-strong-links = Where can { $digit } go in each shaded part? If it is not at one end, it must be at the other.
hint-strong-link-first = Suppose { $digit } does not go { $from }. Then { $house } it must go { $to }.
hint-strong-link-next = Now { $digit } cannot go { $from }, so { $house } it must go { $to }.
hint-strong-link-ends = So { $digit } goes { $from }, or else { $to }. A cell that shares a row, column or box with both places cannot be { $digit }.
hint-strong-link-returns = That is the opposite of what we supposed. So { $digit } goes { $from }, and no other cell that shares a row, column or box with that place can have it.

## Wings

# $digits: joined by "or".
hint-look-around = The cell { $cell } can be { $digits }. What would each do to the cells around it?
# $count: the notes of the first cell.
hint-wing = If the cell { $cell } is { $first }, the one { $here } must be { $digit }. If it is { $second }, the one { $there } must be { $digit }.{ $count ->
    [3] {" "}Otherwise it is { $digit } itself.
   *[2] {""}
}
# $digits: joined by "and".
hint-set-wing = The cell { $cell } is { $digit } or { $link }. If it is { $link }, the marked cells { $house } cannot be, and must take { $digits } between them.
hint-wing-end = In every case, one of the marked cells is { $digit }. A cell that shares a row, column or box with every marked { $digit } cannot be.
# $count: 4 or 5. $digits: joined by "or".
hint-closed-wing = The { $count ->
    [5] five
   *[4] four
} marked cells can only be { $digits }, and no two of them can be the same. So each of those is used exactly once.
# $digits: joined by "and".
hint-closed-wing-end = That rules out { $digits } in any cell that shares a row, column or box with all the marked cells that have the same note.
# $digits: joined by "and".
hint-aligned-pair = Suppose { $digit } goes { $cell }. Then the { $count ->
    [one] marked cell
   *[other] marked cells
} must be { $digits }.
# $other: a place, like $cell.
hint-aligned-pair-end = That would leave nothing for the cell { $other }. So { $digit } cannot go { $cell }.

## Patterns that would allow two solutions

# $digits: two, joined by "and".
hint-look-ring = What would happen if the marked cells held nothing but { $digits }?
hint-ring = If the marked cells held only { $digits }, those could swap, giving two solutions. The puzzle has just one, so one of these cells takes something else.
hint-look-grave = Nearly every empty cell has exactly two notes. Find the ones that have more.
# $digits: joined by "or". $count: the marked cells.
hint-grave = { $count ->
    [one] The marked cell needs its spare note ({ $digits }).
   *[other] A marked cell needs its spare note ({ $digits }).
} Otherwise every cell has two notes, each twice in its row, column and box, and such a grid never has just one solution.
# $spare and $removed: joined by "or".
hint-escape-cell = Only the cell { $cell } can prevent that, so it cannot be { $removed }.
hint-escape-digit = So one of the marked cells is { $digit }. A cell that shares a row, column or box with every marked { $digit } cannot be.
hint-escape-tied = So one of the two marked cells { $house } is { $spare }. The other must be { $digit }, which has no other place there. Neither can be { $removed }.
hint-escape-diagonal = Only marked cells can be { $digit } { $lines }. If one corner with spare notes were { $digit }, the opposite one would be too, and no spare note would be used. So neither is.
# $digits: joined by "or". $count: the other cells that take part.
hint-escape-naked = So a marked cell { $house } is { $spare }. { $count ->
    [one] One more cell there can only be { $digits }.
   *[other] Another { $count } cells there can only be { $digits }.
} Together they use those up, so the remaining cells there cannot have them.
hint-escape-hidden = So at most one marked cell { $house } is { $digits }. { $count ->
    [one] Only one other cell there can take what is left, so it can be nothing else.
   *[other] Only { $count } other cells there can take what is left, so they can be nothing else.
}

## Chains

hint-look-chain = { $holds ->
   *[true] What would follow if { $digit } went { $cell }?
    [false] What would follow if { $digit } did not go { $cell }?
}
hint-suppose = { $holds ->
   *[true] Suppose { $digit } goes { $cell }.
    [false] Suppose { $digit } does not go { $cell }.
}
hint-forced-digit = That leaves only { $digit } for the cell { $cell }.
hint-forced-place = The only place left for { $digit } { $house } is { $cell }.
hint-chain-returns = That is the opposite of what we supposed. So { $digit } must go { $cell }.
hint-clash-in-cell = But now the cell { $cell } would have to be both { $digit } and { $other }.
hint-clash-in-house = But now { $digit } would stand twice { $house }: { $cell } and { $there }.
hint-supposed-wrongly = { $holds ->
    [false] That cannot be, so { $digit } cannot go { $cell }.
   *[true] That cannot be, so { $digit } must go { $cell }.
}
# $digits: joined by "or".
hint-look-cases-cell = The cell { $cell } must be { $digits }. Follow each case, and see what they agree on.
hint-look-cases-house = There are { $count } places for { $digit } { $house }. Follow each case, and see what they agree on.
hint-look-cases-candidate = Either { $digit } goes { $cell } or it does not. Follow both cases, and see what they agree on.
hint-suppose-case = Case { $case } of { $count }. { $holds ->
   *[true] Suppose { $digit } goes { $cell }.
    [false] Suppose { $digit } does not go { $cell }.
}
