use headon_fuzz::parse::check;
use headon_fuzz::parse::texts::Texts;

use crate::cases;

#[test]
fn any_text_reads_alike_with_any_reader_in_any_chunks() {
    cases::<Texts>(10_000, check);
}
