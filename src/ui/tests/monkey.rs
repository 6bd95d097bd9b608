//! Seeded random input through `update` and `view`.

use std::time::Duration;

use iced::Point;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::window::{GAMES, Window, folder_with};
use crate::config::Config;
use crate::engine::{Candidate, Cell, Digit};
use crate::game::{Board, Game, Move};
use crate::record::Symbols;
use crate::sound::Channel;
use crate::store;
use crate::ui::app::Message;
use crate::ui::board::{Carry, Pick};
use crate::ui::chrome::Dialog;
use crate::ui::input::{Command, Direction, Key, MenuKey, Tool};
use crate::ui::screen::{self, Screen, editor, entry, lesson, play};

struct Monkey {
    dice: ChaCha8Rng,
    window: Window,
    /// How many steps found a game on screen, and how many compared it with its save.
    plays: usize,
    comparisons: usize,
}

impl Monkey {
    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn digit(&mut self) -> Digit {
        let bound = self.pick(&[4, 4, 9, 16]);
        Digit::from_index(self.below(bound))
    }

    fn entering(&self, message: entry::Message) -> Message {
        Message::Screen(match self.window.app.screens.current {
            Screen::Editor(_) => screen::Message::Editor(editor::Message::Entry(message)),
            Screen::Lesson(_) => screen::Message::Lesson(lesson::Message::Entry(message)),
            _ => screen::Message::Play(play::Message::Entry(message)),
        })
    }

    fn at_the_desk(&mut self) -> Message {
        let candidate = Candidate { cell: Cell::at(self.digit().index(), self.digit().index()), digit: self.digit() };
        let picks = [
            Pick::Add(candidate.cell),
            Pick::Toggle(candidate.cell),
            Pick::Note(candidate),
            Pick::Candidate(candidate),
        ];
        match self.below(5) {
            0 => Message::Screen(screen::Message::Play(play::Message::Pick(self.pick(&picks)))),
            1 => Message::Key(self.pick(&[
                Key::Corner(candidate.digit),
                Key::Colour(candidate.digit),
                Key::Extend(Direction::Down),
            ])),
            2 => self
                .pick(&[
                    Command::ShowTools,
                    Command::Notation,
                    Command::Part,
                    Tool::SetCheckpoint("A".to_owned()).into(),
                ])
                .into(),
            // A picture takes long to draw.
            _ => {
                Command::Tool(self.pick(&Vec::from_iter(Tool::of_screens().filter(|tool| *tool != Tool::CopyPicture))))
                    .into()
            }
        }
    }

    fn message(&mut self) -> Message {
        use {Command as C, Direction as D};
        match self.below(100) {
            0..22 => Message::Key(Key::Digit(self.digit())),
            22..27 => Message::Key(Key::Note(self.digit())),
            27..42 => Message::Key(Key::Arrow(self.pick(&[D::Up, D::Down, D::Left, D::Right]))),
            42..50 => Message::Key(self.pick(&[
                Key::Enter,
                Key::Enter,
                Key::Erase,
                Key::Zero,
                Key::Space,
                Key::PageDown,
                Key::End,
            ])),
            50..53 => Message::Key(self.pick(&[
                Key::Escape,
                Key::Escape,
                Key::Escape,
                Key::Menu(MenuKey::Bar),
                Key::Menu(MenuKey::Letter('e')),
            ])),
            53..55 => {
                let place = |monkey: &mut Self| {
                    (monkey.below(4) > 0).then(|| Cell::at(monkey.digit().index(), monkey.digit().index()))
                };
                let carry = Carry { digit: self.digit(), from: place(self), to: place(self) };
                self.entering(entry::Message::Drop(carry))
            }
            55..61 => {
                let cell = Cell::at(self.digit().index(), self.digit().index());
                self.entering(entry::Message::Cell(cell))
            }
            61..65 => {
                let digit = self.digit();
                self.entering(entry::Message::Digit(digit))
            }
            65..78 => self.pick(&[C::Hint, C::Hint, C::Undo, C::Undo, C::Redo, C::Notes, C::Check]).into(),
            78..83 => self
                .pick(&[C::Reset, C::Pause, C::FillNotes, C::ClearNotes, C::BackToCorrect, C::Erase, C::Copy, C::Paste])
                .into(),
            83..85 => self
                .pick(&[
                    C::Games,
                    C::Games,
                    C::Today,
                    C::Solve,
                    C::Keep,
                    C::SweepNotes,
                    C::Switch(Channel::Sound),
                    C::Switch(Channel::Speech),
                    C::SayAgain,
                    C::Larger,
                    C::LargeBoard,
                    C::Smaller,
                    C::Symbols(Symbols::Both),
                ])
                .into(),
            85 => self
                .pick(&[
                    C::NewPuzzle,
                    C::Learn,
                    C::Scores,
                    C::Watch,
                    C::TypeIn,
                    C::Print,
                    C::Export,
                    C::SwitchPlayer,
                    C::HowToPlay,
                ])
                .into(),
            86..88 => Message::Focus(self.below(3) > 0),
            88..92 => self.at_the_desk(),
            _ => Message::Tick,
        }
    }

