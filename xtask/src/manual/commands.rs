//! Runs the `nqueens` commands of one page, in order, in a folder of their own.

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::page::{Block, Page};

/// A line that starts with any other program, such as cargo, git or sbatch, is left alone.
const PROGRAMS: [&str; 5] = ["nqueens", "xtask", "printf", "echo", "cat"];
/// A comment with one of these says that the command is too slow for a test.
const SLOW: [&str; 4] = ["minute", "hour", "days", "weeks"];
/// The largest empty board that a debug build counts in seconds.
const MAX_COUNT_SIZE: u32 = 18;
/// Stops a slow command that was not marked. Processor time does not depend on the machine's load.
const MAX_CPU_SECONDS: u32 = 180;
/// Pages may assume that the reader has a puzzle.
const SET_UP: &str = "nqueens puzzle 8 --seed 1 > puzzle.txt";

struct Example {
    line: usize,
    command: String,
    comment: String,
    /// The output that a `console` block shows.
    shown: Option<Vec<String>>,
}

/// Gives what failed.
pub fn run(page: &Page, nqueens: &Path) -> Result<Vec<String>> {
    let sh = Shell::new()?;
    let folder = sh.create_temp_dir()?;
    sh.change_dir(folder.path());
    sh.set_var("HOME", folder.path());
    sh.set_var(
        "PROGRAMS",
        nqueens.parent().context("the command has no folder")?,
    );
    sh.set_var("XTASK", env::current_exe()?);
    bash(&sh, SET_UP)?;

    let mut failures = Vec::new();
    for block in &page.blocks {
        for example in examples(block) {
            let (name, line, command) = (&page.name, example.line, &example.command);
            let failure = if block.runs && example.can_run() {
                println!("{name}:{line}: running {command}");
                let (code, output) = bash(&sh, command)?;
                example.judge(code, &output)
            } else {
                println!("{name}:{line}: checking only the flags of {command}");
                check_flags(&sh, command)?
            };
            failures.extend(failure.map(|why| format!("{name}:{line}: {command}\n{why}")));
        }
    }
    Ok(failures)
}

fn examples(block: &Block) -> Vec<Example> {
    let prompt = match block.language.as_str() {
        "sh" | "bash" => "",
        "console" => "$ ",
        _ => return Vec::new(),
    };
    let mut examples: Vec<Example> = Vec::new();
    let mut lines = (block.line..).zip(block.code.lines());
    while let Some((line, text)) = lines.next() {
        let Some(text) = text.strip_prefix(prompt) else {
            let shown = examples.last_mut().and_then(|last| last.shown.as_mut());
            shown
                .into_iter()
                .for_each(|shown| shown.push(text.to_owned()));
            continue;
        };
        let mut text = text
            .replace("cargo nqueens", "nqueens")
            .replace("cargo xtask", "xtask");
        while text.ends_with('\\') {
            text.pop();
            text.extend(lines.next().map(|(_, more)| more));
        }
        if let Some(end) = here_document_end(&text) {
            let body = lines.by_ref().take_while(|(_, more)| *more != end);
            let body: String = body.map(|(_, more)| format!("{more}\n")).collect();
            text = format!("{text}\n{body}{end}");
        }
        // A `#` between quotes is a blocked square.
        let is_in_last_line = |&at: &usize| !text[at..].contains('\n');
        let comment = text
            .match_indices(" # ")
            .map(|(at, _)| at)
            .filter(is_in_last_line)
            .find(|&at| is_unquoted(&text, at));
        let (command, comment) = text.split_at(comment.unwrap_or(text.len()));
        examples.push(Example {
            line,
            command: command.trim().to_owned(),
            comment: comment.trim_start_matches([' ', '#']).to_owned(),
            shown: (!prompt.is_empty()).then(Vec::new),
        });
    }
    examples.retain(|each| PROGRAMS.contains(&each.command.split(' ').next().unwrap_or_default()));
    examples
}

fn is_unquoted(text: &str, at: usize) -> bool {
    text[..at].matches(['\'', '"']).count().is_multiple_of(2)
}

/// The word that ends a command's here-document: `EOF`, in `cat > file <<'EOF'`.
fn here_document_end(command: &str) -> Option<String> {
    let word = command.split_once("<<")?.1.split_whitespace().next()?;
    (!word.starts_with('<')).then(|| word.replace(['\'', '"'], ""))
}

impl Example {
    /// Whether it is quick, and touches nothing outside its folder.
    fn can_run(&self) -> bool {
        let words: Vec<_> = self.command.split_whitespace().collect();
        let is_large = |size: &str| size.parse().is_ok_and(|size: u32| size > MAX_COUNT_SIZE);
        let is_slow = words
            .windows(2)
            .any(|pair| pair[0] == "count" && is_large(pair[1]))
            || SLOW.iter().any(|word| self.comment.contains(word));
        !is_slow && words[0] != "xtask" && !self.command.contains("~/")
    }

