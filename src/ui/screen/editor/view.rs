use std::borrow::Cow;

use iced::widget::row;
use lucide_icons::Icon;

use super::light::Solutions;
use super::{Message, State};
use crate::engine::figure::Figure;
use crate::engine::{Grid, Size};
use crate::game::Board;
use crate::ui::board::{BoardLayout, Breach, Pad, Strip, strip, tool};
use crate::ui::chrome::board_page;
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{ButtonStyle, Urgency, button, icon};
use crate::ui::state::{Output, Session, View};
use crate::ui::style::Look;
use crate::ui::work::Findings;
use crate::words::{Tell, Wording, say};

impl State {
    /// What a setter wants to know beyond the verdict.
    fn details(&self, wording: Wording) -> Vec<String> {
        let (language, light) = (wording.language, &self.light);
        let (redundant, openings) = (light.redundant().len(), light.openings(self.entry.selected, &self.grid));
        let details = match &light.solutions {
            Solutions::One(_, grade) => [
                grade.and_then(|grade| {
                    Some(say!(
                        language,
                        "editor-rating",
                        rating = grade.rating().to_string(),
                        technique = grade.hardest()?.tell(language)
                    ))
                }),
                light
                    .findings
                    .as_ref()
                    .and_then(|findings| findings.redundant)
                    .map(|_| say!(language, "editor-redundant", count = redundant)),
            ],
            Solutions::Several(..) => [
                None,
                (!openings.is_empty()).then(|| say!(language, "editor-openings", digits = wording.one_of(openings))),
            ],
            _ => [None, None],
        };
        details.into_iter().flatten().collect()
    }

    /// How many solutions there are, and in how many cells they differ.
    fn count(&self, look: Look) -> Option<String> {
        let (count, cells) = (self.light.findings.as_ref()?.solutions?, self.light.ambiguous(&self.grid).len());
        let count = if count < Findings::MOST_COUNTED { count.to_string() } else { format!("{count}+") };
        (cells > 0).then(|| say!(look.language, "editor-count", count = count, cells = cells))
    }

    fn strip<'a>(&self, look: Look, has_tools: bool) -> Strip<'a, Output<Message>> {
        let (language, palette, wording) =
            (look.language, look.palette, look.under(self.grid.rules()).wording(self.grid.size()));
        let (tone, sign, text) = match &self.light.solutions {
            _ if self.is_blank() => return strip(None, say!(language, "editor-start"), Vec::new()),
            _ if let Some(breach) = self.breach(look) => (palette.wrong, Icon::CircleX, breach.words),
            Solutions::Checking => (palette.accent, Icon::Hourglass, say!(language, "editor-checking")),
            Solutions::Unknown => (palette.hint, Icon::CircleQuestionMark, say!(language, "ill-posed-gave-up")),
            Solutions::None => (palette.wrong, Icon::CircleX, say!(language, "editor-none")),
            Solutions::Several(..) if let Some(count) = self.count(look).filter(|_| has_tools) => {
                (palette.hint, Icon::Split, count)
            }
            Solutions::Several(_, [one, other]) => (
                palette.hint,
                Icon::Split,
                say!(language, "editor-several", one = wording.digit(*one), other = wording.digit(*other)),
            ),
            Solutions::One(..) if !self.is_playable() => (palette.hint, Icon::Eraser, say!(language, "editor-full")),
            Solutions::One(_, None) => (palette.right, Icon::CircleCheck, say!(language, "editor-one")),
            Solutions::One(_, Some(grade)) => (
                palette.right,
                Icon::CircleCheck,
                say!(language, "editor-one-graded", level = grade.level().tell(language)),
            ),
        };
        let details = self.details(wording).into_iter().filter(|_| has_tools);
        let text = details.fold(text, |text, detail| format!("{text} {detail}"));
        // It is checked after every digit, and to say so each time would drown the cell.
        let urgency = if self.light.wanted_job(&self.grid).is_some() { Urgency::Never } else { Urgency::News };
        strip(Some(tone), text, vec![icon(sign, 28.0).color(tone.ink).into()]).read(urgency)
    }

