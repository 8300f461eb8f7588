//! Serves a built site from memory, on loopback only.

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use tiny_http::{HTTPVersion, Header, Method, Request, Response};

use super::files::Site;

pub struct Server {
    http: tiny_http::Server,
    /// The path that the site is under, with a slash at each end.
    base: &'static str,
}

impl Server {
    pub fn bind(port: u16, base: &'static str) -> Result<Self> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                bail!("port {port} is busy: choose another with --port, or any with --port 0")
            }
            other => other.with_context(|| format!("cannot listen on port {port}"))?,
        };
        let http = tiny_http::Server::from_listener(listener, None).map_err(|e| anyhow!(e))?;
        Ok(Self { http, base })
    }

    pub fn url(&self) -> String {
        format!("http://{}{}", self.http.server_addr(), self.base)
    }

    pub fn run(&self, site: &Site) {
        thread::scope(|scope| {
            for request in self.http.incoming_requests() {
                // An error here is a browser that went away, which is its right.
                scope.spawn(|| self.answer(request, site).ok());
            }
        });
    }

    /// Serves the site for as long as `work` takes.
    pub fn during<T>(&self, site: &Site, work: impl FnOnce() -> T) -> T {
        thread::scope(|scope| {
            scope.spawn(|| self.run(site));
            let result = work();
            self.http.unblock();
            result
        })
    }

    fn answer(&self, request: Request, site: &Site) -> io::Result<()> {
        let path = request.url().split('?').next().unwrap_or_default();
        let file = path
            .strip_prefix(self.base)
            .map(|name| if name.is_empty() { "index.html" } else { name })
            .and_then(|name| site.0.get_key_value(name));
        let media_type = |name| mime_guess::from_path(name).first_or_octet_stream();
        let response = match file {
            Some((name, contents)) => Response::from_data(contents.as_slice())
                .with_header(header("Content-Type", media_type(name).as_ref()))
                .with_header(header("Cache-Control", "no-cache")),
            None => Response::from_string("Not found\n").with_status_code(404),
        };
        let no_body = *request.method() == Method::Head;
        let mut socket = request.into_writer();
        // HTTP/1.0 makes the browser hang up. tiny_http can leave a new connection waiting
        // behind idle ones that are kept alive.
        response.raw_print(&mut socket, HTTPVersion(1, 0), &[], no_body, None)?;
        socket.flush()
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::net::TcpStream;

    use super::*;

    fn get(server: &Server, path: &str) -> Result<String> {
        let mut socket = TcpStream::connect(server.http.server_addr().to_string())?;
        write!(socket, "GET {path} HTTP/1.0\r\n\r\n")?;
        let mut reply = String::new();
        socket.read_to_string(&mut reply)?;
        Ok(reply)
    }

    #[test]
    fn only_the_site_is_served_and_only_under_its_path() -> Result<()> {
        let site = Site([("index.html".into(), "hello".into())].into());
        let server = Server::bind(0, "/demo/")?;
        let paths = ["/demo/?a=b", "/index.html", "/demo/../Cargo.toml"];
        let [index, outside, above] = server.during(&site, || paths.map(|path| get(&server, path)));
        let index = index?;
        assert!(index.contains("Content-Type: text/html") && index.ends_with("\r\n\r\nhello"));
        assert!(outside?.starts_with("HTTP/1.0 404"));
        assert!(above?.starts_with("HTTP/1.0 404"));
        Ok(())
    }

    #[test]
    fn a_busy_port_is_named() -> Result<()> {
        let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let port = taken.local_addr()?.port();
        let error = Server::bind(port, "/").err().context("it was bound")?;
        let expected = format!("port {port} is busy");
        assert!(error.to_string().starts_with(&expected));
        Ok(())
    }
}
