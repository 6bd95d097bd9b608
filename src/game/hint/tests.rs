use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::engine::logic::tests::variant;
use crate::engine::{Digit, Level, Seed, Size, Technique, TechniqueSet, generate, grade};
use crate::game::Lesson;
use crate::words::Language;

const WORDING: Wording = Wording { language: Language::English, pictures: false };

struct Player {
    puzzle: Puzzle,
    digits: Grid,
    notes: Vec<DigitSet>,
}

impl Player {
    fn new(size: Size, level: Level, seed: u64) -> Self {
        Self::of(generate(size, level, Seed::new(seed), &Cancel::new()).unwrap())
    }

    fn of(puzzle: Puzzle) -> Self {
        Self { digits: puzzle.givens().clone(), notes: vec![DigitSet::EMPTY; puzzle.size().area()], puzzle }
    }

    fn hint(&self) -> Hint {
        self.hint_after(&[])
    }

    fn hint_after(&self, lessons: &[Lesson]) -> Hint {
        let taught = lessons.iter().copied().fold(Taught::default(), Taught::with_lesson);
        Hint::find(&self.puzzle, &self.digits, &self.notes, taught, &Cancel::new()).unwrap()
    }

    /// The techniques that the hints name, to the end of the puzzle.
    fn named_after(mut self, lessons: &[Lesson]) -> Vec<Technique> {
        let press = || {
            let hint = self.hint_after(lessons);
            self.show(hint.effect());
            hint.technique()
        };
        std::iter::from_fn(press).collect()
    }

    fn show(&mut self, effect: Effect) {
        match effect {
            Effect::Nothing => {}
            Effect::Erase(cell) => assert!(self.digits.set(cell, None)),
            Effect::Place(place) => assert!(self.digits.set(place.cell, Some(place.digit))),
            Effect::SetNotes(notes) => {
                notes.into_iter().for_each(|(cell, own)| self.notes[self.digits.size().index(cell)] = own);
            }
        }
    }

    fn place_singles(&mut self) {
        while let effect @ Effect::Place(_) = self.hint().effect() {
            self.show(effect);
        }
    }

    fn first_empty(&self) -> (Cell, Digit) {
        let cell = self.digits.size().cells().find(|&cell| self.digits.get(cell).is_none()).unwrap();
        (cell, self.puzzle.solution().get(cell).unwrap())
    }

    /// A few right digits, a few random ones, and random notes.
    fn muddle(&mut self, random: &mut ChaCha8Rng) {
        let size = self.digits.size();
        for cell in size.cells().filter(|&cell| self.puzzle.givens().get(cell).is_none()) {
            match random.random_range(0..20) {
                0 => drop(self.digits.set(cell, self.puzzle.solution().get(cell))),
                1 => drop(self.digits.set(cell, Some(Digit::from_index(random.random_range(0..size.side()))))),
                2..8 => self.notes[size.index(cell)] = DigitSet::from_bits(random.random()) & size.all_digits(),
                _ => {}
            }
        }
    }

    /// Presses *Show me* to the end, checking that each press changes something and spoils nothing.
    fn follow_hints(&mut self) {
        for _ in 0..self.digits.size().area() * 16 {
            let (hint, before) = (self.hint(), (self.digits.clone(), self.notes.clone()));
            if hint == Hint::Complete {
                return assert_eq!(&self.digits, self.puzzle.solution());
            }
            assert!(hint.frames(WORDING).len() >= 2);
            self.show(hint.effect());
            assert_ne!((&self.digits, &self.notes), (&before.0, &before.1), "{hint:?}");
            let is_unspoilt = |cell| {
                self.is_sound(cell)
                    || self.notes[self.digits.size().index(cell)] == before.1[self.digits.size().index(cell)]
            };
            assert!(hint.technique().is_none() || self.digits.size().cells().all(is_unspoilt));
        }
        panic!("hints did not finish {:?}", self.puzzle.givens());
    }

    fn is_sound(&self, cell: Cell) -> bool {
        let (own, right) = (self.notes[self.digits.size().index(cell)], self.puzzle.solution().get(cell).unwrap());
        self.digits.get(cell).map_or(own.is_empty() || own.contains(right), |digit| digit == right)
    }
}

#[test]
fn pressing_on_finishes_any_puzzle_from_a_clean_or_a_muddled_board() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for size in Size::ALL {
        for &level in Level::offered(size) {
            for seed in 0..if size > Size::Nine { 2 } else { 6 } {
                let mut player = Player::new(size, level, seed);
                if seed % 2 == 1 {
                    player.muddle(&mut random);
                }
                player.follow_hints();
            }
        }
    }
}

