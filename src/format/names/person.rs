//! The parts of one name.

const BULLETS: &str = "-–—*•·◦▪●○■‣☐\u{F0B7}\u{F0A7}";

#[derive(Debug, Clone, Default)]
pub(super) struct Person {
    pub(super) line: usize,
    pub(super) given: String,
    pub(super) surname: String,
    pub(super) group: Option<String>,
    /// The whole name, if nothing in it showed where to part it.
    pub(super) parted_from: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    GivenFirst,
    SurnameFirst,
}

impl Person {
    pub(super) fn called(given: &str, surname: &str) -> Self {
        Self { given: given.to_owned(), surname: surname.to_owned(), ..Self::default() }
    }

    /// A comma or a surname in capitals says more than the `order` does.
    pub(super) fn of_whole(whole: &str, order: Order) -> Self {
        if let Some((surname, given)) = whole.split_once(',') {
            return Self::called(given.split(',').next().unwrap_or(given).trim(), surname.trim());
        }
        let words: Vec<&str> = whole.split(' ').collect();
        let (capitals, others): (Vec<&str>, Vec<&str>) = words.iter().partition(|word| is_in_capitals(word));
        let is_marked = capitals.iter().any(|word| word.chars().count() > 2) && !others.is_empty();
        let (given, surname) = match (words.as_slice(), order) {
            ([] | [_], _) => return Self::called(whole, ""),
            // Whoever wrote “Ada L.” has chosen the nickname.
            ([_, last], _) if is_initial(last) => return Self::called(whole, ""),
            _ if is_marked => {
                // The small words of “de LA TOUR Marie” are the surname's.
                let given: Vec<&str> =
                    others.into_iter().filter(|word| !word.starts_with(char::is_lowercase)).collect();
                return Self::called(&given.join(" "), &capitals.join(" "));
            }
            ([given, surname @ ..], Order::GivenFirst) | ([surname @ .., given], Order::SurnameFirst) => {
                (given, surname)
            }
        };
        Self { parted_from: Some(whole.to_owned()), ..Self::called(given, &surname.join(" ")) }
    }
}

pub(super) fn is_in_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase) && !text.contains('.')
}

fn is_initial(word: &str) -> bool {
    word.ends_with('.') && word.chars().count() <= 4 || word.chars().filter(|sign| sign.is_alphabetic()).count() <= 1
}

/// The name in a cell, without a list's bullet or number, a remark in brackets, and any date, id or address.
pub(super) fn name_in(cell: &str) -> String {
    let is_private = |word: &str| word.contains('@') || word.matches(char::is_numeric).count() > 2;
    let outside_brackets = without_marker(cell).split(['(', ')', '[', ']']).step_by(2);
    let words = outside_brackets.flat_map(str::split_whitespace).filter(|word| !is_private(word));
    let name = words.collect::<Vec<_>>().join(" ");
    let name = name.trim_matches(|sign| " ,;".contains(sign) || BULLETS.contains(sign));
    // The full stop of a sentence, but not that of an initial.
    let name = name.strip_suffix('.').filter(|word| word.len() > 1 && !word.contains([' ', '.'])).unwrap_or(name);
    let starts_well = name.starts_with(|sign: char| sign.is_alphabetic() || sign == '\'' || !sign.is_ascii());
    if starts_well && !name.contains(':') { name.to_owned() } else { String::new() }
}

/// Without a bullet, or a number such as `1.` or `(2)`. The number of `3b` is none.
fn without_marker(cell: &str) -> &str {
    let is_marker = |sign: char| sign.is_ascii_digit() || " .)(#°º".contains(sign) || BULLETS.contains(sign);
    let rest = cell.trim_start_matches(is_marker);
    if cell[..cell.len() - rest.len()].ends_with(char::is_numeric) { cell } else { rest }
}

/// Whether a cell with no heading could be a name, which “F” and “3b” could not.
pub(super) fn is_name(cell: &str) -> bool {
    let name = name_in(cell);
    name.chars().filter(|sign| sign.is_alphabetic()).count() > 1 || !name.is_ascii()
}