    fn breach(&self, look: Look) -> Option<Breach> {
        Breach::on(&self.grid, self.entry.selected, look.under(self.grid.rules()).wording(self.grid.size()))
    }

    fn figure(&self, look: Look, has_tools: bool) -> Option<Figure> {
        let target = match self.light.solutions {
            Solutions::Several(cell, _) if !self.is_blank() => {
                Some(cell).filter(|_| !has_tools || self.count(look).is_none())
            }
            _ => None,
        };
        let ringed = self.light.redundant().iter().filter(|_| has_tools && self.is_playable()).collect();
        let figure = Figure { target, ringed, cells: self.wanted_partners().to_vec(), ..Figure::default() };
        (figure != Figure::default() || !self.light.ambiguous(&self.grid).is_empty()).then_some(figure)
    }

    fn digits_view<'a>(&self, session: &Session, layout: BoardLayout) -> View<'a, Message> {
        let (look, has_tools) = (session.look(), session.has_tools_at(self.grid.size()));
        // They would give away the answer to a task.
        let shows_openings = self.shows_openings && has_tools && session.schoolwork.help_limit(&self.grid).is_none();
        let openings =
            self.grid.size().cells().filter(|_| shows_openings).map(|cell| self.light.openings(cell, &self.grid));
        let board = Board::showing(&Grid::under(self.grid.rules().clone()), &self.grid, &Vec::from_iter(openings));
        let tool = |icon, command: Command| tool(look, icon, command.clone(), self.accepts(&command, session));
        let mut tools = vec![
            tool(Icon::Eraser, Command::Erase),
            tool(Icon::Undo2, Command::Undo),
            tool(Icon::RotateCcw, Command::Reset),
        ];
        tools.extend(has_tools.then(|| {
            let caption = caption!(look.language, "editor-show-openings");
            button(look, caption).icon(Icon::Pencil).switch(self.shows_openings).on_press(Command::Notes)
        }));
        let play = button(look, caption!(look.language, "welcome-play"))
            .icon(Icon::Play)
            .style(ButtonStyle::Primary)
            .on_press_if(self.is_playable(), Message::Play);
        let pad = Pad {
            tools,
            finish: vec![play, tool(Icon::Bookmark, Command::Keep)],
            ..self.entry.pad(look, layout, &board, Message::Entry)
        }
        .with_rules(&board);
        let grid = self
            .entry
            .board(look, Cow::Owned(board), layout, Message::Entry)
            .errors(self.grid.clashes())
            .broken(self.breach(look).map(|breach| breach.area).unwrap_or_default())
            .figure(self.figure(look, has_tools).map(Cow::Owned))
            .tinted(self.light.ambiguous(&self.grid))
            .labelled(has_tools && session.preferences().labels);
        layout.arrange(grid, pad, self.strip(look, has_tools))
    }

    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let (language, layout) = (look.language, BoardLayout::new(look, self.grid.size()));
        let is_tight = look.is_compact() || look.large_board;
        let sizes = Size::ALL.map(|size| {
            let name = if is_tight { size.side().to_string() } else { size.tell(language) };
            let chip = button(look, Caption::new(format!("size-{}", size.side()), name))
                .read_as(|_| size.tell(language))
                .choice(size == self.grid.size())
                .width(if is_tight { 36 } else { 72 })
                .padding(0);
            chip.on_press(Message::Size(size)).into()
        });
        let body = match &self.setter {
            Some(setter) => setter.view(look, layout, &self.grid).map(|output| output.map(Message::Setter)),
            None => self.digits_view(session, layout),
        };
        board_page(
            session,
            Command::Back.tell(language),
            say!(language, "editor-title"),
            Some(row(sizes).spacing(4).into()),
            body,
        )
    }
}
