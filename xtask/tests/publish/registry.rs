//! A real registry server, behind a proxy that checks the token and injects faults.
//!
//! The proxy carries all of cargo's traffic, and connects to this one server only.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::tool::Tool;

pub const TOKEN: &str = "token-of-the-test-registry";

static SERVER: LazyLock<PathBuf> = LazyLock::new(|| {
    let tool = Tool {
        name: "cargo-http-registry",
        version: "0.1.8",
        install_flags: &[],
        needs: "a C compiler, pkg-config and OpenSSL's headers (Debian: libssl-dev)",
    };
    tool.ensure().unwrap()
});

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    None,
    /// The index too wants the token.
    Private,
    /// Nothing answers.
    Down,
    /// The index answers, but uploads are refused.
    RefusesUploads,
    /// The upload lands, and the connection drops before the reply.
    LosesReply,
    /// As `LosesReply`, and then it is `Down`.
    CrashesAfterUpload,
}

pub struct Registry {
    server: Child,
    root: PathBuf,
    fault: Arc<Mutex<Fault>>,
    /// A cargo configuration in which this is the default registry, `local`, and the only one.
    pub cargo_config: String,
}

impl Registry {
    pub fn start(root: PathBuf) -> Self {
        let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut registry = Self {
            server: Command::new(&*SERVER)
                .arg(&root)
                .args(["--addr", "127.0.0.1:0"])
                .env_clear()
                .env("PATH", std::env::var_os("PATH").unwrap())
                .stdout(Stdio::null())
                .spawn()
                .unwrap(),
            root,
            fault: Arc::new(Mutex::new(Fault::None)),
            cargo_config: String::new(),
        };
        let address = registry.wait_for_address();
        registry.cargo_config = format!(
            "registry.default = 'local'\n\
             registries.local.index = 'sparse+http://{address}/crates/'\n\
             source.crates-io.replace-with = 'local'\n\
             http.proxy = 'http://{}'\n\
             net.retry = 0\n",
            proxy.local_addr().unwrap()
        );
        let fault = registry.fault.clone();
        thread::spawn(move || {
            for client in proxy.incoming().flatten() {
                let (address, fault) = (address.clone(), fault.clone());
                thread::spawn(move || relay(client, &address, &fault));
            }
        });
        registry
    }

    /// The server picks its own port, and writes it into its index.
    fn wait_for_address(&mut self) -> String {
        loop {
            let config = fs::read_to_string(self.root.join("config.json")).unwrap_or_default();
            if let Ok(config) = config.parse::<Value>() {
                return config["api"].as_str().unwrap().replace("http://", "");
            }
            assert_eq!(self.server.try_wait().unwrap(), None, "the server ended");
            thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn set(&self, fault: Fault) {
        *self.fault.lock().unwrap() = fault;
    }

    /// The version of each upload. The server takes repeats, so a second upload would show.
    pub fn uploads(&self) -> Vec<String> {
        let others = fs::read_dir(self.root.join("nq/ue")).into_iter().flatten();
        assert!(others.flatten().all(|file| file.path() == self.index()));
        let index = fs::read_to_string(self.index()).unwrap_or_default();
        let entries = index.lines().map(|line| line.parse::<Value>().unwrap());
        entries
            .map(|entry| entry["vers"].as_str().unwrap().to_owned())
            .collect()
    }

    /// The server has no yank command, so this edits its index.
    pub fn yank_all(&self, name: &str) {
        let path = self.root.join(&name[..2]).join(&name[2..4]).join(name);
        let index = fs::read_to_string(&path).unwrap();
        assert!(index.contains("\"yanked\":false"));
        fs::write(path, index.replace("\"yanked\":false", "\"yanked\":true")).unwrap();
    }

    pub fn package(&self, version: &str) -> PathBuf {
        self.root.join(format!("nqueens-core-{version}.crate"))
    }

    fn index(&self) -> PathBuf {
        self.root.join("nq/ue/nqueens-core")
    }
}

impl Drop for Registry {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

/// Serves one request.
fn relay(mut client: TcpStream, address: &str, fault: &Mutex<Fault>) -> io::Result<()> {
    let mut reader = BufReader::new(client.try_clone()?);
    let head: Vec<_> = (reader.by_ref().lines().map_while(Result::ok))
        .take_while(|line| !line.is_empty())
        .collect();
    let header = |wanted: &str| {
        let mut fields = head.iter().filter_map(|line| line.split_once(": "));
        fields.find_map(|(name, value)| name.eq_ignore_ascii_case(wanted).then_some(value))
    };
    let origin = format!(" http://{address}/");
    let Some((method, rest)) = head.first().and_then(|line| line.split_once(&origin)) else {
        return refuse(client, "only the test registry may be reached");
    };
    if header("expect").is_some() {
        client.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let length = header("content-length").map_or(0, |length| length.parse().unwrap());
    let mut body = vec![0; length];
    reader.read_exact(&mut body)?;

    let (is_upload, now) = (method == "PUT", *fault.lock().unwrap());
    if now == Fault::Down {
        return Ok(());
    } else if now == Fault::Private && header("authorization") != Some(TOKEN) {
        return write!(
            client,
            "HTTP/1.1 401 Unauthorized\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
        );
    } else if is_upload && header("authorization") != Some(TOKEN) {
        return refuse(client, "wrong token");
    } else if is_upload && now == Fault::RefusesUploads {
        return refuse(client, "this upload is not welcome");
    }

    // Cargo's other headers stay behind: If-Modified-Since misses a change within one second.
    let mut server = TcpStream::connect(address)?;
    let fields = format!("Host: {address}\r\nConnection: close\r\nContent-Length: {length}");
    server.write_all(format!("{method} /{rest}\r\n{fields}\r\n\r\n").as_bytes())?;
    server.write_all(&body)?;
    let mut reply = Vec::new();
    server.read_to_end(&mut reply)?;
    // The server's word for a missing file is 405, where a sparse index must say 404.
    if reply.starts_with(b"HTTP/1.1 405") {
        reply["HTTP/1.1 40".len()] = b'4';
    }
    match now {
        Fault::LosesReply if is_upload => {}
        Fault::CrashesAfterUpload if is_upload => *fault.lock().unwrap() = Fault::Down,
        _ => client.write_all(&reply)?,
    }
    Ok(())
}

fn refuse(mut client: TcpStream, reason: &str) -> io::Result<()> {
    let body = format!(r#"{{"errors":[{{"detail":"{reason}"}}]}}"#);
    let fields = format!("Connection: close\r\nContent-Length: {}", body.len());
    write!(client, "HTTP/1.1 403 Forbidden\r\n{fields}\r\n\r\n{body}")
}
