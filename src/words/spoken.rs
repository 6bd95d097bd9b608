//! Written words as a voice should be given them.

use super::catalogue::say;
use super::language::Language;

/// Spells out times, sizes and the letters in a technique's name, and drops what a voice could take for markup.
pub(crate) fn spoken(text: &str, language: Language) -> String {
    let plain = text.replace(|sign: char| sign.is_control() || "<>[]\\".contains(sign), " ");
    let worded = plain.replace('×', &format!(" {} ", say!(language, "spoken-by"))).replace(" · ", ", ");
    worded.split_whitespace().map(|word| spoken_word(word, language)).collect::<Vec<_>>().join(" ")
}

fn spoken_word(word: &str, language: Language) -> String {
    let (core, stop) = word.split_at(word.trim_end_matches(['.', ',', ':', ';', '!', '?']).len());
    let (first, rest) = core.split_once('-').unwrap_or((core, ""));
    let said = if let Some(time) = time(core, language) {
        time
    } else if !first.is_empty() && "VWXYZ".contains(first) {
        let letters = first.chars().map(String::from);
        letters.chain((!rest.is_empty()).then(|| rest.to_owned())).collect::<Vec<_>>().join(" ")
    } else if core == "BUG" {
        // In capitals it would be spelt, but players say it as a word.
        core.to_lowercase()
    } else {
        core.to_owned()
    };
    said + stop
}

/// A voice would read `1:05` as a time of day.
fn time(clock: &str, language: Language) -> Option<String> {
    let numbers: Vec<u32> = clock.split(':').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (hours, minutes, seconds) = match numbers[..] {
        [minutes, seconds] => (0, minutes, seconds),
        [hours, minutes, seconds] => (hours, minutes, seconds),
        _ => return None,
    };
    let parts = [
        (hours > 0).then(|| say!(language, "spoken-hours", count = hours)),
        (minutes > 0).then(|| say!(language, "spoken-minutes", count = minutes)),
        (seconds > 0 || (hours, minutes) == (0, 0)).then(|| say!(language, "spoken-seconds", count = seconds)),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{English, French, German, Italian, Spanish};

    #[test]
    fn times_sizes_and_letters_are_said_as_people_say_them() {
        for (language, written, said) in [
            (English, "Your best at 4 × 4 · Easy is 1:05.", "Your best at 4 by 4, Easy is one minute 5 seconds."),
            (English, "0:00, 2:00 or 1:00:01!", "0 seconds, 2 minutes or one hour one second!"),
            (English, "XY-wing: row 2, column 3: X-ray", "X Y wing: row 2, column 3: X ray"),
            (English, "BUG stands for crossed-out notes", "bug stands for crossed-out notes"),
            (German, "9×9 in 1:01.", "9 mal 9 in eine Minute eine Sekunde."),
            (Spanish, "¡6 × 6 en 12:30!", "¡6 por 6 en 12 minutos 30 segundos!"),
            (French, "Chaîne XY\u{A0}: 0:01", "Chaîne X Y : une seconde"),
            (Italian, "VWXYZ-wing in 2:03:00", "V W X Y Z wing in 2 ore 3 minuti"),
        ] {
            assert_eq!(spoken(written, language), said);
        }
    }

    #[test]
    fn a_nickname_keeps_its_words_and_loses_any_markup() {
        let names = ["-h", "a\"; b", ".", "Zoë", "<speak>", "[[volm 0]]", "a\u{1}5S\n.\nb", "4294967296:1"];
        let said = ["-h", "a\"; b", ".", "Zoë", "speak", "volm 0", "a 5S . b", "4294967296:1"];
        assert_eq!(names.map(|name| spoken(name, English)), said);
    }
}
