### Choosing a variant, and learning it.

variant = { $variant ->
   *[classic] Classic
    [diagonal] Diagonal
    [jigsaw] Jigsaw
    [killer] Killer
    [thermo] Thermo
    [odd-even] Odd and even
}
# In the scores: a mixture of rules, or a rule that is not generated.
variant-other = Other rules
# $kind is a level, or a size-and-level.
variant-and-kind = { $variant } · { $kind }
kind-of-sudoku = Kind of Sudoku
more-kinds = More kinds
# Two short lines under a picture.
variant-gist = { $variant ->
   *[classic] Just rows, columns and boxes.
    [diagonal] Each diagonal needs every number too.
    [jigsaw] The boxes have funny shapes.
    [killer] The numbers in a cage add up to its small number.
    [thermo] Numbers get bigger along a thermometer.
    [odd-even] Odd numbers go in circles, even ones in squares.
}

## The islands of the path

path-islands = To the islands
path-mainland = Back to the mainland
path-first-finish = First finish { $land ->
   *[beach] the Beach
    [forest] the Forest
    [mountains] the Mountains
}

## Lessons. Those on diagonals and shapes can have pictures, so their words must suit both.

variant-lesson-title = { $lesson ->
   *[odd-and-even] Circles and squares
    [diagonals] The two diagonals
    [common-peers] Seen from every place
    [regions] Funny shapes
    [leftovers] Leftovers
    [thermometers] Warmer and warmer
    [thermo-bounds] Too high, too low
    [cage-sums] Adding up
    [no-repeats] No twins in a cage
    [rule-of-45] The rule of 45
    [combinations] Combinations
    [struck-combinations] Struck-out combinations
    [innies-and-outies] Innies and outies
    [cage-neighbours] A cage’s neighbours
}
variant-lesson-intro = { $lesson ->
   *[odd-and-even] A circle takes an odd number: 1, 3, 5 and so on. A square takes an even one: 2, 4, 6.
    [diagonals] Each of the two diagonals has everything once, just like a row.
    [common-peers] If a cell shares a row, column, box or diagonal with every place for something, it cannot have that itself.
    [regions] The boxes have funny shapes. Each still has everything once.
    [leftovers] Two rows hold the same things as two shapes. So what is left over from the rows matches what is left over from the shapes.
    [thermometers] Start at the round end of a thermometer. Each number is bigger than the one before.
    [thermo-bounds] Each cell of a thermometer must leave room for the numbers below it and above it.
    [cage-sums] The numbers in a cage add up to the small number in its corner.
    [no-repeats] A cage never has the same number twice, even where it bends.
    [rule-of-45] Every row, column and box has the same sum: 10, 21 or 45, by the size of the board. Take away its cages, and see what is left.
    [combinations] Only a few sets of numbers make a cage’s sum. A number that is in none of them can go.
    [struck-combinations] A number can stay in a cage only if the other cells can still make up the sum.
    [innies-and-outies] Cages that nearly fill a row, column or box leave a few cells over. Their sum is known, as if they were a cage.
    [cage-neighbours] A number that a cage needs is lost to the cells that see all its places. And a cage cannot take what a neighbour needs.
}
# $digits is like "1 or 3"; $digit, $decoy and $bound are like "3" or "the star".
dilemma-question = It could be { $digits }. { $rule ->
   *[odd-even] Look at its shape. Which is it?
    [diagonal] Look along the diagonal. Which is it?
    [region] Look around its shape. Which is it?
    [rising] Look at the thermometer. Which is it?
    [sum] Which one makes the cage’s sum?
    [no-repeats] Look in the cage. Which is it?
}
dilemma-odd = A circle takes an odd number, so it is { $digit }.
dilemma-even = A square takes an even number, so it is { $digit }.
dilemma-repeat = { $rule ->
   *[diagonal] The diagonal
    [region] This shape
    [no-repeats] The cage
} already has { $decoy }, so it is { $digit }.
dilemma-order = It must be { $way ->
   *[bigger] bigger
    [smaller] smaller
} than { $bound }, so it is { $digit }.
# $terms is like "2 + 1".
dilemma-sum = { $terms } = { $sum }, so it is { $digit }.
