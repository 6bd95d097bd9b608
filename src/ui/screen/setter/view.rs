use std::borrow::Cow;

use iced::widget::{column, container, row, space};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::draft::{self, Draft, Number, Refusal};
use super::{Message, Setter};
use crate::engine::figure::Figure;
use crate::engine::rules::{Chess, Diagonal, DisjointGroups, Negative};
use crate::engine::{Digit, Grid, Rule, RuleKind, Rules, Size};
use crate::game::Board;
use crate::ui::board::{BoardLayout, board, rows, sample, strip};
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{Button, ButtonStyle, button, icon_button, label, scrolling, surface};
use crate::ui::state::{Output, View};
use crate::ui::style::Look;
use crate::words::{Language, Tell, say};

/// The kinds that are drawn on cells, the commonest first.
const DRAWN: [RuleKind; 21] = {
    use RuleKind::*;
    [
        Cage,
        Thermometer,
        Jigsaw,
        Arrow,
        Odd,
        Even,
        Difference,
        Ratio,
        Xv,
        LittleKiller,
        Sandwich,
        Whisper,
        Renban,
        Palindrome,
        Between,
        RegionSum,
        Quadruple,
        ExtraRegion,
        Clone,
        Maximum,
        Minimum,
    ]
};

const FOR_THE_WHOLE_GRID: [Rule; 8] = [
    Rule::Diagonal(Diagonal::Falling),
    Rule::Diagonal(Diagonal::Rising),
    Rule::Chess(Chess::Knight),
    Rule::Chess(Chess::King),
    Rule::DisjointGroups(DisjointGroups),
    Rule::Negative(Negative::Consecutive),
    Rule::Negative(Negative::Ratio),
    Rule::Negative(Negative::Xv),
];

impl Setter {
    pub(in crate::ui::screen) fn view<'a>(&self, look: Look, layout: BoardLayout, grid: &Grid) -> View<'a, Message> {
        let (language, rules) = (look.language, grid.rules());
        // The board shows the draft as it would be added.
        let shown = self.draft.as_ref().and_then(|draft| draft.added_to(rules).ok()).unwrap_or_else(|| rules.clone());
        let cells = Board::showing(&Grid::under(shown), grid, &[]);
        let cells = board(look, Cow::Owned(cells), layout.board);
        let Some(draft) = &self.draft else {
            let words =
                self.refusal.map_or_else(|| say!(language, "setter-choose"), |why| refused(why, None, language));
            return layout.arrange(cells, list(look, layout, rules), strip(None, words, Vec::new()));
        };
        let picked = Figure { cells: draft.cells.clone(), ..Figure::default() };
        let cells = cells.selected(Some(self.cursor.selected)).figure(Some(Cow::Owned(picked)));
        let (how, keys) = (how_to(draft, rules.size(), language), say!(language, "setter-keys"));
        let words = match self.refusal {
            Some(why) => strip(Some(look.palette.wrong), refused(why, Some(how), language), Vec::new()),
            None => strip(None, format!("{how} {keys}"), Vec::new()),
        };
        let can_remove = draft::without(rules, draft.kind, self.cursor.selected).is_some();
        layout.arrange(
            cells.on_press(|cell| Output::Own(Message::Pick(cell))),
            tools(look, draft, rules.size(), can_remove),
            words,
        )
    }
}

fn refused(why: Refusal, how: Option<String>, language: Language) -> String {
    match why {
        Refusal::Unfinished => how.unwrap_or_default(),
        Refusal::IllFormed(flaw) => flaw.tell(language),
    }
}

fn how_to(draft: &Draft, size: Size, language: Language) -> String {
    let kind = match draft.kind {
        RuleKind::Difference | RuleKind::Ratio => "dot",
        RuleKind::Thermometer | RuleKind::Arrow => draft.kind.name(),
        _ if draft.is_line() => "line",
        kind => kind.name(),
    };
    say!(language, "setter-how", kind = kind, side = size.side())
}

fn entry<'a>(look: Look, kind: RuleKind, caption: Caption) -> Button<'a, Output<Message>> {
    let name = label(caption.text.as_str(), look.pick(14.0, 13.0)).wrapping().width(Fill);
    let face = row![sample(look, kind, look.pick(24.0, 20.0)), name].spacing(6).align_y(Alignment::Center);
    surface(look, caption, face).width(Fill).height(look.pick(44, 38)).padding([0, 6])
}

