//! What schools call their columns, in our five languages.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Title rows come before the headings, but never this many.
const MOST_ROWS_ABOVE: usize = 50;
const LONGEST_HEADING: usize = 80;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Preferred,
    Given,
    Surname,
    /// Whichever part of the name the other columns lack.
    Name,
    Whole,
    SurnameThenGiven,
    Group,
    Class,
}

/// Without accents, spaces, and the words in [`CHILD`] and [`FILLERS`].
const HEADINGS: [(Heading, &str); 8] = [
    (
        Heading::Preferred,
        "preferred preferredname preferredfirstname preferredforename preferredgivenname chosenname knownas goesby \
         nickname rufname spitzname prenomusuel prenomusage surnom pseudo nombrepreferido apodo nomepreferito \
         soprannome",
    ),
    (
        Heading::Given,
        "first firstname firstnames fname given givenname givennames forename forenames christianname vorname \
         vornamen prenom prenoms nombrepila primernombre",
    ),
    (
        Heading::Surname,
        "last lastname lname surname surnames family familyname nachname familienname zuname langname nomfamille \
         nomusage apellido apellidos primerapellido apellidopaterno cognome cognomi",
    ),
    (Heading::Name, "name names namen nom noms nombre nombres nome nomi"),
    (
        Heading::Whole,
        "fullname displayname firstlastname firstnamelastname firstnamesurname forenamesurname namesurname \
         vollername vollstandigername vornamenachname vornamename vornachname nomcomplet prenomnom nombrecompleto \
         nombreapellido nombreapellidos nombresapellidos nomecompleto nomecognome nominativo player",
    ),
    (
        Heading::SurnameThenGiven,
        "lastfirst lastfirstname lastnamefirstname surnamefirstname surnameforename surnamename namevorname \
         nachnamevorname nomprenom nomsprenoms apellidonombre apellidosnombre apellidosnombres cognomenome",
    ),
    (Heading::Group, "group groupname set table team gruppe lerngruppe groupe groupes grupo gruppo"),
    (
        Heading::Class,
        "class classname form formgroup reg reggroup registrationgroup tutorgroup homeroom section klasse classe \
         libelleclasse division clase curso unidad aula sezione",
    ),
];

const CHILD: &str = "student students pupil pupils child children learner schuler schulers schulerin schulerinnen \
    kind kinder kindes eleve eleves enfant enfants alumno alumna alumnos alumnas alumnado estudiante estudiantes \
    alunno alunna alunni studente studenti allievo";
const FILLERS: &str = "s n 1 legal of the and des der und in innen de du d l et del la a y o dell dello della e";
const TITLES: &str = "class year grade list roster register total teacher school group klasse klassenliste liste \
    schuljahr gesamt summe anzahl schule grundschule gruppe classe annee ecole effectif groupe clase curso lista \
    listado colegio grupo elenco totale scuola gruppo";

static KNOWN: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary {
    headings: HEADINGS.iter().flat_map(|&(heading, keys)| keys.split(' ').map(move |key| (key, heading))).collect(),
    child: CHILD.split(' ').collect(),
    fillers: FILLERS.split(' ').collect(),
    titles: TITLES.split(' ').collect(),
});

struct Vocabulary {
    headings: HashMap<&'static str, Heading>,
    child: HashSet<&'static str>,
    fillers: HashSet<&'static str>,
    titles: HashSet<&'static str>,
}

impl Heading {
    pub(super) fn of(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST_HEADING {
            return None;
        }
        let words = words(cell);
        let telling =
            words.iter().filter(|word| !KNOWN.child.contains(word.as_str()) && !KNOWN.fillers.contains(word.as_str()));
        let key: String = telling.map(String::as_str).collect();
        if key.is_empty() {
            return words.iter().any(|word| KNOWN.child.contains(word.as_str())).then_some(Self::Whole);
        }
        // As in “studentname” and “Schülername”.
        let mut keys = KNOWN.child.iter().filter_map(|child| key.strip_prefix(child)).chain([key.as_str()]);
        keys.find_map(|key| KNOWN.headings.get(key).copied())
    }

    pub(super) fn is_of_names(self) -> bool {
        !matches!(self, Self::Group | Self::Class)
    }
}

/// The row that looks most like headings.
#[derive(Debug, Clone, Copy)]
pub(super) struct Headings {
    pub(super) place: usize,
    pub(super) known: usize,
}

impl Headings {
    pub(super) fn among<'a>(rows: impl Iterator<Item = &'a [String]>) -> Option<Self> {
        let candidate = |(place, cells): (usize, &[String])| {
            let known: Vec<Heading> = cells.iter().filter_map(|cell| Heading::of(cell)).collect();
            // Further down, a lone match in a wide row is a child with a surname such as Kind.
            let is_likely = known.len() > 1 || !has_date_or_id(cells);
            let has_names = known.iter().any(|heading| heading.is_of_names());
            (has_names && is_likely).then_some(Self { place, known: known.len() })
        };
        let candidates = rows.take(MOST_ROWS_ABOVE).enumerate().filter_map(candidate);
        candidates.reduce(|best, next| if next.known > best.known { next } else { best })
    }
}

fn has_date_or_id(cells: &[String]) -> bool {
    cells.iter().any(|cell| !cell.contains(char::is_alphabetic) && cell.matches(char::is_numeric).count() > 4)
}

/// Whether a line that stands alone is about the list, as “Class 3b” and “Total 30” are.
pub(super) fn is_title(cell: &str) -> bool {
    cell.len() > LONGEST_HEADING || words(cell).iter().any(|word| KNOWN.titles.contains(word.as_str()))
}

/// In small letters and without accents. A capital after a small letter starts a word.
fn words(cell: &str) -> Vec<String> {
    let (mut spaced, mut before) = (String::new(), ' ');
    for letter in cell.nfd().filter(|&letter| !is_combining_mark(letter)) {
        if before.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        before = letter;
    }
    spaced.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
