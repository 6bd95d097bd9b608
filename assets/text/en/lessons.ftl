### Lessons. $lesson is the lesson's fixed name. $style is "numbers" or "pictures"; only the first three lessons,
### on the small grids, can have pictures. The names of techniques should match hints.ftl.

lesson-title = { $lesson ->
   *[rules] The rules
    [notes] Notes
    [hidden-singles] Hidden singles
    [naked-singles] Naked singles
    [looking-ahead] Looking ahead
    [locked-digits] Pointing and claiming
    [naked-sets] Naked pairs and triples
    [fish] X-wing and swordfish
    [hidden-sets] Hidden pairs and triples
    [strong-links] Skyscrapers and kites
    [wings] XY-wing and XYZ-wing
    [unique-rectangles] Unique rectangles
    [large-wings] Larger wings
    [bug] BUG
    [chains] Chains
    [forcing-chains] Forcing chains
}

lesson-intro = { $lesson ->
   *[rules] { $style ->
       *[numbers] Every row, every column and every box needs each number once. When only one cell is empty, you know what goes there.
        [pictures] Every row, every column and every box needs each picture once. When only one cell is empty, you know what goes there.
    }
    [notes] { $style ->
       *[numbers] Notes are small numbers that remind you what could go in a cell. Leave out whatever its row, column or box already has.
        [pictures] Notes are small pictures that remind you what could go in a cell. Leave out whatever its row, column or box already has.
    }
    [hidden-singles] { $style ->
       *[numbers] Pick a number that a box, row or column still needs. Cross out the cells where it cannot go. If one cell is left, it goes there.
        [pictures] Pick a picture that a box, row or column still needs. Cross out the cells where it cannot go. If one cell is left, it goes there.
    }
    [naked-singles] Pick an empty cell. Look at its row, its column and its box. If they have every number but one, that one goes in the cell.
    [looking-ahead] Sometimes you know roughly where a number goes: in one line of a box, or sharing two cells with another number. That can be enough to leave a single place somewhere else.
    [locked-digits] If a number's places in a box all lie in one line, it cannot go anywhere else in that line. If its places in a line all lie in one box, it cannot go anywhere else in that box.
    [naked-sets] Two cells of a row, column or box with the same two notes use up both numbers. The other cells there lose them. So it is with three cells and three numbers, or four and four.
    [fish] If a number fits only in the same two columns in two rows, those rows use it up for both columns. Rows and columns can swap roles. Three lines make a swordfish, four a jellyfish.
    [hidden-sets] If two numbers fit only in the same two cells of a row, column or box, they fill those cells. Every other note there can go. So it is with three numbers and three cells, or four and four.
    [strong-links] A number with two places in a row, column or box must be in one: that is a strong link. If one end of a link rules out one end of another, the number is at one of the far ends.
    [wings] Start from a cell with two or three notes. If each of them puts the same number in one of a few cells, a cell that shares a row, column or box with all of those cannot have it.
    [unique-rectangles] Take four cells in two rows, two columns and two boxes. If they held only two numbers, those could swap. A puzzle has one solution, so something else must go in one of the four.
    [large-wings] Three cells of a row, column or box with four notes between them have just one to spare. A nearby cell with two of those notes can take it away. Aligned pairs are a rare cousin.
    [bug] BUG stands for bivalue universal grave: two notes in every cell, each twice in its row, column and box. That never has just one solution, so a note that spoils the pattern must be right.
    [chains] Suppose a note is wrong, and follow what that forces, link by link. If another note must then be right, one of the two is right. Whatever both of them rule out can go.
    [forcing-chains] Follow every note of a cell, or every place for a number: what all the cases agree on is true. Or follow one note until it breaks the rules, which proves it wrong.
}

# $action: "place" if the worked answer fills a cell, "remove" if it crosses out notes.
lesson-task = { $lesson ->
    [rules] Find a row, column or box with only one empty cell, and fill it in.
    [notes] Write a note for everything that could still go in the marked cell.
    [hidden-singles] { $style ->
       *[numbers] Find a number that has only one place in a box, row or column, and put it there.
        [pictures] Find a picture that has only one place in a box, row or column, and put it there.
    }
    [naked-singles] Find a cell where only one number fits, and fill it in.
    [looking-ahead] Find a number that you can place by looking one step ahead, and put it in.
    [locked-digits] Find a number that is locked into one line of one box. Cross out the notes that this rules out.
    [naked-sets] Find a naked pair, triple or quad. Cross out its numbers in the other cells of its row, column or box.
    [fish] Find an X-wing, a swordfish or a jellyfish. Cross out the notes that it rules out.
    [hidden-sets] Find a hidden pair, triple or quad. Cross out the other notes in its cells.
    [strong-links] Find strong links on one number that join end to end. Cross out the notes that both far ends rule out.
    [wings] Find an XY-wing or an XYZ-wing. Cross out the notes that it rules out.
    [unique-rectangles] Find a rectangle or loop of cells that could end up with two numbers that swap. Cross out the notes that would allow it.
    [large-wings] Find a wing of four or five cells. Cross out the notes that it rules out.
    [bug] Find the cells with more than two notes. Cross out the notes that would leave two in every cell.
   *[chains] { $action ->
       *[remove] Find a chain, and cross out the notes that it rules out.
        [place] Find a chain that proves a number, and put that number in.
    }
}

lesson-notes-look = Look along the marked cell's row and column, and around its box. What is there already?
# $taken and $left: lists such as "1, 2 and 5" or "the star and the moon".
lesson-notes-why = Its row, column and box already have { $taken }. That leaves { $left }, so those are its notes.

## The first game, and the lesson on the rules. Each sentence has about three seconds.

rule = { $style ->
   *[numbers] { $house ->
       *[row] Every row has each number once.
        [column] Every column has each number once.
        [box] Every box has each number once.
    }
    [pictures] { $house ->
       *[row] Every row has each picture once.
        [column] Every column has each picture once.
        [box] Every box has each picture once.
    }
}
# $digit is like "3" or "the star".
demo-move = Press the empty cell, then { $digit }.
demo-your-turn = Now you! Start with this empty cell.
