//! cluster/count.sbatch on a private one-node Slurm cluster.
//!
//! It needs root, Slurm, MUNGE, `unshare` and `ip`. The cluster has a network and a process table
//! of its own: it reaches nothing, nothing reaches it, and it ends with the test.

use std::fs::{self, File};
use std::process::Command;

use crate::harness::{Ended, Folder, LADDER, Running, wait_for};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/cluster/count.sbatch");
const IS_ISOLATED: &str = "NQUEENS_TEST_IS_ISOLATED";
/// A name that a script must quote.
const RESULTS: &str = "the results";

#[test]
fn the_script_counts_on_a_real_cluster() {
    if std::env::var_os(IS_ISOLATED).is_none() {
        return run_isolated("slurm::the_script_counts_on_a_real_cluster");
    }
    let cluster = Cluster::start();
    settings_follow_the_grant(&cluster);
    an_inherited_grant_is_ignored(&cluster);
    a_second_run_checks_the_first_among_other_files(&cluster);
    a_folder_keeps_its_scheme(&cluster);
    a_board_file_is_counted(&cluster);
    an_array_survives_a_cancel_and_a_requeue(&cluster);
}

fn settings_follow_the_grant(cluster: &Cluster) {
    // The node has 3 CPUs, and grants 512 MiB for each unless it is asked for more.
    let grants = [
        ("--cpus-per-task=2", "--threads 2 --max-memory 819MiB"),
        ("--mem=100M", "--threads 1 --max-memory 80MiB"),
        ("--mem-per-cpu=1G -c3", "--threads 3 --max-memory 2457MiB"),
        ("--exclusive", "--threads 3 --max-memory 1228MiB"),
        ("--exclusive --mem=0", "--threads 3"),
        ("--export=ALL,MAX_MEMORY=50MiB", "--max-memory 50MiB"),
    ];
    for (index, (flags, settings)) in grants.into_iter().enumerate() {
        let job = cluster.submit(&format!("--array={index} {flags}"), &["8", "6"]);
        cluster.wait_for_an_empty_queue();
        let log = cluster.folder.read(&format!("nqueens-{job}_{index}.log"));
        assert!(log.contains(settings), "{flags}: {log}");
    }
    assert_eq!(cluster.folder.read("nqueens-8-6/total"), "92\n");
}

/// A job that is submitted from within another has that one's variables.
fn an_inherited_grant_is_ignored(cluster: &Cluster) {
    let grants = [
        (
            "--mem-per-cpu=100M --export=ALL,SLURM_MEM_PER_NODE=8000",
            "80MiB",
        ),
        (
            "--mem-per-cpu=1536M --export=ALL,SLURM_MEM_PER_NODE=20",
            "1228MiB",
        ),
    ];
    for (index, (flags, cap)) in grants.into_iter().enumerate() {
        let job = cluster.submit(&format!("--array={index} {flags}"), &["8", "2"]);
        cluster.wait_for_an_empty_queue();
        let log = cluster.folder.read(&format!("nqueens-{job}_{index}.log"));
        assert!(
            log.contains(&format!("--max-memory {cap}")),
            "{flags}: {log}"
        );
    }
}

fn a_second_run_checks_the_first_among_other_files(cluster: &Cluster) {
    let folder = &cluster.folder;
    fs::create_dir(folder.path("again")).unwrap();
    for stray in ["again/notes.json", "again/2026.json"] {
        folder.write(stray, r#"{"scheme":"mine"}"#);
    }
    cluster.submit("--array=0-1", &["8", "2", "again"]);
    cluster.wait_for_an_empty_queue();
    assert_eq!(folder.read("again/total"), "92\n");
    let twice = "nqueens merge --twice nqueens-8-2/*.checkpoint again/*.checkpoint";
    assert_eq!(folder.shell(twice).number(), 92);
}

fn a_folder_keeps_its_scheme(cluster: &Cluster) {
    let checkpoint = include_str!("../cli/fixtures/16-shard-0-of-2.checkpoint");
    fs::create_dir(cluster.folder.path("old")).unwrap();
    cluster.folder.write("old/0.checkpoint", checkpoint);
    cluster.submit("--array=0-1", &["16", "2", "old"]);
    cluster.wait_for_an_empty_queue();
    assert_eq!(cluster.folder.read("old/total"), "14772512\n");
}

fn a_board_file_is_counted(cluster: &Cluster) {
    cluster.folder.write("my board", "0 - - - - - - -\n");
    cluster.submit("--array=0-1", &["./my board", "2"]);
    cluster.wait_for_an_empty_queue();
    assert_eq!(cluster.folder.read("nqueens-my board-2/total"), "4\n");

    cluster.folder.write("my board", "1 - - - - - - -\n");
    let job = cluster.submit("--array=1", &["./my board", "2"]);
    cluster.wait_for_an_empty_queue();
    let log = cluster.folder.read(&format!("nqueens-{job}_1.log"));
    assert!(log.contains("another board"), "{log}");
    assert!(!cluster.folder.path("nqueens-my board-2/total").exists());
    let kept = "nqueens merge 'nqueens-my board-2'/*.json";
    assert_eq!(cluster.folder.shell(kept).number(), 4);
}

fn an_array_survives_a_cancel_and_a_requeue(cluster: &Cluster) {
    let was_interrupted = |&(size, count): &(usize, u128)| cluster.count(size, count);
    let found = LADDER[1..].iter().any(was_interrupted);
    assert!(found, "no count lasted long enough to be interrupted");
}

/// Runs a test of this program again, in new namespaces. The shell stays, to reap orphans.
fn run_isolated(test: &str) {
    // Without a second address, every name look-up fails.
    let script = r#"PATH=$PATH:/usr/sbin:/sbin
        ip link set lo up && ip address add 127.0.0.2/8 dev lo && "$@"; exit $?"#;
    let output = Command::new("unshare")
        .args(["--net", "--pid", "--fork", "--kill-child", "--mount-proc"])
        .args(["sh", "-c", script, "sh"])
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", test])
        .env(IS_ISOLATED, "1")
        .output()
        .expect("unshare is installed");
    let log = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && log.contains("1 passed"), "{log}");
}

