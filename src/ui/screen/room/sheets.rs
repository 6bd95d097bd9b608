//! Worksheets with each child's name, at each child's own stage.

use iced::widget::{column, container, row};
use iced::{Fill, Size};
use lucide_icons::Icon;

use super::message::{Message, SheetsMessage};
use super::parts::{GAP, note, page_height};
use super::shown::Shown;
use crate::class::Audience;
use crate::engine::Seed;
use crate::game::{Route, Stage};
use crate::record::Nickname;
use crate::ui::input::caption;
use crate::ui::kit::{ButtonStyle, button, named, scrolling};
use crate::ui::screen::kind_picker;
use crate::ui::screen::paper::{self, Previewing};
use crate::ui::screen::stepper::stepper;
use crate::ui::state::{Action, Purpose, View};
use crate::ui::style::Look;
use crate::ui::work::{Document, Job, SheetPuzzles, SheetSettings};
use crate::words::{Language, say};
use crate::worksheet::{Paper, PerPage, Style};

#[derive(Debug)]
pub(super) struct Sheets {
    audience: Audience,
    route: Route,
    /// Each with their stage as it was when they were chosen, so that the preview holds still while they play.
    children: Vec<(Nickname, Stage)>,
    seed: Seed,
    pub(super) paper: Paper,
    per_page: PerPage,
    answers: bool,
    cut_outs: bool,
    page: usize,
    pub(super) previewing: Previewing,
}

impl Sheets {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            audience: Audience::Class,
            route: Route::Mainland,
            children: Vec::new(),
            seed,
            paper: Paper::A4,
            per_page: PerPage::Four,
            answers: true,
            cut_outs: false,
            page: 0,
            previewing: Previewing::default(),
        }
    }

    pub(super) fn call_the_roll(&mut self, shown: &Shown) {
        shown.keep_valid(&mut self.audience);
        let children = shown.class.members(&self.audience);
        let stage_of = |child| shown.work.path(child).suited_on(self.route);
        self.children = children.map(|child| (child.name.clone(), stage_of(child.id))).collect();
        self.previewing.is_stopped = false;
    }

    pub(super) fn update(&mut self, message: SheetsMessage, shown: &Shown, language: Language) -> Action {
        self.previewing.is_stopped = false;
        match message {
            SheetsMessage::Audience(audience) => {
                (self.audience, self.page) = (audience, 0);
                self.call_the_roll(shown);
            }
            SheetsMessage::Route(route) => {
                self.route = route;
                self.call_the_roll(shown);
            }
            SheetsMessage::Paper(paper) => self.paper = paper,
            SheetsMessage::PerPage(per_page) => self.per_page = per_page,
            SheetsMessage::Answers(answers) => self.answers = answers,
            SheetsMessage::CutOuts(cut_outs) => self.cut_outs = cut_outs,
            SheetsMessage::Page(page) => self.page = page,
            SheetsMessage::Save => return Action::Choose(Purpose::Save(Document::Sheets(self.settings(language)))),
        }
        Action::None
    }

    fn settings(&self, language: Language) -> Box<SheetSettings> {
        let Self { seed, paper, per_page, answers, cut_outs, page, .. } = *self;
        let puzzles = SheetPuzzles::Class { children: self.children.clone(), count: per_page.count(), seed };
        let (title, style) = (say!(language, "print-default-title"), Style::Numbers);
        Box::new(SheetSettings { puzzles, title, paper, per_page, style, answers, cut_outs, language, page })
    }

    pub(super) fn wanted_job(&self, language: Language) -> Option<Job> {
        let settings = self.settings(language);
        let is_current = self.previewing.preview.as_ref().is_some_and(|preview| preview.settings == *settings);
        (!self.previewing.is_stopped && !is_current).then(|| Job::Print(settings, self.previewing.preview.clone()))
    }

    pub(super) fn view<'a>(&self, shown: &Shown, look: Look) -> View<'a, Message> {
        let language = look.language;
        let whom = (&self.audience, shown.name_of(&self.audience, language));
        let whom = stepper(look, caption!(language, "room-for"), &shown.audiences(), whom, |audience| {
            Message::Sheets(SheetsMessage::Audience(audience))
        });
        let variants = kind_picker::variants(look, self.route.variant(), |variant| {
            Message::Sheets(SheetsMessage::Route(Route::of(variant)))
        });
        let switch = |caption, is_on: bool, message: fn(bool) -> SheetsMessage| {
            let switch = button(look, caption).icon(if is_on { Icon::SquareCheck } else { Icon::Square }).switch(is_on);
            switch.width(Fill).on_press(Message::Sheets(message(!is_on)))
        };
        let has_pictures = self.children.iter().any(|(_, stage)| Style::of_stage(*stage) != Style::Numbers);
        let form = column![
            note(look, say!(language, "room-sheets-text")),
            named(look, say!(language, "room-for"), whom),
            named(look, say!(language, "kind-of-sudoku"), variants),
            paper::per_page(look, self.per_page, |per_page| Message::Sheets(SheetsMessage::PerPage(per_page))),
            paper::size(look, self.paper, |paper| Message::Sheets(SheetsMessage::Paper(paper))),
            switch(caption!(language, "print-answers"), self.answers, SheetsMessage::Answers),
            has_pictures.then(|| switch(caption!(language, "print-cut-outs"), self.cut_outs, SheetsMessage::CutOuts)),
        ];
        let save = button(look, caption!(language, "print-save")).icon(Icon::Printer).style(ButtonStyle::Primary);
        let save = save.width(Fill).on_press(Message::Sheets(SheetsMessage::Save));
        let choices =
            column![container(scrolling(look, form.spacing(GAP))).height(Fill), save].spacing(GAP).width(Fill);
        let preview = self.previewing.view(look, Size::new(look.body().width, page_height(look)), |page| {
            Message::Sheets(SheetsMessage::Page(page))
        });
        row![choices, preview].spacing(look.margin()).into()
    }
}
