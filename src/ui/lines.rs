//! Lines from a stream, as they arrive and in bounded memory.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

use super::files::too_large;
use crate::language::{MAX_LINE_BYTES, MAX_SCRIPT_BYTES};

const CHUNK_BYTES: usize = 8 << 10;

/// Splits a stream at LF, CRLF or CR, and never waits for more than it needs.
///
/// A line past the limit is given as soon as that is known, still too long for
/// the parser; the rest of it is then passed over.
pub(super) struct Lines<R> {
    source: R,
    decoder: Decoder,
    text: String,
    /// How much of `text` has been given out.
    taken: usize,
    /// The last line ended with CR, so an LF may still belong to it.
    after_cr: bool,
    /// How much of an overlong line has gone by, while in one.
    skipped: Option<usize>,
    at_end: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        let decoder = UTF_8.new_decoder();
        Self {
            source,
            decoder,
            text: String::new(),
            taken: 0,
            after_cr: false,
            skipped: None,
            at_end: false,
        }
    }

    pub(super) fn next_line(&mut self) -> io::Result<Option<String>> {
        loop {
            let rest = &self.text[self.taken..];
            if let Some(end) = rest.find(['\n', '\r']) {
                let ends_with_cr = rest[end..].starts_with('\r');
                let is_half_of_crlf = self.after_cr && end == 0 && !ends_with_cr;
                self.after_cr = ends_with_cr;
                self.taken += end + 1;
                if self.skipped.take().is_none() && !is_half_of_crlf {
                    return Ok(Some(rest[..end].to_owned()));
                }
            } else if !rest.is_empty() && (self.at_end || rest.len() > MAX_LINE_BYTES) {
                let skipped = self.skipped.replace(self.skipped.unwrap_or(0) + rest.len());
                self.after_cr = false;
                self.taken = self.text.len();
                match skipped {
                    None => return Ok(Some(rest.to_owned())),
                    Some(bytes) if bytes > MAX_SCRIPT_BYTES => return Err(too_large("one line")),
                    Some(_) => {}
                }
            } else if self.at_end {
                return Ok(None);
            } else {
                self.fill()?;
            }
        }
    }

    fn fill(&mut self) -> io::Result<()> {
        let mut chunk = [0; CHUNK_BYTES];
        let length = match self.source.read(&mut chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read?,
        };
        self.at_end = length == 0;
        self.text.drain(..std::mem::take(&mut self.taken));
        // With this much room the decoder takes the whole chunk.
        self.text.reserve(self.decoder.max_utf8_buffer_length(length).unwrap_or_default());
        let _ = self.decoder.decode_to_string(&chunk[..length], &mut self.text, self.at_end);
        Ok(())
    }
}