    /// Why the result is not what the page says, if it is not.
    fn judge(&self, code: Option<i32>, output: &str) -> Option<String> {
        let printed: Vec<_> = output.trim_end().lines().map(str::trim_end).collect();
        let is_number = self.comment.parse::<u128>().is_ok();
        let is_right = match &self.shown {
            Some(shown) if !shown.concat().is_empty() => matches(shown, &printed),
            _ if is_number => code == Some(0) && printed.contains(&self.comment.as_str()),
            _ => code
                .is_some_and(|code| code == 0 || self.comment.contains(&format!("exits {code}"))),
        };
        let start = printed[..printed.len().min(30)].join("\n");
        (!is_right).then(|| {
            format!(
                "exited with {}, and printed:\n{start:.2000}",
                code.unwrap_or(-1)
            )
        })
    }
}

/// A shown line that is only `…` stands for any lines.
fn matches(shown: &[String], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((first, rest)) if first.trim() == "…" => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        // A blank line may end an example.
        Some((first, rest)) => match printed.split_first() {
            Some((line, others)) => {
                without_time(first).eq(without_time(line)) && matches(rest, others)
            }
            None => first.is_empty() && matches(rest, printed),
        },
    }
}

/// The parts of a line, less the figure in `"seconds":0.25`, which differs from run to run.
fn without_time(line: &str) -> impl Iterator<Item = &str> {
    let is_figure = |c: char| c.is_ascii_digit() || ".e-".contains(c);
    let mut parts = line.trim_end().split("\"seconds\":");
    let first = parts.next().into_iter();
    first.chain(parts.map(move |part| part.trim_start_matches(is_figure)))
}

/// With `--help` last, the command reads its arguments and does nothing.
fn check_flags(sh: &Shell, command: &str) -> Result<Option<String>> {
    let ends = command
        .match_indices(['|', '>', '<', '&', ';'])
        .map(|(at, _)| at);
    let ends = ends.filter(|&at| is_unquoted(command, at));
    let mut start = 0;
    for end in ends.chain([command.len()]) {
        let part = command[start..end].trim();
        start = end + 1;
        if part.starts_with("nqueens ") || part.starts_with("xtask ") {
            let (code, output) = bash(sh, &format!("{part} --help"))?;
            if code != Some(0) {
                return Ok(Some(output));
            }
        }
    }
    Ok(None)
}

/// The exit code, and all the output.
fn bash(sh: &Shell, command: &str) -> Result<(Option<i32>, String)> {
    let script = format!(
        "PATH=$PROGRAMS:$PATH; xtask() {{ \"$XTASK\" \"$@\"; }}
         ulimit -t {MAX_CPU_SECONDS}; exec 2>&1\n{command}"
    );
    let bash = cmd!(sh, "bash -o pipefail -c {script}").stdin("");
    let output = bash.quiet().ignore_status().output()?;
    let text = String::from_utf8_lossy(&output.stdout).into_owned();
    Ok((output.status.code(), text))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn each_kind_of_wrong_example_is_found() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let program = folder.path().join("nqueens");
        std::fs::write(&program, "#!/bin/sh\necho 92; test $1 != bad\n")?;
        std::fs::set_permissions(&program, PermissionsExt::from_mode(0o755))?;
        for (fence, code, is_right) in [
            ("sh", "cargo nqueens count  # 92", true),
            ("sh", "cargo nqueens count  # 93", false),
            ("sh", "nqueens bad | cat", false),
            ("sh", "nqueens \\\n  bad  # exits 1", true),
            ("sh", "echo '. # .' > a\ncat a", true),
            ("sh", "cat > a <<'END'\n. # .\ncat b\nEND\ncat a", true),
            ("sh", "cat > a <<END\nEND\ncat b", false),
            ("sh", "nqueens count 19  # 93", true),
            ("sh", "cat missing", false),
            ("sh", "cat missing  # an hour", true),
            ("sh no-run", "nqueens count < missing", true),
            ("sh no-run", "nqueens bad > a", false),
            ("sh no-run", "nqueens count 'a|b' | cat", true),
            (
                "console",
                "$ nqueens bad\n92\n\n$ printf '1\\n2\\n3'\n…\n3",
                true,
            ),
            ("console", "$ echo '\"seconds\":1,2'\n\"seconds\":3,2", true),
            ("console", "$ nqueens count\n93", false),
            ("console", "$ printf '1\\n2'\n1", false),
        ] {
            let page = Page::parse("page".into(), &format!("```{fence}\n{code}\n```"));
            assert_eq!(run(&page, &program)?.is_empty(), is_right, "{code}");
        }
        Ok(())
    }
}
