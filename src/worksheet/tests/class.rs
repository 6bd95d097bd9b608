//! Named sheets, cut-outs, certificates and reports.

use std::path::PathBuf;

use jiff::ZonedDateTime;
use jiff::civil::date;

use super::samples::busy_class;
use super::{shapes, sheet, texts};
use crate::class::{Difficulty, Summary};
use crate::engine::{Cancel, Seed, Technique};
use crate::game::{Land, Stage};
use crate::pictures::Picture;
use crate::words::Language;
use crate::worksheet::drawing::{Shape, Text};
use crate::worksheet::*;

const PAPERS: [Paper; 2] = [Paper::A4, Paper::Letter];

fn handout(name: &str, stage: usize, count: u64) -> Handout {
    let stage = Stage::numbered(stage).unwrap();
    let labelled = |index| (format!("No. {}", index + 1), stage.puzzle(Seed::new(index), &Cancel::new()).unwrap());
    Handout { name: Some(name.to_owned()), style: Style::of_stage(stage), puzzles: (0..count).map(labelled).collect() }
}

fn words(shapes: &[Shape]) -> Vec<&str> {
    shapes
        .iter()
        .filter_map(|shape| if let Shape::Text(text) = shape { Some(text.words.as_str()) } else { None })
        .collect()
}

#[track_caller]
fn assert_on_paper(shapes: &[Shape], paper: Paper) {
    let (width, height) = paper.points();
    for shape in shapes {
        let Shape::Text(Text { words, origin: (x, y), pen }) = shape else { continue };
        assert!(*x > 40.0 && x + pen.width(words) < width - 40.0 && *y < height - 28.0 && pen.size > 5.0, "{words}");
    }
}

fn now() -> ZonedDateTime {
    "2031-03-01T10:00[UTC]".parse().unwrap()
}

fn certificate(name: &str, land: Land) -> Certificate {
    Certificate { name: name.to_owned(), land, date: now().date() }
}

fn hard(summary: &Summary<'_>) -> Vec<Difficulty> {
    let techniques =
        [Technique::HiddenSingle, Technique::NakedSingle, Technique::Pointing, Technique::XWing, Technique::Bug];
    techniques.map(|technique| Difficulty { technique, games: 3, example: summary.attempts[0].id }).to_vec()
}

