//! A real registry server, behind a proxy that checks the token and injects faults.
//!
//! The proxy carries all of cargo's traffic, and connects only to servers that the test started.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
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
    /// The next request gets this HTTP status, and then there is no fault.
    BusyOnce(u16),
    /// The index answers, but uploads are refused.
    RefusesUploads,
    /// The upload lands, and the connection drops before the reply.
    LosesReply,
    /// As `LosesReply`, and then it is `Down`.
    CrashesAfterUpload,
}

/// What a proxy knows of one server.
struct Route {
    address: String,
    /// The crate's file in the index.
    index: PathBuf,
    fault: Mutex<Fault>,
    /// The index hides the crate, and a second upload is refused, as on crates.io.
    lags: AtomicBool,
}

type Routes = Mutex<Vec<Arc<Route>>>;

pub struct Registry {
    server: Child,
    root: PathBuf,
    /// Its own is the first.
    routes: Arc<Routes>,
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
            routes: Arc::default(),
            cargo_config: String::new(),
        };
        let address = registry.wait_for_address();
        registry.routes.lock().unwrap().push(Arc::new(Route {
            address,
            index: registry.index(),
            fault: Mutex::new(Fault::None),
            lags: AtomicBool::new(false),
        }));
        registry.cargo_config = format!(
            "registry.default = 'local'\n\
             registries.local.index = '{}'\n\
             source.crates-io.replace-with = 'local'\n\
             http.proxy = 'http://{}'\n\
             net.retry = 0\n",
            registry.index_address(),
            proxy.local_addr().unwrap()
        );
        let routes = registry.routes.clone();
        thread::spawn(move || {
            for client in proxy.incoming().flatten() {
                let routes = routes.clone();
                thread::spawn(move || relay(client, &routes));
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

    fn route(&self) -> Arc<Route> {
        self.routes.lock().unwrap()[0].clone()
    }

    /// Cargo has one proxy for all registries.
    pub fn also_relay_to(&self, other: &Self) {
        self.routes.lock().unwrap().push(other.route());
    }

    pub fn index_address(&self) -> String {
        format!("sparse+http://{}/crates/", self.route().address)
    }

    pub fn set(&self, fault: Fault) {
        *self.route().fault.lock().unwrap() = fault;
    }

    pub fn set_lagging(&self, lags: bool) {
        self.route().lags.store(lags, Ordering::SeqCst);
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
fn relay(mut client: TcpStream, routes: &Routes) -> io::Result<()> {
    let mut reader = BufReader::new(client.try_clone()?);
    let head: Vec<_> = (reader.by_ref().lines().map_while(Result::ok))
        .take_while(|line| !line.is_empty())
        .collect();
    let header = |wanted: &str| {
        let mut fields = head.iter().filter_map(|line| line.split_once(": "));
        fields.find_map(|(name, value)| name.eq_ignore_ascii_case(wanted).then_some(value))
    };
    let found = routes.lock().unwrap().iter().find_map(|route| {
        let origin = format!(" http://{}/", route.address);
        Some((route.clone(), head.first()?.split_once(&origin)?))
    });
    let Some((route, (method, rest))) = found else {
        return refuse(client, 403, "only the test registry may be reached");
    };
    let Route { address, fault, .. } = &*route;
    if header("expect").is_some() {
        client.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let length = header("content-length").map_or(0, |length| length.parse().unwrap());
    let mut body = vec![0; length];
    reader.read_exact(&mut body)?;

    let (is_upload, now) = (method == "PUT", *fault.lock().unwrap());
    let lags = route.lags.load(Ordering::SeqCst);
    if now == Fault::Down {
        return Ok(());
    } else if let Fault::BusyOnce(status) = now {
        *fault.lock().unwrap() = Fault::None;
        return refuse(client, status, "busy");
    } else if now == Fault::Private && header("authorization") != Some(TOKEN) {
        return refuse(client, 401, "log in");
    } else if is_upload && header("authorization") != Some(TOKEN) {
        return refuse(client, 403, "wrong token");
    } else if is_upload && now == Fault::RefusesUploads {
        return refuse(client, 400, "this upload is not welcome");
    } else if lags && is_upload && route.index.exists() {
        return refuse(client, 400, "crate version is already uploaded");
    } else if lags && rest.contains("nq/ue/") {
        return refuse(client, 404, "not listed yet");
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

fn refuse(mut client: TcpStream, status: u16, reason: &str) -> io::Result<()> {
    let body = format!(r#"{{"errors":[{{"detail":"{reason}"}}]}}"#);
    let fields = format!(
        "Connection: close\r\nRetry-After: 1\r\nContent-Length: {}",
        body.len()
    );
    write!(
        client,
        "HTTP/1.1 {status} Refused\r\n{fields}\r\n\r\n{body}"
    )
}
