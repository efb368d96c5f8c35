//! Arguments in and results out.

use std::ffi::CStr;
use std::fmt::Display;
use std::mem::MaybeUninit;
use std::path::PathBuf;

use hexad::Player;
use libc::c_char;

use crate::constants::{HEXAD_NO_CELL, HEXAD_NO_PLAYER};
use crate::status::*;

#[inline]
pub(crate) fn given<T>(argument: Option<T>, name: &str) -> Result<T> {
    argument.ok_or_else(|| null(name))
}

#[cold]
#[inline(never)]
fn null(name: &str) -> Failure {
    fail(HEXAD_ERROR_NULL, format_args!("{name} is NULL"))
}

pub(crate) fn out_of_range(name: &str, value: impl Display) -> Failure {
    fail(HEXAD_ERROR_ARGUMENT, format_args!("{name} cannot be {value}"))
}

/// Converts a number that may be negative or too big.
#[inline]
pub(crate) fn narrow<T: TryFrom<N>, N: Display + Copy>(value: N, name: &str) -> Result<T> {
    T::try_from(value).map_err(|_| out_of_range(name, value))
}

/// The item of `choices` that a constant counting from 0 stands for.
pub(crate) fn choose<T: Copy>(choices: &[T], value: i32, name: &str) -> Result<T> {
    choices.get(narrow::<usize, _>(value, name)?).copied().ok_or_else(|| out_of_range(name, value))
}

pub(crate) fn player(value: i32) -> Result<Player> {
    choose(&Player::BOTH, value, "player")
}

pub(crate) fn optional_player(value: i32) -> Result<Option<Player>> {
    if value == HEXAD_NO_PLAYER { Ok(None) } else { player(value).map(Some) }
}

/// Text in an array of its own, padded with NULs.
pub(crate) fn char_array<const BYTES: usize>(text: &str) -> [c_char; BYTES] {
    std::array::from_fn(|index| *text.as_bytes().get(index).unwrap_or(&0) as c_char)
}

pub(crate) fn cell(number: Option<usize>) -> i32 {
    number.map_or(HEXAD_NO_CELL, |number| number as i32)
}

pub(crate) fn numbers(list: Vec<usize>) -> impl Iterator<Item = i32> {
    list.into_iter().map(|number| number as i32)
}

/// Copies what the caller has sized, and fails if there is no memory for it.
pub(crate) fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut copy = Vec::new();
    let refused = |_| fail(HEXAD_ERROR_LIMIT, "there is no memory for a copy of the input");
    copy.try_reserve_exact(items.len()).map_err(refused)?;
    copy.extend(items);
    Ok(copy)
}

/// The body of an export that returns one value.
#[inline]
pub(crate) fn answer<T>(
    out: Option<&mut MaybeUninit<T>>,
    body: impl FnOnce() -> Result<T>,
) -> Status {
    guard(|| {
        let out = given(out, "the result pointer")?;
        out.write(body()?);
        Ok(())
    })
}

/// The body of an export that returns a new handle, or NULL on failure.
pub(crate) fn create<T>(
    out: Option<&mut MaybeUninit<Option<Box<T>>>>,
    body: impl FnOnce() -> Result<T>,
) -> Status {
    create_optional(out, || body().map(Some))
}

pub(crate) fn create_optional<T>(
    out: Option<&mut MaybeUninit<Option<Box<T>>>>,
    body: impl FnOnce() -> Result<Option<T>>,
) -> Status {
    guard(|| {
        let out = given(out, "out")?.write(None);
        *out = body()?.map(Box::new);
        Ok(())
    })
}

/// Text that ends in a NUL, not yet read.
pub(crate) struct Text<'a>(Option<&'a [u8]>, &'static str);

impl<'a> Text<'a> {
    /// `text` must be NULL, or end in a NUL and outlive `'a`.
    pub(crate) unsafe fn new(text: *const c_char, name: &'static str) -> Self {
        // SAFETY: as the caller promises.
        Self((!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes()), name)
    }

    pub(crate) fn get(&self) -> Result<&'a str> {
        utf8(given(self.0, self.1)?, self.1)
    }

    pub(crate) fn optional(&self) -> Result<Option<&'a str>> {
        self.0.map(|_| self.get()).transpose()
    }

    /// Any bytes on Unix, and UTF-8 elsewhere.
    pub(crate) fn path(&self) -> Result<PathBuf> {
        #[cfg(unix)]
        return Ok(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(given(
            self.0, self.1,
        )?)
        .into());
        #[cfg(not(unix))]
        return self.get().map(PathBuf::from);
    }
}

pub(crate) fn utf8<'a>(bytes: &'a [u8], name: &str) -> Result<&'a str> {
    str::from_utf8(bytes)
        .map_err(|why| fail(HEXAD_ERROR_UTF8, format_args!("{name} is not UTF-8: {why}")))
}

