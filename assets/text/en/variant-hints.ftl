### Hints for variants. The arguments are those of hints.ftl, and:
###   $ways: places from hint-way, joined by hint-list-or.
###   $sets: combinations such as "1+8, 2+7".
###   $rule: a name from rule-name.

## Places

hint-in-shaped-box = in the box { $cell }
# $numbers: "1, 2 and 4", counted in reading order.
hint-in-boxes = in boxes { $numbers }
hint-on-diagonal = { $number ->
   *[1] on the falling diagonal
    [2] on the rising diagonal
}
hint-in-group = at place { $number } of the boxes
hint-in-extra-region = in the extra region { $cell }
# Where a number cannot repeat.
hint-way = { $way ->
   *[row] in the same row
    [column] in the same column
    [box] in the same box
    [diagonal] on the same diagonal
    [extra-region] in the same extra region
    [disjoint-groups] at the same place in another box
    [cage] in the same cage
    [renban] on the same renban line
    [anti-knight] a knight’s move away
    [anti-king] a king’s move away
}
hint-sight = Here a number also cannot repeat { $ways }. That counts like a shared row, column or box.

## Before any technique

hint-wrong-rule = This cannot be { $digit }. It breaks a rule: { $rule }.
hint-lost-note-ruled = By the rules, this cell can still be { $digits }.

## Singles. A hint joins several of these sentences.

hint-only-place = Only one cell { $house } is free for { $digit }.
hint-mark-bars = { $kind ->
   *[odd] It cannot go on an odd mark.
    [even] It cannot go on an even mark.
}
hint-rest-see = The rest already have { $digit } { $ways }.
hint-look-cell-ruled = What can still go in the cell { $cell }? Remember this puzzle’s own rule.
hint-only-digit = The cell { $cell } can only be { $digits }.
hint-ruled-out-earlier = Earlier steps ruled out { $digits }.
hint-rest-stand = The rest are already { $ways }.
hint-parity = { $kind ->
   *[odd] The cell { $cell } must be odd.
    [even] The cell { $cell } must be even.
}
hint-look-parity = Which such number is missing { $house }?
hint-parity-single = { $kind ->
   *[odd] The only odd number missing { $house } is { $digit }, so it goes here.
    [even] The only even number missing { $house } is { $digit }, so it goes here.
}
hint-look-remainder = What is missing?
# $sum: "1 + 2 + 4 = 7".
hint-remainder = The empty cell must be { $digit }, because { $sum }.
hint-look-squeeze = What fits at the question mark?
hint-squeeze = That leaves room only for { $digits } { $cell }.
hint-squeeze-end = Of those, only { $digit } is still free there.

## What a rule asks of the marked cells. $cell is where it begins, $number is its sum, gap or factor.

hint-clue = { $kind ->
   *[cage] The cage { $cell } adds up to { $number }, with no repeat.
    [thermometer] The numbers grow along the thermometer from its bulb { $cell }.
    [arrow] The numbers along the arrow add up to its bulb { $cell }.
    [difference] The numbers at this white dot differ by { $number }.
    [ratio] At this black dot, one number is { $number } times the other.
    [xv] The two numbers at this X or V add up to { $number }.
    [negative-xv] With no X or V between them, neighbours add up to neither 10 nor 5.
    [negative-ratio] With no dot between them, no number is twice its neighbour.
    [nonconsecutive] With no dot between them, neighbours are never just 1 apart.
    [little-killer] The little killer’s diagonal that starts { $cell } adds up to { $number }.
    [sandwich] In this sandwich, the numbers between 1 and the highest add up to { $number }.
    [whisper] Neighbours on the whisper line differ by { $number } or more.
    [renban] The renban line holds a run of numbers, in any order.
    [palindrome] The palindrome reads the same both ways, so these two cells match.
    [between] The numbers on the between line lie between those at its ends.
    [region-sum] The region sum line has the same sum in each box.
    [quadruple] The four cells round the quadruple must include { $number }.
    [clone] These two cells are at the same place in their clones, so they match.
    [maximum] The maximum { $cell } is greater than its neighbour.
    [minimum] The minimum { $cell } is less than its neighbour.
}
hint-in-cage = in the cage { $cell }
hint-no-repeat = Each cell { $house } needs a number of its own.

## Notes that a rule strikes out

hint-look-clue = What does that rule out?
# $count: the empty cells.
hint-combinations = The { $count } empty cells must make { $total }, which takes { $sets }.
hint-many-combinations = Think of the ways for its { $count } empty cells to make { $total }.
hint-in-no-combination = There is no room for { $digits }.
hint-fitting-sets = The notes leave only { $sets } for the empty cells.
hint-cannot-make = With { $digit } { $cell }, the other empty cells could not make { $total }.
hint-cannot-fill = With { $digit } { $cell }, no choice of notes in the other marked cells would fit.
hint-likewise = The other crossed-out notes fail likewise.
hint-needs-room = Each cell must leave room for those before and after it.
hint-so-only = So the cell { $cell } can only be { $digits }.
hint-other-side = The other side of the sum comes to at least { $least } and at most { $most }.
hint-other-cells = Without the cell { $cell }, its side makes at least { $least } and at most { $most }.
hint-filling = That takes at least { $least } and at most { $most } cells between them.
hint-blocked-by-cell = With { $sets }, nothing would be left for the cell { $cell }.
hint-blocked-by-cage = With { $sets }, the cage { $cell } could not make its sum.
hint-blocked-by-digit = With { $sets }, there would be no place for { $digit } { $house }.
hint-blocked-end = The other combinations have no room for { $digits }.
hint-look-needed = Which number must be there?
hint-needed = The marked cells cannot be filled without { $digit }.
hint-common-peer = The marked cells are the only places for { $digit } { $house }.

## The rule of 45, and leftovers

hint-house-total = All the numbers { $house } add up to { $total }.
hint-look-balance = Compare that with the sums there.
hint-innies = The sums and numbers that we know there come to { $known }. That leaves { $total } for what is marked.
hint-outies = With the marked part that sticks out, the sums and numbers that we know come to { $known }. So that part makes { $total }.
hint-balance = Set the sums and numbers that we know against that. Then what is marked makes { $total }.
hint-difference-first = Set the sums and numbers that we know against that, and two parts are left. The first is marked.
hint-difference-second = { $total ->
    [0] The second part, marked now, has the same sum.
   *[other] The second part, marked now, makes { $total } less.
}
# $lines and $house: places.
hint-same-numbers = The same numbers stand { $lines } as { $house }.
hint-look-leftovers = Which cells are left over?
hint-leftovers-first = Leave out the cells that they share. The marked part is left { $lines }.
hint-leftovers-second = The part that sticks out, marked now, must hold the same numbers.
hint-leftovers-end = One part cannot have { $digits }, so neither can the other.

## Chains

# $cells: places with semicolons between them.
hint-so-not = So { $digit } cannot go { $cells }.
hint-suppose-too = Within that, suppose { $digit } goes { $cell } too.
hint-no-digit-left = But now nothing is left for the cell { $cell }.
hint-no-place-left = But now there is no place for { $digit } { $house }.
hint-cannot-be-met = But with the notes that are left, that cannot be done.
