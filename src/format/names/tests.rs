use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::class::NewChild;
use crate::record::BadNickname;

/// The children as `nickname/group`, with commas between.
fn shown(list: &ClassList) -> String {
    let child = |NewChild { name: nickname, group }: &NewChild| match group {
        Some(group) => format!("{nickname}/{group}"),
        None => nickname.to_string(),
    };
    list.children.iter().map(child).collect::<Vec<_>>().join(", ")
}

fn read(text: &str) -> (String, Vec<Assumption>) {
    let list = read_class_list(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    (shown(&list), list.assumptions)
}

fn workbook(sheets: &[&[&[&str]]]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for rows in sheets {
        workbook.add_worksheet().write_row_matrix(1, 1, rows.iter().map(|row| row.iter().copied())).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn pasted_names_need_no_assumption() {
    for text in [
        "Ada\nBen\nZoë",
        "\u{FEFF}  Ada \r\n\r\nBen\u{A0}\r\nZoe\u{308}\r\n",
        "Ada\rBen\rZoë\r",
        "Ada, Ben, Zoë",
        "Ada,Ben,Zoë,\n",
        "Ada; Ben; Zoë.",
        "Ada\tBen\tZoë",
        "1. Ada\n2) Ben\n(10) Zoë",
        "1. Ada, 2. Ben, 3. Zoë",
        "1\tAda\n2\tBen\n3\tZoë",
        "• Ada\n- Ben\n*Zoë",
        "•\tAda\n•\tBen\n•\tZoë",
        "Ada,\nBen,\nZoë",
        "\"Ada\", \"Ben\", \"Zoë\"",
        "Name\nAda\nBen\nZoë",
        "Ada (new)\nBen <ben@example.org>\nZoë 12/03/2018",
        "Lovelace, Ada; Okri, Ben; Ball, Zoë",
        "LOVELACE Ada\nBen OKRI\nde LA TOUR Zoë",
    ] {
        assert_eq!(read(text), ("Ada, Ben, Zoë".to_owned(), vec![]), "{text:?}");
    }
}

#[test]
fn headings_are_known_in_five_languages_under_any_delimiter() {
    let tables = [
        "Student ID|Legal Surname|Legal Forename|Reg Group\n10001|Lovelace|Ada|3b\n10002|Okri|Ben|3a",
        "StudentFirstName|student_last_name|Parent first name|Class\nAda|Lovelace|Anne|3b\nBen|Okri|Sam|3a",
        "Klassenliste 2026|||\n|||\nNr.|Name|Vorname|Klasse\n1|Lovelace|Ada|3b\n2|Okri|Ben|3a",
        "Nom de l’élève|Prénom de l'élève|Né(e) le|Classe\nLOVELACE|Ada|10/12/2018|3b\nOKRI|Ben|15/03/2019|3a",
        "Alumno/a|Unidad\n\"Lovelace Byron, Ada\"|3b\n\"Okri, Ben\"|3a",
        "Nombre|Primer apellido|Segundo apellido|Grupo\nAda|Lovelace|Byron|3b\nBen|Okri||3a",
        "COGNOME|NOME|CLASSE\nLovelace|Ada|3b\nOkri|Ben|3a\nCOGNOME|NOME|CLASSE",
        "First name|Last name|Preferred name|Group\nAugusta|Lovelace|Ada|3b\nBen|Okri||3a",
        "Student|Name|Address|Class\n10001|\"Lovelace, Ada\"|\"1 High St\nLeeds\"|3b\n10002|\"Okri, Ben\"||3a",
    ];
    for (table, delimiter) in tables.iter().flat_map(|table| ["|", ",", ";", "\t"].map(|sign| (table, sign))) {
        let text = table.replace('|', delimiter);
        assert_eq!(read(&text), ("Ada/3b, Ben/3a".to_owned(), vec![]), "{text:?}");
    }
    assert_eq!(read("sep=;\nName;Class\nLovelace, Ada;3b").0, "Ada/3b");
    assert_eq!(read("Surname    First name   Class\nDe Luca    Anna Maria   3b").0, "Anna Maria/3b");
}

#[test]
fn any_encoding_gives_the_same_names() {
    let text = "Nom;Prénom\r\nMüller;Hélène\r\nNúñez;José\r\n";
    let utf16: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &encoding_rs::WINDOWS_1252.encode(text).0, &utf16] {
        assert_eq!(shown(&read_class_list(bytes).unwrap()), "Hélène, José");
        assert_eq!(read_name_lines(bytes).unwrap()[1], "Müller;Hélène");
    }
}

#[test]
fn what_is_assumed_is_said() {
    use Assumption::*;
    let given = |whole: &str| GivenName { whole: whole.to_owned(), given: "Ada".to_owned() };
    let given_in = |column| GivenNamesIn { column, example: "Ada".to_owned() };
    let groups_in = |column| GroupsIn { column, example: "3b".to_owned() };
    let cases = [
        ("Ada Lovelace\nBen Okri", "Ada, Ben", vec![given("Ada Lovelace")]),
        ("Cognome e nome\nDe Luca Ada\nOkri Ben", "Ada, Ben", vec![given("De Luca Ada")]),
        ("Last name, First name\nLovelace Ada\nOkri Ben", "Ada, Ben", vec![given("Lovelace Ada")]),
        ("Lovelace, Ada\nCy\nOkri, Ben", "Ada, Cy, Ben", vec![given_in(2)]),
        ("Ada\tLovelace\tF\t3b\nBen\tOkri\tM\t3a", "Ada/3b, Ben/3a", vec![groups_in(4), given_in(1)]),
        ("LOVELACE;Ada;10.12.2018\nOKRI;Ben;15.03.2019", "Ada, Ben", vec![given_in(2)]),
        ("Ada, 3b\nBen, 3a", "Ada/3b, Ben/3a", vec![groups_in(2)]),
        ("Ada, Ben", "Ada, Ben", vec![EachIsAChild]),
        ("Ada, Ben, Cy,\nDan and Eve", "Ada, Ben, Cy, Dan, Eve", vec![EachIsAChild]),
        ("Class 3b\n\nAda\nBen\n\n\nTotal: 2", "Ada, Ben", vec![LeftOut(vec![1, 7])]),
        (
            "Autumn term\nAda,Byron\nBen,Okri\nCy,Ott\nPrinted by office",
            "Ada, Ben, Cy",
            vec![given_in(1), LeftOut(vec![1, 5])],
        ),
        ("Cy\nName\nAda", "Ada", vec![LeftOut(vec![1])]),
        ("Name;Vorname\nLovelace;Ada\nOkri;\n", "Ada", vec![LeftOut(vec![3])]),
        ("Vorname;Vorname\nAda;Anne", "Ada", vec![FirstColumnCalled("Vorname".to_owned())]),
        ("First,Last\nAda,Byron\nAda,Byron", "Ada", vec![Repeated(vec!["Ada Byron".to_owned()])]),
        ("Ada\nada\nAda 2", "Ada, ada 3, Ada 2", vec![Numbered(vec!["ada 3".to_owned()])]),
    ];
    for (text, children, assumptions) in cases {
        assert_eq!(read(text), (children.to_owned(), assumptions), "{text:?}");
    }
}

#[test]
fn namesakes_get_as_much_surname_as_tells_them_apart() {
    let nicknames = |rows: &str| read(&format!("First name,Last name\n{rows}")).0;
    assert_eq!(nicknames("Ada,Byron\nBen,Okri\nADA,King"), "Ada B., Ben, ADA K.");
    assert_eq!(nicknames("Max,Meier\nMax,Meyer\nMax,Ott\nMax,"), "Max Mei., Max Mey., Max O., Max");
    assert_eq!(nicknames("Mia,Li\nMia,Lin\nMia,Lindt"), "Mia Li, Mia Lin, Mia Lind.");
    assert_eq!(nicknames("Ana,García López\nAna,García Ruiz"), "Ana García L., Ana García R.");
    assert_eq!(nicknames("Maximiliane Friederike Luise,Ott"), "Maximiliane");
    assert_eq!(read("Name;Group\nAda;Year 3 Mrs Featherstonehaugh A").0, "Ada/Year 3 Mrs …tonehaugh A");
    assert_eq!(read("Ada L.\nBen K").0, "Ada L., Ben K");
}

#[test]
fn a_workbook_is_read_from_its_first_sheet_with_headings() {
    let class: &[&[&str]] = &[&["Year 3"], &[], &["Pupil", "Class"], &["Lovelace, Ada", "3b"], &["Okri,\nBen", "3a"]];
    let list = read_class_list(&workbook(&[&[&["Read me"]], &[], class])).unwrap();
    assert_eq!((shown(&list).as_str(), list.assumptions), ("Ada/3b, Ben/3a", vec![Assumption::OnlySheet(3)]));
    assert_eq!(read_class_list(&workbook(&[&[]])), Err(NamesError::NoNames));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let many = |count: usize| "Ada\n".repeat(count);
    let cases = [
        (" \n\n", NamesError::NoNames),
        ("First name,Last name\n", NamesError::NoNames),
        ("Class\n3a\n3b", NamesError::NoNames),
        ("1\n2\n3", NamesError::NoNames),
        ("Ada\tByron\tLeeds\nBen\tOkri\tYork", NamesError::UnclearColumns(3)),
        ("Name,Class\nAda,3b\nOkri, Ben,3a", NamesError::MoreCellsThanHeadings { line: 3 }),
        ("Ada\n\"Ben\nCy\nDan", NamesError::OpenQuote { line: 2 }),
        ("Ada\nBenbenbenbenbenbenbenbenben", NamesError::BadName { line: 2, cause: BadNickname::TooLong }),
        ("%PDF\0\u{1}\u{2}\u{3}\u{4}\u{5}\u{6}\u{7}", NamesError::NotText),
        (&"1\n".repeat(MOST_LINES + 1), NamesError::TooManyLines),
        (&many(MOST_NAMES + 1), NamesError::TooMany),
        (&many(MOST_TEXT_BYTES / 4 + 1), NamesError::TooLarge),
    ];
    for (text, error) in cases {
        assert_eq!(read_class_list(text.as_bytes()), Err(error), "{:?}", text.get(..40));
    }
    assert_eq!(read_class_list(many(MOST_NAMES).as_bytes()).unwrap().children.len(), MOST_NAMES);
}

#[test]
fn lines_of_names_are_kept_as_they_are_written() {
    let names = read_name_lines("\u{FEFF}Okri, Ben\r\n\r\n  Ada\tL. \nAda L.\n\u{200B}\nName".as_bytes());
    assert_eq!(names.unwrap(), ["Okri, Ben", "Ada L.", "Ada L.", "Name"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_an_error_or_nicknames_that_differ(
        text in "(Name|Vorname|Class|Ada|ada|Bo|B\\.|2|İ|李|\u{301}|\u{1}|[ ,;\t\n\n\"(•]){0,40}"
    ) {
        if let Ok(list) = read_class_list(text.as_bytes()) {
            let different: std::collections::HashSet<_> = list.children.iter().map(|child| &child.name).collect();
            prop_assert_eq!(different.len(), list.children.len());
        }
    }
}