/// An array of the caller's, not yet read.
pub(crate) struct Items<'a, T> {
    start: Option<std::ptr::NonNull<T>>,
    length: usize,
    name: &'static str,
    lifetime: std::marker::PhantomData<&'a T>,
}

impl<'a, T> Items<'a, T> {
    /// `start` must be NULL, or hold `length` items and outlive `'a`.
    pub(crate) unsafe fn new(start: *const T, length: usize, name: &'static str) -> Self {
        Self {
            start: std::ptr::NonNull::new(start.cast_mut()),
            length,
            name,
            lifetime: std::marker::PhantomData,
        }
    }

    /// A length above `most` is refused before any item is touched.
    pub(crate) fn get(&self, most: usize) -> Result<&'a [T]> {
        if self.length > most.min(isize::MAX as usize / size_of::<T>()) {
            return Err(out_of_range(&format!("the length of {}", self.name), self.length));
        }
        if self.length == 0 {
            return Ok(&[]);
        }
        // SAFETY: as promised to `new`.
        Ok(unsafe {
            std::slice::from_raw_parts(given(self.start, self.name)?.as_ptr(), self.length)
        })
    }

    /// A copy, so that it does no harm if the array overlaps a result.
    #[cfg(feature = "batch")]
    pub(crate) fn copied(&self, most: usize) -> Result<Vec<T>>
    where
        T: Copy,
    {
        collect(self.get(most)?.iter().copied())
    }
}

/// A buffer of the caller's, and where the full size goes.
pub(crate) struct Buffer<'a, T> {
    start: *mut T,
    capacity: usize,
    /// The capacity, or 0 if `start` is NULL.
    room: usize,
    size: Option<&'a mut MaybeUninit<usize>>,
    pub(crate) used: usize,
}

impl<'a, T> Buffer<'a, T> {
    /// `start` must be NULL, or have room for `capacity` items.
    #[inline]
    pub(crate) unsafe fn new(
        start: *mut T,
        capacity: usize,
        size: Option<&'a mut MaybeUninit<usize>>,
    ) -> Self {
        Self { start, capacity, room: if start.is_null() { 0 } else { capacity }, size, used: 0 }
    }

    /// Counts the item, and stores it if it fits.
    #[inline(always)]
    pub(crate) fn push(&mut self, item: T) {
        if self.used < self.room {
            // SAFETY: within the room promised to `new`.
            unsafe { self.start.add(self.used).write(item) };
        }
        self.used += 1;
    }

    /// The first `most` items, or all, for a body that fills them and sets `used` itself.
    #[inline(always)]
    pub(crate) fn room(&mut self, most: usize) -> &mut [MaybeUninit<T>] {
        if self.room == 0 {
            return &mut [];
        }
        // SAFETY: within the room promised to `new`, and nothing need be initialised.
        unsafe { std::slice::from_raw_parts_mut(self.start.cast(), self.room.min(most)) }
    }

    /// The body of an export that returns a list, which `body` pushes.
    #[inline(always)]
    pub(crate) fn fill(self, body: impl FnOnce(&mut Self) -> Result) -> Status {
        guard(|| {
            // A local, which the compiler can keep in registers while items are written.
            let mut buffer = self;
            let size = given(buffer.size.take(), "count")?.write(0);
            body(&mut buffer)?;
            *size = buffer.used;
            buffer.check_room()
        })
    }

    /// The body of an export that returns the list that `body` gives.
    pub(crate) fn fill_from<I: IntoIterator<Item = T>>(
        self,
        body: impl FnOnce() -> Result<I>,
    ) -> Status {
        self.fill(|buffer| body().map(|items| items.into_iter().for_each(|item| buffer.push(item))))
    }

    #[inline]
    fn check_room(&self) -> Result {
        let (needed, capacity) = (self.used, self.capacity);
        match (self.start.is_null(), capacity) {
            (true, 0) => Ok(()),
            (true, _) => {
                Err(fail(HEXAD_ERROR_NULL, "the buffer is NULL, but its capacity is not 0"))
            }
            _ if needed <= capacity => Ok(()),
            _ => Err(too_small(capacity, needed)),
        }
    }
}

#[cold]
#[inline(never)]
pub(crate) fn too_small(capacity: usize, needed: usize) -> Failure {
    fail(
        HEXAD_ERROR_BUFFER_TOO_SMALL,
        format_args!("the buffer holds {capacity}, but {needed} are needed"),
    )
}

impl Buffer<'_, c_char> {
    /// The body of an export that returns text. Text that does not fit leaves an empty string.
    pub(crate) fn fill_text<S: AsRef<str>>(mut self, body: impl FnOnce() -> Result<S>) -> Status {
        guard(|| {
            self.push(0);
            let length = given(self.size.take(), "length")?.write(0);
            let text = body()?;
            *length = text.as_ref().len();
            self.used = *length + 1;
            self.check_room()?;
            self.used = 0;
            text.as_ref().bytes().chain([0]).for_each(|byte| self.push(byte as c_char));
            Ok(())
        })
    }
}
