//! Between a [`Position`] and a byte offset, at the speed of a byte search.

use headon_core::Position;

/// Where each line starts. LF, CRLF and a lone CR each end one.
fn starts(text: &[u8]) -> impl Iterator<Item = usize> {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text);
    let later = ends.filter(|&end| !text[end..].starts_with(b"\r\n")).map(|end| end + 1);
    [0].into_iter().chain(later)
}

/// Where a line starts, or the end of the text if there is no such line.
pub(super) fn start_of(text: &[u8], line: u32) -> usize {
    starts(text).nth(line.saturating_sub(1) as usize).unwrap_or(text.len())
}

/// The position of the character that has the byte at `offset`.
pub(super) fn position_of(text: &[u8], offset: usize) -> Position {
    let lines = (1..).zip(starts(text)).take_while(|&(_, start)| start <= offset);
    let (line, start) = lines.last().unwrap_or((1, 0));
    let is_continuation = |byte: u8| byte & 0xc0 == 0x80;
    let bytes = text.iter().take(offset + 1).skip(start);
    let column = bytes.filter(|&&byte| !is_continuation(byte)).count();
    Position { line, column: column.max(1) as u32 }
}
