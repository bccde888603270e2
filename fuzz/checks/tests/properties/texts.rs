use headon_fuzz::parse;

use crate::seeds;

#[test]
fn any_form_reads_alike_in_any_chunks() {
    seeds(4000, parse::check_any);
}

#[test]
fn noise_reads_alike_in_any_chunks() {
    let alphabets = [&b"-|/\\+<>^v \n"[..], b"01-, \r\npva=<>", b"\xef\xbb\xbf\xc2\xa0>\r\n"];
    seeds(2000, |dice| {
        let alphabet = dice.pick(&alphabets);
        let text: Vec<u8> = (0..dice.size(200)).map(|_| dice.pick(alphabet)).collect();
        parse::check(&text, dice);
    });
}