#[test]
fn each_child_has_pages_of_their_own_and_the_key_follows_in_class_order() {
    let handouts = vec![handout("Ада", 1, 1), handout("李明", 15, 5), handout("Okri, Ben", 23, 1)];
    let sheet = Worksheet { answers: true, handouts, ..sheet(0) };
    assert_eq!(sheet.page_count(), 6);
    let has = |page: usize, name: &str| words(&shapes(&sheet, page)).contains(&name);
    assert!(has(0, "Ада") && !has(1, "李明") && has(3, "Okri, Ben") && has(5, "Page 6 of 6"));
    let key = (4..6).flat_map(|page| texts(&sheet, page)).map(|text| text.words).filter(|words| words.contains('·'));
    let of_page_two = (1..=5).map(|number| format!("Page 2 · No. {number}"));
    let expected = ["Ада · No. 1".to_owned()].into_iter().chain(of_page_two).chain(["Okri, Ben · No. 1".to_owned()]);
    assert_eq!(key.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    assert_eq!(sheet.unprinted(), Unprinted::among(["李明"]));
    assert!(sheet.unprinted().is_some() && sheet.pdf().is_ok());
}

#[test]
fn a_long_name_shrinks_to_its_line_or_is_left_to_the_pen() {
    let named = |name: &str| Worksheet { handouts: vec![handout(name, 1, 1)], ..sheet(0) };
    let long = "Maximiliane Friederike von Hohenzollern-Sigmaringen";
    assert!(words(&shapes(&named(long), 0)).contains(&long));
    assert_on_paper(&shapes(&named(long), 0), Paper::A4);
    assert!(named(&long.repeat(2)).unprinted().is_some());
}

#[test]
fn cut_outs_are_the_missing_pictures_at_the_size_of_the_cells_and_clear_of_the_grids() {
    for (paper, per_page) in PAPERS.into_iter().flat_map(|paper| PerPage::ALL.map(|per_page| (paper, per_page))) {
        for stage in [1, 14, 22] {
            let handout = Handout { style: Style::Pictures, ..handout("Ada", stage, per_page.count() as u64) };
            let side = handout.puzzles[0].1.size().side();
            let shapes = shapes(&Worksheet { paper, per_page, cut_outs: true, handouts: vec![handout], ..sheet(0) }, 0);
            let paths = shapes.iter().filter_map(|shape| if let Shape::Path(path) = shape { Some(path) } else { None });
            let pictures: Vec<_> = paths.filter(|path| path.fill.is_some()).collect();

            // With the givens, they make up every solution.
            for digit in Stage::numbered(stage).unwrap().size().digits() {
                let alike = pictures.iter().filter(|path| path.data == Picture::of(digit).unwrap().path);
                assert_eq!(alike.count(), side * per_page.count());
            }
            let extent = pictures[0].scale * crate::pictures::SIDE;
            assert!(pictures.iter().all(|path| path.scale == pictures[0].scale) && extent > 12.0, "{extent}");
            let (givens, tiles) =
                pictures.split_at(pictures.len() - Stage::numbered(stage).unwrap().gaps() * per_page.count());
            let lowest_given = givens.iter().map(|path| path.origin.1 + extent).fold(0.0, f32::max);
            let (width, height) = paper.points();
            for (x, y) in tiles.iter().map(|tile| tile.origin) {
                assert!(y > lowest_given && y + extent < height - 46.0 && x + extent < width - 46.0);
            }
        }
    }
}

#[test]
fn numbers_and_the_key_have_no_cut_outs() {
    let plain = Worksheet { answers: true, handouts: vec![handout("Ada", 1, 1), handout("Ben", 9, 1)], ..sheet(0) };
    let cut = Worksheet { cut_outs: true, ..plain.clone() };
    assert_eq!([0, 1, 2].map(|page| shapes(&cut, page) == shapes(&plain, page)), [false, true, true]);
}

#[test]
fn a_certificate_has_the_name_the_date_and_its_land() {
    let name = "Wolfgang Amadeus Mozart";
    for (land, paper) in Land::ALL.into_iter().flat_map(|land| PAPERS.map(|paper| (land, paper))) {
        let leaf = certificate(name, land).draw(paper, Language::English);
        let (all, drawings) = (words(&leaf.shapes).join("|"), leaf.artwork.iter().map(|artwork| artwork.svg));
        assert!([name, "1 March 2031", &land.title(Language::English)].iter().all(|part| all.contains(part)), "{all}");
        let expected = std::iter::once(land.backdrop()).chain(land.stages().map(Stage::sticker));
        assert!(drawings.filter(|&svg| svg != crate::game::STAR).eq(expected));
        for language in Language::ALL {
            assert_on_paper(&certificate(name, land).draw(paper, language).shapes, paper);
        }
    }
    let pdf = certificates_pdf(&Land::ALL.map(|land| certificate("李", land)), Paper::A4, Language::French).unwrap();
    let text = String::from_utf8_lossy(&pdf).replace(' ', "");
    assert!(text.contains("/Count13") && !text.contains("/Subtype/Image"));
}

#[test]
fn a_report_keeps_to_one_page_and_says_what_it_leaves_out() {
    let (class, work) = busy_class();
    let summary = |index: usize| Summary::of(&class, &work, class.children[index].id, &Cancel::new()).unwrap();
    let busy = Summary { difficulties: hard(&summary(0)), ..summary(0) };
    for (paper, language) in PAPERS.into_iter().flat_map(|paper| Language::ALL.map(|language| (paper, language))) {
        let shapes = report::draw(&busy, &now(), paper, language).shapes;
        assert_on_paper(&shapes, paper);
        let below_the_margin =
            |shape: &&Shape| matches!(shape, Shape::Text(text) if text.origin.1 > paper.points().1 - 46.0);
        assert_eq!(shapes.iter().filter(below_the_margin).count(), 2, "only the foot");
    }
    let says = |summary: &Summary<'_>, parts: &[&str]| {
        let shapes = report::draw(summary, &now(), Paper::A4, Language::English).shapes;
        parts.iter().for_each(|part| assert!(words(&shapes).contains(part), "{part}: {:?}", words(&shapes)));
    };
    says(
        &busy,
        &["Ada", "Sudoku report · 3b · Red", "Beach · Stage 11: 9 gaps", "24 / 24", "6 / 18", "Tasks (7 of 9)"],
    );
    says(&busy, &["What is hard (4 of 5)", "Done with help", "Not started", "14 February 2031"]);
    says(&summary(1), &["Ben", "Nothing stands out in the latest games.", "No game has been finished yet."]);
}

#[test]
#[ignore = "writes PDFs to look at, into the folder that SUDOKU_SHOTS names"]
fn pictures_of_paper() {
    let folder = PathBuf::from(std::env::var_os("SUDOKU_SHOTS").expect("SUDOKU_SHOTS names a folder"));
    let (class, work) = busy_class();
    let summary = |index: usize| Summary::of(&class, &work, class.children[index].id, &Cancel::new()).unwrap();
    let busy = Summary { difficulties: hard(&summary(0)), ..summary(0) };
    for (paper, language) in PAPERS.into_iter().flat_map(|paper| Language::ALL.map(|language| (paper, language))) {
        let handouts = [("Zoë", 1), ("Ада", 8), ("李明", 14), ("Ben", 20), ("Σοφία", 30)]
            .map(|(name, stage)| handout(name, stage, 4));
        let sheets =
            Worksheet { paper, language, answers: true, cut_outs: true, handouts: handouts.to_vec(), ..sheet(0) };
        let certificates =
            Land::ALL.map(|land| Certificate { date: date(2031, 9, 28), ..certificate("Zoë Nguyễn", land) });
        for (name, pdf) in [
            ("sheets", sheets.pdf()),
            ("certificates", certificates_pdf(&certificates, paper, language)),
            ("report", report_pdf(&busy, &now(), paper, language)),
            ("new-report", report_pdf(&summary(1), &now(), paper, language)),
        ] {
            std::fs::write(folder.join(format!("{}-{paper:?}-{name}.pdf", language.code())), pdf.unwrap()).unwrap();
        }
    }
}
