use std::fmt;

const CAPACITY: usize = 1024;

/// Gathers small pieces of ASCII, since a call to the formatter costs more than a number does.
pub(super) struct Output<'a> {
    sink: &'a mut dyn fmt::Write,
    buffer: [u8; CAPACITY],
    used: usize,
}

impl<'a> Output<'a> {
    pub(super) fn new(sink: &'a mut dyn fmt::Write) -> Self {
        Self {
            sink,
            buffer: [0; CAPACITY],
            used: 0,
        }
    }

    /// The next `length` bytes of the output, for a length up to the capacity.
    #[inline]
    fn claim(&mut self, length: usize) -> Result<&mut [u8], fmt::Error> {
        if self.used + length > CAPACITY {
            self.flush()?;
        }
        let start = self.used;
        self.used += length;
        Ok(&mut self.buffer[start..self.used])
    }

    #[inline]
    pub(super) fn text(&mut self, text: &str) -> fmt::Result {
        if text.len() > CAPACITY {
            self.flush()?;
            return self.sink.write_str(text);
        }
        self.claim(text.len())?.copy_from_slice(text.as_bytes());
        Ok(())
    }

    pub(super) fn repeat<const N: usize>(
        &mut self,
        text: &[u8; N],
        mut times: usize,
    ) -> fmt::Result {
        while times > 0 {
            let run = times.min(CAPACITY / N);
            self.claim(run * N)?.as_chunks_mut().0.fill(*text);
            times -= run;
        }
        Ok(())
    }

    pub(super) fn number(&mut self, number: usize) -> fmt::Result {
        self.text(itoa::Buffer::new().format(number))
    }

    pub(super) fn flush(&mut self) -> fmt::Result {
        let used = std::mem::take(&mut self.used);
        let text = str::from_utf8(&self.buffer[..used]).map_err(|_| fmt::Error)?;
        self.sink.write_str(text)
    }
}

impl fmt::Write for Output<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text(text)
    }
}
