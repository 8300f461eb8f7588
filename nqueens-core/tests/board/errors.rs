//! Every error of the library goes into `Error`.

use std::fs;
use std::path::Path;

use nqueens_core::{Control, Counter, Error, Exact, Puzzle, regions};

/// The names of the public types under `folder` that derive `Error`.
fn public_errors(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("bin") {
            names.extend(public_errors(&path));
        } else if path.is_file() {
            let source = fs::read_to_string(path).unwrap();
            for after in source.split("thiserror::Error)]").skip(1) {
                let is_item = |line: &&str| line.contains("enum ") || line.contains("struct ");
                let item = after.lines().find(is_item).unwrap();
                let words = Vec::from_iter(item.split([' ', '(', ';']));
                names.extend((words[0] == "pub").then(|| words[2].to_string()));
            }
        }
    }
    names
}

#[test]
fn every_public_error_has_a_variant() {
    let names = public_errors(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(names.len() > 15, "{names:?}");
    let source = include_str!("../../src/error.rs").replace("regions::", "");
    for name in names.iter().filter(|&name| name != "Error") {
        assert!(source.contains(&format!("(#[from] {name})")), "{name}");
    }
}

#[test]
fn a_stop_is_told_from_a_fault_and_keeps_its_message() {
    let control = Control::new();
    control.stop();
    let puzzle = Puzzle::new(12).unwrap();
    let exact = Exact::new(&puzzle).unwrap().control(control.clone());
    let generator = regions::Generator::new(8).control(control.clone());
    let stops: [Error; 4] = [
        exact.count().unwrap_err().into(),
        generator.generate().unwrap_err().into(),
        puzzle.grade(&control).unwrap_err().into(),
        (Counter::new().control(control).count(12).unwrap_err()).into(),
    ];
    for stop in stops {
        assert!(stop.is_stopped(), "{stop:?}");
        assert_eq!(stop.to_string(), "stopped before the work was finished");
    }
    let fault = Error::from(nqueens_core::count(33).unwrap_err());
    assert!(!fault.is_stopped());
    assert_eq!(fault.to_string(), "size 33 is past the limit of 32");
}
