//! A variant's rules in plain words: each kind's name and sentence, what a clash breaks, and what a cage can hold.

use super::names::Wording;
use super::{Language, Tell, say};
use crate::engine::rules::{About, Broken, Cage, Clash, Dot, DotKind, Whisper};
use crate::engine::{DigitSet, Grid, Rule, RuleKind, Rules, Size};

/// A 9x9 never has more.
const MOST_WAYS: usize = 12;

/// What one kind of rule asks in one puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Statement {
    /// The kind whose sample goes with it.
    pub(crate) kind: Option<RuleKind>,
    pub(crate) text: String,
}

impl Tell for RuleKind {
    fn tell(&self, language: Language) -> String {
        say!(language, "rule-name", kind = self.name())
    }
}

/// What the rules add to rows, columns and boxes, between the setter's heading and the setter's own words.
pub(crate) fn statements(rules: &Rules, language: Language) -> Vec<Statement> {
    let of_kind = |kind| Statement { kind: Some(kind), text: sentence(kind, rules, language) };
    let has_letters = rules.size() > Size::Nine && rules.need_numbers();
    let letters = has_letters.then(|| say!(language, "rule-letters"));
    let plain = |text| Statement { kind: None, text };
    let heading = rules.about().and_then(|about| heading(about, language)).map(plain);
    let prose = rules.about().map(|about| about.prose.as_str()).filter(|prose| !prose.is_empty());
    let prose = prose.map(|prose| plain(say!(language, "rule-prose", prose = prose)));
    heading.into_iter().chain(rules.kinds().into_iter().map(of_kind)).chain(letters.map(plain)).chain(prose).collect()
}

fn heading(About { title, author, .. }: &About, language: Language) -> Option<String> {
    let author = (!author.is_empty()).then(|| say!(language, "rule-author", author = author.as_str()));
    let title = Some(title.clone()).filter(|title| !title.is_empty());
    title.into_iter().chain(author).reduce(|title, author| format!("{title} · {author}"))
}

/// All of them as one text, for a voice.
pub(crate) fn read_out(rules: &Rules, language: Language) -> String {
    let closed = |Statement { text, .. }| if text.ends_with(['.', '!', '?']) { text } else { text + "." };
    statements(rules, language).into_iter().map(closed).collect::<Vec<_>>().join(" ")
}

fn sentence(kind: RuleKind, rules: &Rules, language: Language) -> String {
    let last = rules.size().digits().last().map(|digit| digit.to_string()).unwrap_or_default();
    let gap = match Rule::common_gap(rules.list()) {
        None if kind == RuleKind::Whisper && rules.kinds().contains(&kind) => {
            return say!(language, "rule-whisper-other");
        }
        gap => gap.unwrap_or(Whisper::usual_gap(rules.size())),
    };
    let usual = say!(language, "rule-says", kind = kind.name(), last = last, gap = gap);
    let rider = rules.list().iter().filter(|rule| rule.kind() == kind).find_map(|rule| rider(rule, language));
    [usual].into_iter().chain(rider).collect::<Vec<_>>().join(" ")
}

/// What must be added for a rule that is not in its usual form.
fn rider(rule: &Rule, language: Language) -> Option<String> {
    Some(match rule {
        Rule::Cage(Cage { sum: None, .. }) => say!(language, "rule-cage-bare"),
        Rule::Arrow(arrow) if arrow.bulb.len() > 1 => say!(language, "rule-arrow-long"),
        Rule::Dot(Dot { kind: DotKind::Difference(2..), .. }) => say!(language, "rule-difference-other"),
        Rule::Dot(Dot { kind: DotKind::Ratio(3..), .. }) => say!(language, "rule-ratio-other"),
        _ => return None,
    })
}

/// Which rule a clash on this grid breaks.
pub(crate) fn broken_rule(clash: &Clash<'_>, grid: &Grid, wording: Wording) -> String {
    let language = wording.language;
    let digit = clash.cells.first().and_then(|&cell| grid.get(cell)).map(|digit| wording.digit(digit));
    let repeat = |place| say!(language, "clash-repeat", place = place, digit = digit.unwrap_or_default());
    match clash.broken {
        Broken::House(house) if house.is_row() => repeat("row"),
        Broken::House(house) if house.is_column() => repeat("column"),
        Broken::House(_) => repeat("box"),
        Broken::Repeat(Rule::Cage(_)) => repeat("cage"),
        Broken::Rule(Rule::Cage(Cage { sum: Some(sum), .. })) => say!(language, "clash-sum", sum = *sum),
        Broken::Repeat(rule) | Broken::Rule(rule) => {
            say!(language, "clash-rule", rule = sentence(rule.kind(), grid.rules(), language))
        }
    }
}

/// The combinations that remain for a cage with this sum.
pub(crate) fn ways_to_make(sum: u16, ways: &[DigitSet], language: Language) -> String {
    let added = |digits: &DigitSet| digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+");
    let listed = ways.iter().take(MOST_WAYS).map(added).collect::<Vec<_>>().join(", ");
    let listed = match ways.len() {
        0 => return say!(language, "cage-no-way", sum = sum),
        1..=MOST_WAYS => listed,
        all => say!(language, "cage-more-ways", ways = listed, count = all - MOST_WAYS),
    };
    say!(language, "cage-ways", sum = sum, ways = listed)
}
