//! The text of a hand: the quick path, the reader and the editor's view must agree.

#![no_main]

use ddz::{Hand, Rank, typed_cards};
use ddz_fuzz::check_refusal;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let parsed = text.parse::<Hand>();
    if let Some(hand) = Hand::from_symbols(bytes) {
        assert_eq!(parsed, Ok(hand));
    }
    let typed: Result<Vec<_>, _> = typed_cards(&text).collect();
    let typed = typed.map(|cards| Hand::from_ranks(cards.iter().map(|card| card.rank)).unwrap());
    assert_eq!(typed, parsed);
    match parsed {
        Ok(hand) => assert_eq!(hand.to_string().parse(), Ok(hand)),
        Err(error) => check_refusal(error, &text),
    }
    if let Err(error) = text.parse::<Rank>() {
        check_refusal(error, &text);
    }
});
