## The rules of variants

rule-name = { $kind ->
   *[cage] Cage
    [jigsaw] Jigsaw box
    [diagonal] Diagonal
    [extra-region] Extra region
    [disjoint-groups] Disjoint groups
    [anti-knight] Anti-knight
    [anti-king] Anti-king
    [thermometer] Thermometer
    [arrow] Arrow
    [odd] Odd
    [even] Even
    [difference] White dot
    [ratio] Black dot
    [xv] X or V
    [negative-xv] Every X and V given
    [negative-ratio] Every black dot given
    [nonconsecutive] Non-consecutive
    [little-killer] Little killer
    [sandwich] Sandwich
    [whisper] Whisper line
    [renban] Renban line
    [palindrome] Palindrome
    [between] Between line
    [region-sum] Region sum line
    [quadruple] Quadruple
    [clone] Clone
    [maximum] Maximum
    [minimum] Minimum
}
# $last is the highest number of the grid. $gap is a number. Lines are named by their form, since paper has no colour.
rule-says = { $kind ->
   *[cage] The numbers in a dashed cage add up to its small number. No number repeats in a cage.
    [jigsaw] The boxes have shapes of their own. Follow the thick lines.
    [diagonal] Nothing repeats along a line from corner to corner.
    [extra-region] Nothing repeats in a shaded region.
    [disjoint-groups] Cells at the same place in their boxes all differ.
    [anti-knight] Cells a chess knight’s move apart are never the same.
    [anti-king] Cells that touch, even at a corner, are never the same.
    [thermometer] Along a thermometer, the numbers get bigger from the round end.
    [arrow] The numbers along an arrow add up to the number in its circle.
    [odd] A grey circle holds an odd number, such as 1 or 3.
    [even] A grey square holds an even number, such as 2 or 4.
    [difference] The numbers on each side of a white dot differ by 1.
    [ratio] At a black dot, one number is double the other.
    [xv] The numbers on each side of an X add up to 10, and of a V to 5.
    [negative-xv] Neighbours with no X or V between them never add up to 10 or 5.
    [negative-ratio] Of neighbours with no dot between them, neither is double the other.
    [nonconsecutive] Neighbours with no dot between them never differ by 1.
    [little-killer] A number outside with an arrow is the sum of that diagonal. Numbers may repeat on it.
    [sandwich] A number outside a row or a column is the sum of the numbers between its 1 and its { $last }.
    [whisper] Neighbours on a wavy whisper line differ by { $gap } or more.
    [renban] A plain renban line holds numbers that follow on, such as 2, 3, 4, in any order.
    [palindrome] A line of beads is a palindrome: it reads the same from both ends.
    [between] The numbers on a line with two circles lie between the numbers in the circles.
    [region-sum] Box borders cut a thick dashed line into parts that all have the same sum.
    [quadruple] The numbers in a circle on a corner all go in the four cells around it.
    [clone] Shaded cells with the same letter are clones: both shapes are filled in the same way.
    [maximum] A cell with signs that point out is bigger than the neighbours that they point at.
    [minimum] A cell with signs that point in is smaller than the neighbours on those sides.
}
# Each follows the sentence of its rule, where the puzzle needs it.
rule-cage-bare = A cage without a number may have any sum.
rule-arrow-long = A long circle holds one number, read across or down.
rule-difference-other = If the dot shows a number, they differ by that.
rule-ratio-other = If the dot shows a number, it is that many times the other.
# In place of the whisper’s sentence, where the lines differ.
rule-whisper-other = Neighbours on a wavy whisper line differ by at least the number on it.
rule-letters = A counts as 10, B as 11, and so on.
rule-classic = Nothing repeats in a row, a column or a box.
rule-author = By { $author }
rule-prose = In the setter’s words: { $prose }
command-rules = Rules of this puzzle
rules-short = Rules

## Below the board

# $digit is a numeral, or a picture with its article.
clash-repeat = { $place ->
   *[row] This row has { $digit } more than once.
    [column] This column has { $digit } more than once.
    [box] This box has { $digit } more than once.
    [cage] This cage has { $digit } more than once. No number repeats in a cage.
}
clash-sum = This cage must add up to { $sum }. With these numbers it cannot.
# $rule is the rule’s sentence.
clash-rule = This breaks a rule: { $rule }
# $ways is a list such as “1+4, 2+3”.
cage-ways = Ways to make { $sum }: { $ways }.
cage-more-ways = { $ways } and { $count } more
cage-no-way = No way is left to make { $sum } in this cage.

## What is drawn on a cell, for a screen reader. $rule is its name with any number, and $cells a list of places

cell-place = row { $row } column { $column }
cell-rule-on = { $rule }: { $cells }
cell-arrow = Arrow with its circle on { $bulb }, along { $cells }
cell-thermometer = Thermometer, from its round end: { $cells }
cell-sandwich-row = Sandwich { $sum } in this row
cell-sandwich-column = Sandwich { $sum } in this column
rule-falling = Falling diagonal
rule-rising = Rising diagonal

## Setting rules in the editor

command-set-rules = Variant rules
setter-choose = Choose a rule to draw, or switch on one for the whole grid.
setter-digits = Back to the numbers
setter-list = All rules
setter-add = Add
setter-remove = Remove
setter-keys = Click or Space picks a cell. Enter adds, Delete removes.
setter-how = { $kind ->
   *[cells] Pick the cells.
    [cage] Pick the cage’s cells, and give its sum if it has one.
    [jigsaw] Pick the { $side } cells of one box. Other boxes make way for it.
    [line] Pick the line’s cells in order.
    [thermometer] Pick the cells in order, from the round end.
    [arrow] Pick the circle, and then the cells to the tip.
    [dot] Pick two cells that share a side.
    [xv] Pick two cells that share a side, and give 10 for X or 5 for V.
    [little-killer] Pick a cell at the edge and the next on its diagonal, and give the sum.
    [sandwich] Pick two cells of the row or the column, and give the sum.
    [quadruple] Pick the four cells around a corner, and give up to four numbers.
    [clone] Pick one shape’s cells, and then the other’s in the same order.
}
setter-number = { $role ->
   *[sum] Sum
    [difference] Difference
    [times] Times
    [bulb] Cells in the circle
    [digits] Numbers
}