struct Cluster {
    daemons: Vec<Running>,
    folder: Folder,
}

impl Cluster {
    fn start() -> Self {
        let folder = Folder::new();
        let home = folder.path("").display().to_string();
        let host = folder.shell("uname -n | cut -d . -f 1").answer();
        let settings = include_str!("slurm.conf").replace("@HOME@/", &home);
        folder.write("slurm.conf", settings.replace("@HOST@", host.trim()));
        // Left to detect cgroup v2, slurmd would need systemd. Nothing here uses a cgroup.
        folder.write("cgroup.conf", "CgroupPlugin=cgroup/v1\n");
        let key = "head -c 128 /dev/urandom > munge.key && chmod 600 munge.key";
        folder.shell(key).answer();

        let mut cluster = Self {
            daemons: Vec::new(),
            folder,
        };
        let files = ["key-file", "socket", "pid-file", "seed-file"];
        let files = files.map(|file| {
            let extension = file.trim_end_matches("-file");
            format!("--{file}={home}munge.{extension}")
        });
        cluster.serve("munged", &["-F", "-f"], &files);
        wait_for("MUNGE", || {
            cluster.assert_alive();
            cluster.folder.path("munge.socket").exists().then_some(())
        });
        cluster.serve("slurmctld", &["-D"], &[]);
        cluster.serve("slurmd", &["-D", "-N", "node1"], &[]);
        wait_for("the node", || {
            cluster.assert_alive();
            let state = Ended::run(cluster.program("sinfo").args(["-h", "-o", "%T"]), "");
            (state.stdout.trim() == "idle").then_some(())
        });
        cluster
    }

    fn program(&self, name: &str) -> Command {
        let mut command = self.folder.program(name);
        command.env("SLURM_CONF", self.folder.path("slurm.conf"));
        command
    }

    fn serve(&mut self, daemon: &str, flags: &[&str], files: &[String]) {
        let log = File::create(self.folder.path(format!("{daemon}.log"))).unwrap();
        let mut command = self.program(daemon);
        command.args(flags).args(files);
        command.stdout(log.try_clone().unwrap()).stderr(log);
        self.daemons.push(Running::start(&mut command));
    }

    fn assert_alive(&mut self) {
        let has_died = self.daemons.iter_mut().any(Running::has_ended);
        assert!(!has_died, "a daemon has died");
    }

    fn ask(&self, program: &str, arguments: &[&str]) -> String {
        let output = Ended::run(self.program(program).args(arguments), "").exits(0, "");
        output.trim().into()
    }

    /// Gives the job's number.
    fn submit(&self, flags: &str, arguments: &[&str]) -> String {
        let flags = Vec::from_iter(flags.split(' '));
        self.ask(
            "sbatch",
            &[&flags[..], &["--parsable", SCRIPT], arguments].concat(),
        )
    }

    fn wait_for_an_empty_queue(&self) {
        let is_empty = || self.ask("squeue", &["-h"]).is_empty().then_some(());
        wait_for("the queue to empty", is_empty);
    }

    /// Counts in three shards, cancelling the second and requeueing the third. Tells whether both
    /// were caught part-way; the total must be right either way.
    fn count(&self, size: usize, count: u128) -> bool {
        let results = format!("{RESULTS} {size}");
        let file = |name: &str| format!("{results}/{name}");
        let progress = |shard: u32| self.folder.progress(&file(&format!("{shard}.checkpoint")));
        let submit = |array| self.submit(array, &[&size.to_string(), "3", &results]);

        let job = submit("--array=0-2");
        for (shard, interrupt) in [(1, "scancel"), (2, "scontrol requeue")] {
            let (done, all) = wait_for("a shard to advance", || {
                progress(shard).filter(|&(done, _)| done > 0)
            });
            if done < all {
                // It may finish first, which the logs will show.
                let script = format!("{interrupt} {job}_{shard}");
                Ended::run(self.program("sh").args(["-c", &script]), "");
            }
        }
        self.wait_for_an_empty_queue();

        let log = |shard: u32| self.folder.read(&format!("nqueens-{job}_{shard}.log"));
        let saved = |shard| log(shard).contains("pieces are saved");
        let were_caught = saved(1) && saved(2);
        if were_caught {
            let (done, all) = progress(1).unwrap();
            assert!(log(1).contains(&format!("{done} of {all} pieces are saved")));
            assert!(self.folder.path(file("2.json")).exists());
            assert!(!self.folder.path(file("1.json")).exists());
            assert!(!self.folder.path(file("total")).exists());
        }
        submit("--array=1");
        self.wait_for_an_empty_queue();
        assert_eq!(self.folder.read(&file("total")), format!("{count}\n"));

        if were_caught {
            fs::remove_file(self.folder.path(file("total"))).unwrap();
            submit("--array=0-2");
            self.wait_for_an_empty_queue();
            assert_eq!(self.folder.read(&file("total")), format!("{count}\n"));
        }
        were_caught
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("{}", self.folder.shell("tail -n 30 *.log").stdout);
        }
    }
}