#[test]
fn pressing_on_finishes_variants_too() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (index, puzzle) in variant::puzzles().step_by(3).enumerate() {
        let mut player = Player::of(puzzle.clone());
        if index % 2 == 1 {
            player.muddle(&mut random);
        }
        player.follow_hints();
    }
}

#[test]
fn an_easy_variant_and_any_4x4_take_no_notes() {
    let is_for_children =
        |puzzle: &&Puzzle| puzzle.size() == Size::Four || grade(puzzle, &Cancel::new()).unwrap().level() == Level::Easy;
    for puzzle in variant::generated().iter().filter(is_for_children) {
        let named = Player::of(puzzle.clone()).named_after(&[]);
        assert!(named.iter().all(|&technique| TechniqueSet::SINGLES.contains(technique)), "{named:?}");
    }
}

#[test]
fn a_digit_that_spoils_a_sum_is_told_by_its_rule() {
    let givens = "variant(4+cage(r1c1r1c2,5)+given(r1c2r4c4,4)+given(r1c3,2)+given(r2c1,3)+given(r3c2,1))";
    let mut player = Player::of(Puzzle::new(givens.parse().unwrap()).unwrap());
    player.digits.set(Cell::at(0, 0), Digit::new(2));
    assert!(matches!(player.hint(), Hint::WrongDigit { rule: None, .. }));
    player = Player::of(Puzzle::new(givens.replace("r1c3,2", "r3c3,3").parse().unwrap()).unwrap());
    player.digits.set(Cell::at(0, 0), Digit::new(2));
    assert!(matches!(player.hint(), Hint::WrongDigit { rule: Some(RuleKind::Cage), .. }));
}

#[test]
fn a_wrong_digit_comes_before_a_lost_note_and_that_before_a_step() {
    let mut player = Player::new(Size::Nine, Level::Easy, 1);
    let (cell, right) = player.first_empty();
    let others = Size::Nine.all_digits().without(right);
    player.digits.set(cell, others.first());
    let (second, answer) = player.first_empty();
    player.notes[Size::Nine.index(second)] = Size::Nine.all_digits().without(answer);
    assert_eq!(player.hint().effect(), Effect::Erase(cell));
    player.show(Effect::Erase(cell));
    assert_eq!(player.hint().effect(), Effect::SetNotes(vec![(second, player.digits.allowed(second))]));
    player.show(player.hint().effect());
    assert!(player.hint().technique().is_some());
}

#[test]
fn notes_in_snyders_way_are_no_mistake_and_give_nothing_away() {
    let mut partial = 0;
    for seed in 0..10 {
        let mut player = Player::new(Size::Nine, Level::Hard, seed);
        let (unaided, position, topology) =
            (player.hint(), Position::new(&player.digits), player.puzzle.givens().topology().clone());
        for (in_box, digit) in (0..9).flat_map(|index| Size::Nine.digits().map(move |digit| (House::Box(index), digit)))
        {
            let places: Vec<Cell> =
                topology.cells_of(in_box).filter(|&cell| position.has(Candidate { cell, digit })).collect();
            for &cell in places.iter().filter(|_| places.len() == 2) {
                player.notes[Size::Nine.index(cell)] = player.notes[Size::Nine.index(cell)].with(digit);
            }
        }
        partial += Size::Nine.cells().filter(|&cell| !player.is_sound(cell)).count();
        assert_eq!(player.hint().technique(), unaided.technique());
        while player.digits.empty_count() > 0 {
            assert!(player.hint().technique().is_some(), "{:?}", player.hint());
            player.show(player.hint().effect());
        }
    }
    assert!(partial > 20, "{partial}");
}

#[test]
fn a_hint_builds_on_the_players_own_eliminations() {
    let mut player = Player::new(Size::Nine, Level::Master, 1);
    player.place_singles();
    player.notes = Position::new(&player.digits).all_candidates();
    let (cell, digit) = player.first_empty();
    assert!(matches!(player.hint().effect(), Effect::SetNotes(_)));
    player.notes[Size::Nine.index(cell)] = DigitSet::only(digit);
    assert!(matches!(player.hint().effect(), Effect::Place(place) if player.puzzle.is_right(place.cell, place.digit)));
}

#[test]
fn a_lucky_note_is_no_reason_while_the_digits_give_one() {
    let mut player = Player::new(Size::Nine, Level::Medium, 2);
    let unaided = player.hint();
    player.notes = player.puzzle.solution().cells().iter().flatten().map(|&digit| DigitSet::only(digit)).collect();
    assert_eq!(player.hint(), unaided);
}

