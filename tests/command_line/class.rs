//! `sudoku class`.

use std::fs;
use std::path::Path;

use super::Home;

#[test]
fn the_table_comes_from_a_class_folder_and_later_from_its_copy() {
    let (home, samples) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2/classroom"));
    let none = home.run("class", "");
    assert!(none.code == 2 && none.output.is_empty() && none.errors.starts_with("There is no class here."));

    home.save("config.toml", "[sudoku]\ndata_dir = 'data'\nclass_dir = '3b'\n");
    let missing = home.run("class", "");
    assert!(missing.code == 2 && missing.errors.ends_with("3b is out of reach.\n"), "{}", missing.errors);

    let (share, folder) = (samples.join("share"), home.0.path().join("3b"));
    fs::create_dir_all(folder.join("computers")).unwrap();
    let logs = fs::read_dir(share.join("computers")).unwrap().map(|entry| entry.unwrap().path());
    for file in logs.chain([share.join("class.json")]) {
        fs::copy(&file, folder.join(file.strip_prefix(&share).unwrap())).unwrap();
    }
    let table = fs::read_to_string(samples.join("table.csv")).unwrap();
    assert_eq!(home.ok("class", ""), table);
    assert_eq!(home.ok("history", "").lines().count(), 1, "other computers' attempts stay out of the history");

    fs::remove_dir_all(folder).unwrap();
    let offline = home.run("class", "");
    assert!(offline.code == 1 && offline.output == table && offline.errors.ends_with("may be out of date.\n"));
}
