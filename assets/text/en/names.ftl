app-name = Sudoku Steps
size = { $side } × { $side }
level = { $level ->
   *[easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
    [master] Master
}

# A digit inside a sentence, as a numeral or by its picture.
numeral = { $digit }
picture = { $digit ->
   *[1] the circle
    [2] the star
    [3] the triangle
    [4] the square
    [5] the heart
    [6] the moon
}

ill-posed-none = This puzzle has no solution.
ill-posed-several = This puzzle has more than one solution.
ill-posed-gave-up = The search stopped before it could tell whether this puzzle has one solution.

nickname-empty = Please type a nickname.
nickname-too-long = That nickname is too long. Use { $most } letters or fewer.
nickname-control = A nickname cannot hold tabs, line breaks or hidden control characters.
nickname-invisible = That nickname cannot be seen. Please use some letters.
nickname-accents = That nickname has too many accents on one letter.

# In lower case, the words that stand before the number of a row or a column. The board then shows its labels.
line-words = row rows column columns
date-in-words = { $day } { $month ->
   *[1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    [12] December
} { $year }