#[test]
fn an_elimination_is_told_once_and_keeps_the_players_other_notes() {
    let mut player = Player::new(Size::Nine, Level::Hard, 3);
    player.place_singles();
    let Hint::Step { step, .. } = player.hint() else { panic!("a hard puzzle needs an elimination") };
    player.notes.fill(Size::Nine.all_digits());
    player.show(player.hint().effect());
    let lost: usize = player.notes.iter().map(|own| 9 - own.len()).sum();
    assert_eq!(lost, step.remove.len());
    assert!(matches!(player.hint(), Hint::Step { step: next, .. } if next != step));
}

#[test]
fn the_part_of_a_step_that_the_player_has_made_is_not_told_again() {
    let halfway = |seed| {
        let mut player = Player::new(Size::Nine, Level::Hard, seed);
        player.place_singles();
        let Hint::Step { step, .. } = player.hint() else { return None };
        (step.remove.len() > 1).then_some((player, step.remove))
    };
    let (mut player, remove) = (0..50).find_map(halfway).unwrap();
    player.notes[Size::Nine.index(remove[0].cell)] = Size::Nine.all_digits().without(remove[0].digit);
    assert!(matches!(player.hint(), Hint::Step { step, .. } if step.remove == remove[1..]));
}

#[test]
fn a_naked_single_comes_before_a_direct_technique_for_every_player() {
    for lessons in [&[][..], &[Lesson::LookingAhead], &Lesson::ALL] {
        for (size, seed) in (0..10).flat_map(|seed| [(Size::Six, seed), (Size::Nine, seed)]) {
            let named = Player::new(size, Level::Medium, seed).named_after(lessons);
            assert_eq!(named.into_iter().max(), Some(Technique::NakedSingle));
        }
    }
}

#[test]
fn a_taught_single_comes_before_an_easier_one_that_is_not() {
    let player = (0..).map(|seed| Player::new(Size::Nine, Level::Easy, seed));
    let player = player.take(20).find(|player| player.hint().technique() == Some(Technique::HiddenSingle)).unwrap();
    assert_eq!(player.hint_after(&[Lesson::NakedSingles]).technique(), Some(Technique::NakedSingle));
    assert_eq!(player.hint_after(&[Lesson::Chains]).technique(), Some(Technique::HiddenSingle));
}

#[test]
fn a_taught_pattern_is_used_only_if_it_leads_to_a_digit() {
    let (mut used, mut passed_over) = (0, 0);
    for seed in 0..60 {
        let mut player = Player::new(Size::Nine, Level::Hard, seed);
        player.place_singles();
        let is_taught = |hint: &Hint| hint.technique().and_then(Lesson::for_technique) == Some(Lesson::NakedSets);
        let (gentlest, mut hint) = (player.hint(), player.hint_after(&[Lesson::NakedSets]));
        if hint == gentlest {
            passed_over += usize::from(!is_taught(&hint));
            continue;
        }
        used += 1;
        while !matches!(hint.effect(), Effect::Place(_)) {
            assert!(is_taught(&hint), "{hint:?}");
            player.show(hint.effect());
            hint = player.hint_after(&[Lesson::NakedSets]);
        }
    }
    assert!(used > 0 && passed_over > 0, "{used} {passed_over}");
}

#[test]
fn a_cancelled_search_gives_no_hint() {
    let (player, cancel) = (Player::new(Size::Nine, Level::Master, 1), Cancel::new());
    cancel.cancel();
    assert_eq!(Hint::find(&player.puzzle, &player.digits, &player.notes, Taught::default(), &cancel), None);
}

#[test]
#[ignore = "prints timings"]
fn measure_how_long_a_hint_takes() {
    for &level in Level::offered(Size::Nine) {
        let mut times = Vec::<Duration>::new();
        for seed in 0..300 {
            let mut player = Player::new(Size::Nine, level, seed);
            while player.digits.empty_count() > 0 {
                let start = Instant::now();
                let hint = player.hint();
                hint.frames(WORDING);
                times.push(start.elapsed());
                player.show(hint.effect());
            }
        }
        times.sort();
        let [median, most, all] = [500, 999, 1000].map(|share| times[(times.len() - 1) * share / 1000]);
        println!("hint: {} median {median:.2?}, 99.9% {most:.2?}, slowest {all:.2?} of {}", level.name(), times.len());
    }
}
