//! Variants of our own, for tests of how rules are shown.

use crate::engine::Grid;

/// Its solution is `1234 / 3412 / 2143 / 4321`.
pub(crate) fn small_killer() -> Grid {
    let cages = "cage(r1c1r1c2,3)+cage(r1c3r2c3,4)+cage(r1c4r2c4,6)+cage(r2c1r3c1,5)+cage(r2c2r3c2,5)\
        +cage(r3c3r3c4,7)+cage(r4c1r4c2,7)+cage(r4c3r4c4,3)";
    format!("variant(4+{cages}+given(r1c1,1))").parse().unwrap()
}

/// A 9x9 with nearly every kind of rule that is drawn. Its first row is `123456789`.
pub(crate) fn medley() -> Grid {
    let rules = "anti-knight()+thermometer(r1c1r1c2r2c2r3c2)+arrow(r2c6,r2c6r1c5r1c4)+cage(r1c8r1c9r2c9,20)\
        +whisper(r4c7r5c7r4c8r5c8,5)+renban(r5c1r4c1r4c2r4c3)+palindrome(r6c1r7c2r8c3)+between(r7c4r7c5r7c6r7c7)\
        +region-sum(r9c2r9c3r9c4)+odd(r5c5)+even(r5c4)+difference(r3c5r3c6,1)+ratio(r3c5r4c5,3)+ratio(r2c7r2c8,2)\
        +xv(r4c8r4c9,10)+quadruple(r8c8r8c9r9c8r9c9,4,5,8)+clone(r6c6,r3c7)+maximum(r8c4)+minimum(r7c8)\
        +sandwich(row,3,0)+little-killer(r9c6,up-right,16)+extra-region(r2c3r2c4r3c3r3c4)";
    let digits: Grid =
        "1..4..7...5..8..2...9..3..62..5..8...6..9..3...1..4..73..6..9...7..1..4...2..5..8".parse().unwrap();
    digits.with_rules(format!("variant(9+{rules})").parse::<Grid>().unwrap().rules().clone())
}
