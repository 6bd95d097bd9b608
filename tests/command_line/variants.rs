//! Every command, with variants.

use super::*;

const KILLER: &str = "2x2k:p,aa___a_aaaa___aa,8a9b9_1a5b3a5b";
const SOLVED: &str = "1324421324313142\n";

#[test]
fn a_variant_keeps_its_rules_through_every_command() {
    let home = Home::new();
    for format in ["f-puzzles", "link", "games"] {
        let text = home.ok(&format!("convert - --to {format}"), KILLER);
        assert_eq!(home.ok("solve -", &text), SOLVED);
    }
    for command in ["grade -", "explain - --json"] {
        assert_eq!(home.ok("solve -", &home.ok(command, KILLER)), SOLVED, "{command}");
    }
    assert!(home.ok("explain -", KILLER).contains(&format!("Solution: {SOLVED}")));
    assert_eq!(home.ok("list - --player Ada", &format!("{PUZZLE}\n{KILLER} done: Ada\n")), "1\tnew\n2\tdone\n");
    home.ok("print - --answers --output killer.pdf", KILLER);
    assert!(home.load("killer.pdf").starts_with(b"%PDF"));
}

#[test]
fn no_format_drops_the_rules() {
    let (home, input) = (Home::new(), format!("{KILLER}\n{NINE}\n"));
    for (format, code, lines) in [("line", 1, 1), ("sdm", 1, 1), ("sdk", 2, 0), ("opensudoku", 2, 0)] {
        let run = home.run(&format!("convert - --to {format}"), &input);
        assert_eq!((run.code, run.output.lines().count()), (code, lines), "{format}");
        assert!(run.errors.contains("the rules of a variant would be lost"), "{}", run.errors);
    }
}

#[test]
fn several_solutions_are_put_down_to_the_prose_only_if_there_is_some() {
    let home = Home::new();
    let bare = home.ok("convert - --to f-puzzles", "variant(4+odd(r1c1))");
    for (json, has_prose) in [(bare.replacen('{', "{\"ruleset\":\"Grey cells are prime.\",", 1), true), (bare, false)] {
        for (command, output) in [("solve -", "several\n"), ("grade -", "")] {
            let run = home.run(command, &json);
            assert_eq!((run.code, &*run.output, run.errors.contains("likely cause")), (1, output, has_prose));
        }
    }
}

#[test]
fn the_history_spells_a_variant_so_that_it_can_be_read_again() {
    let home = Home::new();
    let givens = home.ok("grade -", KILLER).split('\t').next().unwrap().parse().unwrap();
    let attempt = Attempt::new("Ada".parse().unwrap(), Origin::Typed, givens, Outcome::Done, Duration::from_secs(9));
    TextStore::new(home.0.path().join("data")).record(&attempt, &Journal::default()).unwrap();
    assert_eq!(home.ok("solve -", &home.ok("history", "")), SOLVED);
}

#[test]
fn generated_variants_are_json_and_all_different() {
    let home = Home::new();
    let keys = [("diagonal", "diagonal+"), ("jigsaw", "region"), ("killer", "killercage"), ("thermo", "thermometer")];
    for (variant, key) in keys.into_iter().chain([("odd-even", "cell")]) {
        let call = format!("generate --variant {variant} --size 4 --level medium --count 20 --seed 1");
        let puzzles = home.ok(&call, "");
        assert_eq!(puzzles, home.ok(&format!("{call} --threads 1"), ""));
        assert_eq!(puzzles.lines().collect::<std::collections::HashSet<_>>().len(), 20);
        assert!(puzzles.lines().all(|line| line.starts_with("{\"size\":4,") && line.contains(&format!("\"{key}\""))));
        assert_eq!(home.ok("grade -", &puzzles).matches("\tmedium\t").count(), 20, "{variant}");
    }
    let refused = home.run("generate --variant killer --size 12", "");
    assert!(refused.code == 2 && refused.errors.contains("4, 6 or 9"), "{}", refused.errors);
    assert_eq!(home.run("generate --variant killer --empty 3", "").code, 2);
}
