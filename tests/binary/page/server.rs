//! Serves a harness and its pages on the loopback, and takes the answer that the harness posts.

use std::time::Duration;

use tiny_http::{Header, Method, Response};

pub struct Server(tiny_http::Server);

impl Server {
    pub fn start() -> Self {
        Self(tiny_http::Server::http("127.0.0.1:0").unwrap())
    }

    /// That of the first file.
    pub fn address(&self) -> String {
        format!("http://{}/0", self.0.server_addr())
    }

    /// Serves each file at its index, and returns the first thing that is posted.
    pub fn serve(&self, files: &[String], patience: Duration) -> Option<String> {
        let html: Header = "Content-Type: text/html; charset=utf-8".parse().unwrap();
        loop {
            let mut request = self.0.recv_timeout(patience).unwrap()?;
            if *request.method() == Method::Post {
                return std::io::read_to_string(request.as_reader()).ok();
            }
            let index = request.url()[1..].parse::<usize>().ok();
            let file = index.and_then(|index| files.get(index));
            let response = Response::from_string(file.map_or("", String::as_str));
            request.respond(response.with_header(html.clone())).unwrap();
        }
    }
}
