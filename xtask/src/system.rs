//! Programs that come from the operating system's packages.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

/// Packages that later releases call something else: the old name, then the new.
const RENAMED: [(&str, &str); 1] = [("webkit2gtk-driver", "webkitgtk-webdriver")];

/// The first of `programs` that is on PATH.
fn find_program(programs: &[&str]) -> Option<PathBuf> {
    programs.iter().find_map(|name| which::which(name).ok())
}

/// The first of `programs` that is on PATH. If there is none, root on Debian or Ubuntu gets
/// `debian_packages` installed, and anyone else gets an error that names the command.
pub fn require_program(programs: &[&str], debian_packages: &[&str]) -> Result<PathBuf> {
    if let Some(program) = find_program(programs) {
        return Ok(program);
    }
    let wanted = programs.join(" or ");
    install(&format!("{wanted} is not on PATH"), debian_packages)?;
    find_program(programs)
        .with_context(|| format!("{wanted} is still not on PATH after installing it"))
}

/// The same for a C library's headers, on the systems where pkg-config finds them.
pub fn require_library(name: &str, debian_package: &str) -> Result<()> {
    let sh = Shell::new()?;
    if !cfg!(target_os = "linux") || cmd!(sh, "pkg-config --exists {name}").quiet().run().is_ok() {
        return Ok(());
    }
    install(
        &format!("pkg-config does not find {name}"),
        &["pkg-config", debian_package],
    )
}

fn install(lack: &str, debian_packages: &[&str]) -> Result<()> {
    let packages = requirement(debian_packages);
    let sh = Shell::new()?;
    let is_debian = fs::read_to_string("/etc/os-release").is_ok_and(|text| names_debian(&text));
    let user_id = cmd!(sh, "id -u").quiet().read();
    if !is_debian || !user_id.is_ok_and(|id| id == "0") {
        bail!(
            "{lack}: install it and run this again \
             (on Debian or Ubuntu: sudo apt-get satisfy '{packages}')"
        );
    }
    sh.set_var("DEBIAN_FRONTEND", "noninteractive");
    cmd!(sh, "apt-get update -qq").run()?;
    cmd!(
        sh,
        "apt-get satisfy -qq -y --no-install-recommends {packages}"
    )
    .run()?;
    Ok(())
}

/// The packages as a `Depends` line, from which apt takes whichever name this release has.
fn requirement(packages: &[&str]) -> String {
    let names = |package: &&str| match RENAMED.iter().find(|(old, _)| old == package) {
        Some((old, new)) => format!("{new} | {old}"),
        None => package.to_string(),
    };
    packages.iter().map(names).collect::<Vec<_>>().join(", ")
}

fn names_debian(os_release: &str) -> bool {
    os_release
        .lines()
        .filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")))
        .flat_map(|value| value.trim_matches(['"', '\'']).split(' '))
        .any(|name| matches!(name, "debian" | "ubuntu"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_renamed_package_is_asked_for_by_either_name() {
        assert_eq!(
            requirement(&["xvfb", "webkit2gtk-driver"]),
            "xvfb, webkitgtk-webdriver | webkit2gtk-driver"
        );
    }

    #[test]
    fn only_debian_and_its_relatives_use_apt() {
        assert!(names_debian("NAME=\"Debian\"\nID=debian\n"));
        assert!(names_debian("ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n"));
        assert!(!names_debian("ID=fedora\nVARIANT_ID=debian\n"));
    }

    #[test]
    fn a_later_name_is_tried_when_the_first_is_missing() {
        assert_eq!(find_program(&["no-such-program"]), None);
        let found = find_program(&["no-such-program", "cargo"]).unwrap();
        assert_eq!(found.file_stem().unwrap(), "cargo");
    }
}
