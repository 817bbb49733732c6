//! A bot's program and its pipes. A thread works those, so that nothing else can be held up.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use creme_platform::now_seconds;

use super::BotCommand;

const LONGEST_LINE: u64 = 64 << 10;
/// How long a program has to end by itself, once its input or its output has.
const SECONDS_TO_END: f64 = 1.0;

pub(super) struct Process {
    child: Child,
    /// Text for it, and whether that wants an answer. Dropping this closes its input.
    requests: Option<Sender<(Vec<u8>, bool)>>,
    answers: Receiver<Vec<u8>>,
    /// How many answers it owes. Only the last is still wanted.
    owed: usize,
}

impl Process {
    pub fn start(command: &BotCommand) -> Result<Self, String> {
        let fault = |error| format!("cannot be started: {error}");
        let mut child = Command::new(&command.program)
            .args(&command.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(fault)?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both were piped");
        let ((requests, inbox), (outbox, answers)) = (channel(), channel());
        let process = Self { child, requests: Some(requests), answers, owed: 0 };
        let converse = move || {
            let mut output = BufReader::new(output);
            for (text, wants_answer) in inbox {
                // A program that has stopped reading shows it by what it writes, or does not.
                _ = input.write_all(&text);
                if wants_answer {
                    let mut line = Vec::new();
                    match (&mut output).take(LONGEST_LINE).read_until(b'\n', &mut line) {
                        Ok(1..) => _ = outbox.send(line),
                        _ => return,
                    }
                }
            }
        };
        std::thread::Builder::new().spawn(converse).map_err(fault)?;
        Ok(process)
    }

    /// Sends lines that want no answer.
    pub fn tell(&mut self, text: Vec<u8>) {
        self.send(text, false);
    }

    /// Sends lines that want one line in answer.
    pub fn ask(&mut self, text: Vec<u8>) {
        self.owed += 1;
        self.send(text, true);
    }

    fn send(&mut self, text: Vec<u8>, wants_answer: bool) {
        // If the thread is gone, so is the program, and `answer` says so.
        _ = self.requests.as_ref().map(|requests| requests.send((text, wants_answer)));
    }

    /// The answer to what was last asked, if it comes by the deadline.
    pub fn answer(&mut self, deadline: f64) -> Result<Option<String>, String> {
        loop {
            let wait = Duration::from_secs_f64((deadline - now_seconds()).max(0.0));
            let line = match self.answers.recv_timeout(wait) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(match self.await_end() {
                        Some(status) => format!("ended when it was to move ({status})"),
                        None => "closed its standard output when it was to move".into(),
                    });
                }
            };
            self.owed -= 1;
            if self.owed == 0 {
                return Ok(Some(String::from_utf8_lossy(&line).replace('\u{feff}', "")));
            }
        }
    }

    fn await_end(&mut self) -> Option<ExitStatus> {
        let deadline = now_seconds() + SECONDS_TO_END;
        loop {
            match self.child.try_wait() {
                Ok(None) if now_seconds() < deadline => {
                    std::thread::sleep(Duration::from_millis(2))
                }
                ended => return ended.ok().flatten(),
            }
        }
    }

    pub fn kill(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.requests = None;
        if self.owed > 0 || self.await_end().is_none() {
            self.kill();
        }
    }
}
