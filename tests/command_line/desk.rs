//! Positions, counts, evidence, notation and puzzles made to order.

use serde_json::{Value, json};

use super::{Home, NINE, PUZZLE, SOLUTION};

fn parsed(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[test]
fn a_puzzle_may_stand_in_place_of_a_file() {
    let home = Home::new();
    assert_eq!(home.ok(&format!("solve {PUZZLE}"), ""), format!("{SOLUTION}\n"));
    let graded = json!({ "puzzle": PUZZLE, "rating": 1.2, "level": "hard", "technique": "hidden-single" });
    assert_eq!(parsed(&home.ok(&format!("grade {PUZZLE} --json"), "")), graded);
    home.save(PUZZLE, "0234341221434320\n");
    assert_eq!(home.ok(&format!("solve {PUZZLE}"), ""), "1234341221434321\n", "a file of that name comes first");
}

#[test]
fn solutions_are_counted_up_to_a_limit() {
    let grids = format!("44..............\n{PUZZLE}\n..34..12..43..21\n1...............\n1{}\n", ".".repeat(80));
    assert_eq!(Home::new().ok("solve - --count", &grids), "0\n1\n4\n72\n100000+\n");
}

#[test]
fn explain_goes_on_from_a_position_unless_it_is_unsound() {
    let home = Home::new();
    let solution = home.ok(&format!("solve {NINE}"), "");
    let placed = |first: &str| {
        let line = format!(":0000:x:+{first}{}:::", &NINE[1..]);
        let run = home.run("explain - --json", &line);
        let steps = run.output.lines().next().map(|line| parsed(line)["steps"].as_array().unwrap().clone());
        (steps.map(|steps| steps.iter().filter(|step| step["place"] != json!([])).count()), run.errors)
    };
    assert_eq!(placed(&solution[..1]).0, Some(NINE.matches('.').count() - 1));
    let (steps, errors) = placed(if solution.starts_with('1') { "2" } else { "1" });
    assert!(steps.is_none() && errors.contains("row 1, column 1"), "{errors}");
}

#[test]
fn a_puzzle_is_made_for_a_technique_and_explained_with_evidence_or_in_notation() {
    let home = Home::new();
    let puzzle = home.ok("generate --technique x-wing --symmetry none --seed 1", "");
    assert!(home.ok("grade -", &puzzle).ends_with("\t3.2\thard\tx-wing\n"));
    let explained = parsed(&home.ok("explain - --json", &puzzle));
    let step = explained["steps"].as_array().unwrap().iter().find(|step| step["technique"] == "x-wing").unwrap();
    assert_eq!(
        (&step["evidence"]["kind"], &step["evidence"]["fish"]["digit"]),
        (&json!("fish"), &step["remove"][0][2])
    );
    let notation = home.ok("explain - --notation eureka", &puzzle);
    let removal = format!("<>{}", step["remove"][0][2]);
    assert!(notation.lines().any(|line| line.contains("[3.2] X-wing: (") && line.ends_with(&removal)), "{notation}");
}

#[test]
fn a_request_that_cannot_be_met_ends_with_its_reason() {
    for (arguments, reason) in [
        ("--technique x-wing --rating 5-6", "does not go with"),
        ("--technique rule-of-45", "No classic puzzle"),
        ("--size 4 --technique x-wing", "an easier step"),
        ("--rating 4.5-4.2", "such as 4.2-4.5"),
    ] {
        let run = Home::new().run(&format!("generate {arguments}"), "");
        assert!(run.code == 2 && run.errors.contains(reason), "{arguments}: {}", run.errors);
    }
}