    fn act(&mut self) {
        // Whatever the monkey saves stays in its own folder.
        if matches!(self.window.app.chrome.dialog, Some(Dialog::Path { .. })) {
            let name = self.pick(&["kept.txt", "out.bin", "missing/file.txt"]);
            self.window.answer(&self.window.path(name).display().to_string());
        }
        match self.below(200) {
            0 => {
                let (width, height) = self.pick(&[(640, 480), (960, 700), (640, 1000), (2560, 1440), (200, 100)]);
                self.window.resize(width, height);
            }
            1..12 => {
                let texts = self.window.sight().texts;
                let point = if texts.is_empty() { Point::ORIGIN } else { self.pick(&texts).1.center() };
                self.window.click_at(point);
            }
            12..30 => {
                let millis = self.pick(&[0, 300, 1000, 1000, 60_000]);
                self.window.sleep(Duration::from_millis(millis));
            }
            _ => {
                let message = self.message();
                self.window.send(message);
            }
        }
        drop(self.window.app.view());
    }

    fn game(&self) -> Option<Game> {
        matches!(self.window.app.screens.current, Screen::Play(_)).then(|| self.window.game().clone())
    }

    fn step(&mut self) {
        let before = self.game();
        self.act();
        let Some(game) = self.game() else { return };
        self.plays += 1;
        for (cell, square) in game.board().squares() {
            let given = game.puzzle().givens().get(cell);
            assert!(given.is_none() || (square.digit == given && square.notes.is_empty()), "a given changed");
        }
        if let Some(before) = before.filter(|before| before.puzzle() == game.puzzle() && before.ending().is_none()) {
            let fresh = Board::new(game.puzzle().givens());
            // Automatic notes are written again at once.
            let is_reset = game.time().is_zero() && [fresh.after(&Move::FillNotes), fresh].contains(game.board());
            assert!(
                game.time() >= before.time() || is_reset,
                "the clock ran back from {:?} to {:?}",
                before.time(),
                game.time()
            );
        }
        if game.ending().is_none() && game.revision() > 0 && self.below(20) == 0 {
            self.compare_with_disk(&game);
        }
    }

    fn compare_with_disk(&mut self, game: &Game) {
        let mut store = store::open(&Config::load(Some(&self.window.path("config.toml"))).unwrap());
        let saves = store.unfinished(self.window.app.session.current.as_ref().unwrap()).unwrap();
        let save = saves.into_iter().find(|save| save.givens == *game.puzzle().givens()).expect("the game is saved");
        let saved = Game::restore(game.puzzle().clone(), save.journal);
        assert_eq!((saved.board(), saved.revision(), saved.help()), (game.board(), game.revision(), game.help()));
        assert!(saved.time() <= game.time());
        self.comparisons += 1;
    }
}

fn run(seed: u64, steps: usize) {
    let mut window = Window::open(folder_with(GAMES, if seed.is_multiple_of(2) { "text" } else { "sqlite" }));
    window.sign_in("Monkey");
    let mut monkey = Monkey { dice: ChaCha8Rng::seed_from_u64(seed), window, plays: 0, comparisons: 0 };
    (0..steps).for_each(|_| monkey.step());
    assert!(monkey.plays > steps / 10 && monkey.comparisons > 0, "seed {seed} hardly played: {}", monkey.plays);
}

#[test]
fn four_thousand_random_messages_break_nothing() {
    (0..2).for_each(|seed| run(seed, 2_000));
}

#[test]
#[ignore = "takes a quarter of a minute"]
fn a_hundred_thousand_random_messages_break_nothing() {
    (10..30).for_each(|seed| run(seed, 5_000));
}
