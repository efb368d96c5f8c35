//! Reading records from bytes.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use boardcore::notation::quote;
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Record;
use super::games::Games;
use super::input::{Input, PIECE_BYTES};
use super::text::Assumed;
use crate::{AnyRules, Error, ErrorKind, Result};

/// Reads the games of a file one at a time, in constant memory, checking every move.
///
/// It tells the format by content. A bad game is an `Err` that says where it is, and the games
/// after it are still read. Only a failure to read ends the stream early.
///
/// ```
/// use hexad::record::Reader;
///
/// let file = b"[Rules \"sixmaking\"] [Site \"Gy\xf5r\"] 1. b2 d4 0-1";
/// assert!(Reader::new(&file[..]).single().is_err());
///
/// let mut reader = Reader::new(&file[..]);
/// reader.set_encoding("windows-1250")?;
/// assert_eq!(reader.single()?.tag("Site"), Some("Győr"));
/// # Ok::<(), hexad::Error>(())
/// ```
pub struct Reader<R> {
    /// When reading begins, it moves into `games`.
    source: Option<R>,
    games: Option<Games<Decoded<R>>>,
    encoding: Option<&'static Encoding>,
    file: Option<PathBuf>,
    assumed: Option<Assumed>,
}

type Decoded<R> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

/// Opens a file as [`Reader::open`] does, for a reader whose type also serves other sources.
#[doc(hidden)]
pub fn open(path: &Path) -> Result<File> {
    File::open(path).map_err(|why| Error::io(false, Some(path), &why))
}

/// Every game of a text, for a host that has decoded it. It needs no tables of encodings.
#[doc(hidden)]
pub fn read_text(text: String) -> impl Iterator<Item = Result<Record>> {
    Games::new(Input::new(std::io::Cursor::new(text), false), None, None)
}

impl Reader<File> {
    /// Reads the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Ok(Self::new(open(path.as_ref())?).named(path.as_ref()))
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which need not be buffered.
    pub fn new(source: R) -> Self {
        Self { source: Some(source), games: None, encoding: None, file: None, assumed: None }
    }

    /// Sets the file that errors and warnings name.
    #[must_use]
    pub fn named(self, file: impl Into<PathBuf>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    /// Gives the rules, and perhaps the start position, of games in text that have no such tags.
    ///
    /// ```
    /// # use hexad::record::Reader;
    /// let reader = Reader::new("1. c3 c4 *".as_bytes()).assuming("sixmaking".parse()?, None);
    /// assert_eq!(reader.single()?.game().ply(), 2);
    /// # Ok::<(), hexad::Error>(())
    /// ```
    #[must_use]
    pub fn assuming(self, rules: AnyRules, start: Option<&str>) -> Self {
        Self {
            assumed: Some(Assumed { rules, start: start.map(Into::into), earlier_plies: 0 }),
            ..self
        }
    }

    /// Names the input's encoding as a web page would, such as `windows-1250`, before the first
    /// game is read. A byte-order mark overrides it.
    pub fn set_encoding(&mut self, name: &str) -> Result<()> {
        let refuse =
            |why| Error::new(ErrorKind::Argument, format_args!("encoding {}: {why}", quote(name)));
        if self.source.is_none() {
            return Err(refuse("it must be named before the first game is read"));
        }
        let encoding = Encoding::for_label_no_replacement(name.as_bytes())
            .ok_or_else(|| refuse("expected a name such as utf-8 or windows-1250"))?;
        self.encoding = (encoding != UTF_8).then_some(encoding);
        Ok(())
    }

    /// Reads input that holds exactly one game.
    ///
    /// # Errors
    ///
    /// Besides a bad game, it refuses input with no game or with several.
    pub fn single(mut self) -> Result<Record> {
        self.games().single()
    }

    fn games(&mut self) -> &mut Games<Decoded<R>> {
        self.games.get_or_insert_with(|| {
            let source = self.source.take().expect("reading begins only once");
            let decoder = DecodeReaderBytesBuilder::new()
                .encoding(self.encoding)
                .bom_override(true)
                .utf8_passthru(self.encoding.is_none())
                .build(source);
            let text = BufReader::with_capacity(PIECE_BYTES, decoder);
            let input = Input::new(text, self.encoding.is_some());
            Games::new(input, self.file.clone(), self.assumed.take())
        })
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Result<Record>> {
        self.games().next()
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("file", &self.file).finish_non_exhaustive()
    }
}