fn list<'a>(look: Look, layout: BoardLayout, rules: &Rules) -> View<'a, Message> {
    let language = look.language;
    let drawn = DRAWN.map(|kind| {
        let caption = Caption::new(format!("rule-{}", kind.name()), kind.tell(language));
        entry(look, kind, caption).on_press(Message::Choose(kind)).into()
    });
    let switches = FOR_THE_WHOLE_GRID.map(|rule| {
        let caption = match rule {
            Rule::Diagonal(Diagonal::Falling) => caption!(language, "rule-falling"),
            Rule::Diagonal(Diagonal::Rising) => caption!(language, "rule-rising"),
            _ => Caption::new(format!("rule-{}", rule.kind().name()), rule.kind().tell(language)),
        };
        entry(look, rule.kind(), caption).switch(rules.list().contains(&rule)).on_press(Message::Switch(rule)).into()
    });
    let columns = ((layout.panel.width / 165.0) as usize).clamp(1, 3);
    let all = column![rows(drawn.into(), columns, 5.0), rows(switches.into(), columns, 5.0)].spacing(16);
    let done = button(look, caption!(language, "setter-digits")).icon(Icon::Hash).width(Fill).on_press(Message::Leave);
    column![container(scrolling(look, all)).height(Fill), done].spacing(8).into()
}

fn tools<'a>(look: Look, draft: &Draft, size: Size, can_remove: bool) -> View<'a, Message> {
    let (language, gap) = (look.language, look.pick(8.0, 5.0));
    let back = icon_button(look, caption!(language, "setter-list"), Icon::ChevronLeft).on_press(Message::Leave);
    let name = label(draft.kind.tell(language), look.pick(18.0, 15.0)).bold().width(Fill);
    let heading = row![back, sample(look, draft.kind, 28.0), name].spacing(10).align_y(Alignment::Center);
    let add = button(look, caption!(language, "setter-add")).icon(Icon::Plus).style(ButtonStyle::Primary);
    let remove = button(look, caption!(language, "setter-remove")).icon(Icon::Eraser);
    let deeds = row![
        add.width(Fill).on_press_if(!draft.cells.is_empty(), Message::Add),
        remove.width(Fill).on_press_if(can_remove, Message::Remove),
    ];
    let middle = draft.number().map_or_else(|| space().height(Fill).into(), |number| keys(look, draft, number, size));
    column![heading, middle, deeds.spacing(gap)].spacing(gap).into()
}

/// The number so far, and keys to give it with.
fn keys<'a>(look: Look, draft: &Draft, number: Number, size: Size) -> View<'a, Message> {
    let (language, gap) = (look.language, look.pick(8.0, 5.0));
    let sign = |figure: u8| Digit::new(figure).map_or_else(|| "0".to_owned(), |digit| digit.to_string());
    let (figures, so_far): (Vec<u8>, String) = match number {
        Number::Digits => {
            (size.digits().map(Digit::get).collect(), draft.typed.iter().map(|&figure| sign(figure)).collect())
        }
        _ => ((1..=9).chain([0]).collect(), draft.value(size).map(|value| value.to_string()).unwrap_or_default()),
    };
    let role = match number {
        Number::Sum => "sum",
        Number::Difference => "difference",
        Number::Times => "times",
        Number::Bulb => "bulb",
        Number::Digits => "digits",
    };
    let take_back =
        icon_button(look, caption!(language, "command-erase").with_id("figure-back"), Icon::Delete).repeats(true);
    let shown = row![
        label(say!(language, "setter-number", role = role), look.text_size()).color(look.palette.soft),
        label(so_far.as_str(), look.pick(26.0, 20.0)).bold().width(Fill),
        take_back.value(so_far).on_press_if(!draft.is_empty(), Message::TakeBack),
    ];
    let columns = if figures.len() == 10 { 3 } else { size.box_width() };
    let key = |figure: u8| {
        let key = button(look, Caption::new(format!("figure-{figure}"), sign(figure))).text_size(look.pick(24.0, 17.0));
        key.width(Fill).height(Fill).padding(0).repeats(true).without_focus().on_press(Message::Figure(figure)).into()
    };
    let pad = rows(figures.into_iter().map(key).collect(), columns, gap);
    column![shown.spacing(10).align_y(Alignment::Center), pad].spacing(gap).height(Fill).into()
}
