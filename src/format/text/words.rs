//! Where the words of a line are, and what parts them.

use super::symbol::Symbol;

pub(super) fn is_frame(symbol: char) -> bool {
    let is_bracket = matches!(symbol, '(' | ')' | '[' | ']' | '{' | '}' | '"' | '\'' | '`');
    is_bracket || matches!(symbol, ' ' | '\t' | ',' | ';' | '|' | '!' | ':' | '+' | '=' | '/' | '\\' | '&')
}

/// Where the first word with two letters in it starts, or the end.
pub(super) fn remark_start(line: &str) -> usize {
    let mut start = 0;
    for word in line.split(is_frame) {
        if word.bytes().filter(|&byte| Symbol::of(byte).is_letter()).count() >= 2 {
            return start;
        }
        start += word.len() + 1;
    }
    line.len()
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_frame).filter(|word| !word.is_empty())
}
