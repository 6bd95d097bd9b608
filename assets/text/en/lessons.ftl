### Lessons. $lesson is the lesson's fixed name. $style is "numbers" or "pictures"; the first six lessons
### can have either, so their words must suit both. The names of techniques should match hints.ftl.

lesson-title = { $lesson ->
   *[rules] The rules
    [notes] Notes
    [hidden-singles] The only place
    [naked-singles] The only one that fits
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
    [finned-fish] Fish with fins
    [w-wings] W-wing
    [more-rectangles] More rectangles
    [colouring] Colouring
    [sue-de-coq] Sue de Coq
    [odd-fish] Franken and mutant fish
    [almost-locked-sets] Almost locked sets
    [grouped-chains] Grouped chains
}

lesson-intro = { $lesson ->
   *[rules] { $style ->
       *[numbers] Every row, every column and every box needs each number once.
        [pictures] Every row, every column and every box needs each picture once.
    }
    [notes] Notes remind you what could still go in a cell.
    [hidden-singles] If something has only one place left in a row, column or box, it goes there.
    [naked-singles] If only one thing still fits in a cell, it goes there.
    [looking-ahead] Knowing roughly where something goes can leave it just one place somewhere else.
    [locked-digits] If something must go where a line crosses a box, it can go nowhere else in either.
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
    [finned-fish] A fish may have extra places in one box: its fins. Either a fin is right, or the fish is. A note that both cases rule out can go.
    [w-wings] Two cells have the same two notes. If both took one of them, some row, column or box would have no place left for it. So one of the cells takes the other.
    [more-rectangles] A rectangle whose two numbers could swap may hide behind other notes, or in cells that you have filled yourself. Only a given makes it safe.
    [colouring] Where a number has two places in a row, column or box, give them different colours, and go on from there. One colour is right throughout, and the other wrong.
    [sue-de-coq] Where a line crosses a box, some cells have notes to spare. If other cells of the line and of the box need exactly those, every number is used up.
    [odd-fish] A fish needs no parallel lines. If a number's places in some rows, columns or boxes all lie in as many others, they use it up there.
    [almost-locked-sets] Cells of a row, column or box with just one note to spare are almost locked. If they lose one number, they must take all the rest, and that can lock the next set.
    [grouped-chains] A link of a chain need not be one cell. It is enough to know that a number goes in one of a few cells, if each of them rules out the next link.
}

# $action: "place" if the worked answer fills a cell, "remove" if it crosses out notes.
lesson-task = { $lesson ->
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

# $look: a sentence or two on where to look. $digit is like "3" or "the star".
lesson-then-where = { $look } Then where does { $digit } go?
lesson-then = { $action ->
   *[remove] { $look } Cross out the notes that this rules out.
    [place] { $look } Put in the number that this proves.
}
lesson-right = Yes, that is it!
lesson-all-done = Well done! You have learnt it.
# Three buttons.
lesson-on = Next
lesson-play = Play
lesson-skip = Skip

lesson-notes-task = Pick everything that could still go in the marked cell.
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
