//! A nickname for each child: the given name, and as much of the surname as tells namesakes apart.

use std::collections::{HashMap, HashSet};

use unicode_segmentation::UnicodeSegmentation;

use super::list::{Assumption, NamesError};
use super::person::Person;
use crate::class::{Group, NewChild};
use crate::record::{BadNickname, Nickname};

/// No nickname has room for more.
const MOST_SURNAME_LETTERS: usize = 22;

struct Child {
    given: Nickname,
    /// The surname's first letters, in the form in which they are compared.
    letters: Vec<String>,
    person: Person,
}

pub(super) fn give(people: Vec<Person>, assumptions: &mut Vec<Assumption>) -> Result<Vec<NewChild>, NamesError> {
    let children: Vec<Child> = each_once(people, assumptions).into_iter().map(Child::new).collect::<Result<_, _>>()?;
    let mut namesakes: HashMap<&Nickname, Vec<&Child>> = HashMap::new();
    children.iter().for_each(|child| namesakes.entry(&child.given).or_default().push(child));

    let wanted: Vec<Nickname> = children.iter().map(|child| child.nickname_among(&namesakes[&child.given])).collect();
    let (mut taken, mut counts): (HashSet<Nickname>, HashMap<&Nickname, usize>) =
        (wanted.iter().cloned().collect(), HashMap::new());
    let (mut listed, mut numbered) = (Vec::new(), Vec::new());
    for (child, wish) in children.iter().zip(&wanted) {
        let count = counts.entry(wish).or_default();
        *count += 1;
        let mut nickname = wish.clone();
        if *count > 1 {
            while !taken.insert(nickname.clone()) {
                nickname = with_ending(wish, &count.to_string());
                *count += usize::from(taken.contains(&nickname));
            }
            numbered.push(nickname.to_string());
        }
        listed.push(NewChild { name: nickname, group: child.person.group.as_deref().and_then(group) });
    }
    assumptions.extend((!numbered.is_empty()).then_some(Assumption::Numbered(numbered)));
    Ok(listed)
}

/// Some exports have a row for each parent. Without a surname, a second Ada is more likely another child.
fn each_once(mut people: Vec<Person>, assumptions: &mut Vec<Assumption>) -> Vec<Person> {
    let (mut seen, mut repeated) = (HashSet::new(), Vec::new());
    people.retain(|Person { given, surname, group, .. }| {
        let whole = format!("{given} {surname}");
        let is_new = surname.is_empty() || seen.insert((whole.to_lowercase(), group.clone()));
        repeated.extend((!is_new).then_some(whole));
        is_new
    });
    repeated.dedup();
    assumptions.extend((!repeated.is_empty()).then_some(Assumption::Repeated(repeated)));
    people
}

impl Child {
    fn new(person: Person) -> Result<Self, NamesError> {
        let first_word = person.given.split(' ').next().unwrap_or_default();
        let given = nickname(&person.given).or_else(|_| nickname(first_word));
        let given = given.map_err(|cause| NamesError::BadName { line: person.line, cause })?;
        let letters = person.surname.graphemes(true).take(MOST_SURNAME_LETTERS).map(str::to_lowercase).collect();
        Ok(Self { given, letters, person })
    }

    fn nickname_among(&self, namesakes: &[&Self]) -> Nickname {
        if namesakes.len() == 1 || self.letters.is_empty() {
            return self.given.clone();
        }
        let shared = |other: &&Self| self.letters.iter().zip(&other.letters).take_while(|(a, b)| a == b).count();
        let others = namesakes.iter().filter(|other| other.letters != self.letters);
        let needed = others.map(shared).max().unwrap_or(0) + 1;
        let start: String = self.person.surname.graphemes(true).take(needed.min(MOST_SURNAME_LETTERS)).collect();
        let is_whole_word = self.person.surname[start.len()..].chars().next().is_none_or(|next| next == ' ');
        let dot = if is_whole_word || start.ends_with(' ') { "" } else { "." };
        with_ending(&self.given, &format!("{start}{dot}"))
    }
}

fn nickname(text: &str) -> Result<Nickname, BadNickname> {
    text.parse::<Nickname>()?.among(std::iter::empty())
}

/// Cuts the name short where both would be too long.
fn with_ending(name: &Nickname, ending: &str) -> Nickname {
    let text = name.as_str();
    let cuts = text.grapheme_indices(true).rev().map(|(start, letter)| &text[..start + letter.len()]);
    cuts.chain([""]).find_map(|start| nickname(&format!("{start} {ending}")).ok()).unwrap_or_else(|| name.clone())
}

/// A name that is too long loses its middle, since groups often differ only at one end.
fn group(name: &str) -> Option<Group> {
    const KEPT_AT_EACH_END: usize = 11;
    let letters: Vec<&str> = name.graphemes(true).collect();
    let ends = || Some((letters.first_chunk::<KEPT_AT_EACH_END>()?, letters.last_chunk::<KEPT_AT_EACH_END>()?));
    name.parse()
        .ok()
        .or_else(|| ends().and_then(|(start, end)| format!("{}…{}", start.concat(), end.concat()).parse().ok()))
}
