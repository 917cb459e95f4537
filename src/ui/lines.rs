//! Lines from a stream, as they arrive and in bounded memory.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Decoder, UTF_8};

use crate::language::{MAX_LINE_BYTES, MAX_SCRIPT_BYTES, too_large};

/// A line past the limit is given as soon as that is known, still too long for
/// the parser; the rest of it is then skipped.
pub(super) struct Lines<R> {
    text: BufReader<Text<R>>,
    is_in_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        Self { text: Text::buffered(source), is_in_long_line: false }
    }

    #[cfg(unix)]
    pub(super) fn source(&mut self) -> &mut R {
        &mut self.text.get_mut().source
    }

    pub(super) fn next_line(&mut self) -> io::Result<Option<String>> {
        if self.is_in_long_line {
            let rest = self.text.by_ref().take(MAX_SCRIPT_BYTES as u64).skip_until(b'\n')?;
            if rest == MAX_SCRIPT_BYTES {
                return Err(too_large("one line"));
            }
        }
        let mut line = Vec::new();
        let read =
            self.text.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        line.pop_if(|&mut last| last == b'\n');
        self.is_in_long_line = line.len() > MAX_LINE_BYTES;
        Ok((read > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
    }
}

/// A stream as UTF-8, with LF for CRLF and CR. The decoding readers of other crates
/// wait for three bytes or more, which would stall a bot that sends `w`.
pub(super) struct Text<R> {
    source: R,
    /// Gone once the source has ended.
    decoder: Option<Decoder>,
    decoded: Cursor<String>,
    after_cr: bool,
}

impl<R: BufRead> Text<R> {
    pub(super) fn buffered(source: R) -> BufReader<Self> {
        let decoder = Some(UTF_8.new_decoder());
        BufReader::new(Self { source, decoder, decoded: Cursor::default(), after_cr: false })
    }
}

impl<R: BufRead> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.fill_buf()?.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.source.fill_buf()?;
            let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
            let mut text = String::with_capacity(room);
            let (_, read, _) = decoder.decode_to_string(bytes, &mut text, bytes.is_empty());
            self.source.consume(read);
            self.decoder.take_if(|_| read == 0);
            text.retain(|letter| {
                !(std::mem::replace(&mut self.after_cr, letter == '\r') && letter == '\n')
            });
            self.decoded = Cursor::new(text.replace('\r', "\n"));
        }
        self.decoded.read(buffer)
    }
}
