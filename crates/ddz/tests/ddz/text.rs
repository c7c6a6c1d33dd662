//! Hands as people and other programs write them.

use ddz::{Against, Error, ErrorKind, Hand, Language, ParseError, Rank, Suit, typed_cards};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

/// The full reader's answer, which the quick path has no part in.
fn read_slowly(text: &str) -> Result<Hand, ParseError> {
    let ranks: Result<Vec<_>, _> = typed_cards(text).map(|card| Ok(card?.rank)).collect();
    ranks.map(|ranks| Hand::from_ranks(ranks).unwrap())
}

#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    for (text, cards) in cases {
        assert_eq!(
            text.parse::<Hand>().map(|hand| hand.to_string()).as_deref(),
            Ok(*cards),
            "{text}"
        );
        assert_eq!(read_slowly(text), text.parse(), "{text}");
    }
}

/// Each case is a text, the part of it that is marked, and some of the message.
#[track_caller]
fn assert_refused(kind: ErrorKind, cases: &[(&str, &str, &str)]) {
    for &(text, marked, words) in cases {
        let error = text.parse::<Hand>().expect_err(text);
        let at = error.characters();
        assert_eq!(text.chars().take(at.end).skip(at.start).collect::<String>(), marked, "{text}");
        let error = Error::from(error);
        assert!(error.kind() == kind && error.to_string().contains(words), "{text}: {error}");
        assert!(error.cause(Language::Chinese).contains(|c| ('一'..='龥').contains(&c)), "{text}");
    }
}

#[test]
fn one_hand_has_many_spellings() {
    let typed = [
        "rb2atT3",
        "3 10 10 A 2 X D",
        "3,10,t,a,2,小王,大王",
        "3，10、T，A，2，x，d",
        "♠3 ♥10 ♦10 ♣A ♤2 B R",
        "3♠️10♥️10♦️A♣️2♠︎小王大王",
        "３　１０　Ｔ　ａ　２　ＢＲ",
        "\t31010A2BR\r\n",
        "300A2wW",
        "3 T T A 2 BJ RJ",
        "3 T T A 2 bjrj",
        "3❤ 10❤️ 0 A 2 小鬼 大鬼",
        "黑桃3 红桃10 方块10 梅花A 草花2 王炸",
        "3d 10d Th As 2c w W",
        "D3 ST HT CA S2 BJ RJ",
        "3dTd0hAs2cBJRJ",
        "['3', '10', \"0\", 'A', '2', 'X', 'D']",
        "[3, 10, 10, A, 2, B, R]",
        "【3】[10][10](A){2}“B”‘R’",
        "3-10-10-A-2-B-R",
        "3;10；10|A/2+B\u{200b}R",
    ];
    assert_read(&typed.map(|text| (text, "3TTA2BR")));
}

#[test]
fn bj_and_rj_are_jokers_only_as_words() {
    assert_read(&[("3 K BJ RJ", "3KBR"), ("['BJ']", "B"), ("RJBJ", "BR"), ("B J", "JB")]);
    assert_read(&[("JB", "JB"), ("3JBR", "3JBR"), ("RBJ", "JBR"), ("BJ993", "399JB")]);
    assert_read(&[("K3BJ5", "35JKB"), ("9K3BJ", "39JKB"), ("SJ BJ", "JB"), ("S3 SJ", "3J")]);
}

#[test]
fn a_jack_without_a_suit_among_suits_is_part_of_a_jokers_name() {
    assert_read(&[("K♠9♥BJ4♦", "49KB"), ("♠K♥9RJ♦4", "49KR"), ("♠3BJRJ", "3BR"), ("BJ4♦", "4B")]);
    assert_read(&[("K♠BJ♥4♦", "4JKB"), ("♠KB♥J", "JKB"), ("BJ♥", "JB"), ("BJ♥J", "JB")]);
    assert_read(&[("B♠R♥3♦", "3BR"), ("小王♠3", "3B")]);
    assert_read(&[("♠3小王J", "3JB"), ("♣3 🃏小王", "3B"), ("大王🃏 3", "3R"), ("🃏BJ 3", "3B")]);
}

#[test]
fn a_long_run_in_no_order_is_one_character_a_card() {
    assert_read(&[("BJRJ6K5A8Q54TQQ3TK927T9", "345567899TTTJJQQQKKA2BR")]);
    assert_read(&[("RJ6K5A8QBJ", "568JJQKABR"), ("6K5A8QBJRJ", "568JJQKABR")]);
}

#[test]
fn as_a_play_bj_can_only_be_the_joker() {
    for (text, cards) in [("BJ", "B"), (" rj", "R"), ("3d", "3"), ("BJRJ", "BR")] {
        assert_eq!(text.parse::<Against>().unwrap().cards(), hand(cards));
    }
}

#[test]
fn d_is_the_red_joker_unless_the_text_has_suit_letters() {
    assert_read(&[("3D", "3R"), (" 3D\r\n", "3R"), ("333D", "333R"), ("333d", "333R")]);
    assert_read(&[("DX", "BR"), ("3 D", "3R"), ("333D 44", "33344R"), ("♠3D", "3R")]);
    assert_read(&[("3d 4d 5d 6d 7d", "34567"), ("3d4d5d", "345"), ("3D 4H", "34")]);
    assert_read(&[("D3 BJ", "3B"), ("3c 4h", "34"), ("S3 CJ HT", "3TJ"), ("3s 4d X D", "34BR")]);
}

#[test]
fn digits_and_dashes_are_cards_where_nothing_else_is_meant() {
    assert_read(&[("890JQ", "89TJQ"), ("8 9 0", "89T"), ("00", "TT"), ("1010", "TT")]);
    assert_read(&[("33, 44", "3344"), ("['33', '44']", "3344"), ("[33][44]", "3344")]);
    assert_read(&[("10-J-Q", "TJQ"), ("3-7-9", "379"), ("3-4", "34"), ("333-7", "3337")]);
    assert_read(&[("333444+25", "33344452"), ("3 x 2", "32B"), ("x2 AA", "AA2B"), ("[]", "")]);
    assert_read(&[("34", "34"), ("333 45", "33345"), ("45 K", "45K"), ("3 4 22", "3422")]);
    assert_read(&[("3333+45", "333345"), ("0XD", "TBR"), ("99 1010", "99TT"), ("910", "9T")]);
}

#[test]
fn text_with_two_meanings_gets_both() {
    let diamond = "of diamonds, or the";
    assert_refused(
        ErrorKind::Ambiguous,
        &[
            ("3d 3 3", "3d", "may be the 3 of diamonds, or the 3 and the red joker"),
            ("3D 4 5", "3D", diamond),
            ("4 5 10D", "10D", "write 10 for the one, or 10 R for the other"),
            ("3d", "3d", diamond),
            ("D3", "D3", diamond),
            ("['3D']", "3D", diamond),
            ("3KBJRJ", "3KBJRJ", "a joker, or a joker and a jack"),
            ("K35BJRJ", "K35BJRJ", "a joker and a jack"),
            ("345BJ", "345BJ", "a joker and a jack"),
            ("RJ2AK", "RJ2AK", "a joker and a jack"),
            ("3456789TJQKA2BJRJ", "3456789TJQKA2BJRJ", "a joker and a jack"),
            ("BJ", "BJ", "a joker, or a joker and a jack"),
            (" rj\r\n", "rj", "a joker and a jack"),
            ("S3 H4 (BWJ)", "BWJ", "a joker and a jack"),
            ("XRJ", "XRJ", "a joker and a jack"),
            ("100JQ", "100JQ", "a number"),
            ("3 4 XJ", "XJ", "a joker and a jack"),
            ("K♠9♥BWJ4♦", "WJ", "a joker and a jack"),
            ("0x03", "0x03", "a number"),
            ("0x4D 0x4E", "0x4D", "a number"),
            ("4 6 22 38", "38", "a number"),
            ("34,35,36", "34", "a number"),
            ("103 204 310", "103", "a number"),
            ("4/5/2003", "2003", "a date"),
            ("3 🃏", "🃏", "either joker"),
            ("3 4 SJ BJ", "SJ", "a jack with its suit, or a joker"),
            ("3s 4h SJ BJ", "SJ", "a jack with its suit, or a joker"),
            ("3-7", "3-7", "a chain from one rank to the other, or only those cards"),
            ("JJ 3 - A", "3 - A", "a chain"),
            ("55-33", "55-33", "a chain"),
            ("3d-7d", "3d-7d", "a chain"),
            ("33 x2", "x2", "times, or the black joker"),
            ("Kx3", "Kx3", "times"),
            ("3 3 20", "20", "the black joker, or a 2 and a 10"),
            ("30", "30", "the red joker, or a 3 and a 10"),
            ("[4, 22, 35]", "22", "a number that stands for a card"),
            ("[0, 4, 8]", "0", "a number"),
            ("03 04", "03", "a number"),
            ("2003/4/5", "2003", "four cards, or the year of a date"),
            ("100", "100", "a number"),
            ("34[9=5]67", "=", "9 for [9=5]"),
            ("3 Joker", "Joker", "either joker"),
            ("大王王", "王", "either joker"),
        ],
    );
}

#[test]
fn anything_else_is_an_error_at_its_characters() {
    assert_refused(
        ErrorKind::NotACard,
        &[
            ("34Z", "Z", "character 3: 'Z' is not a card"),
            ("3 1 0", "1", "character 3: '1' is not a card"),
            ("[3, 3, 17, 20, 30]", "17", "\"17\" is not a card"),
            ("3.0", ".", "'.' is not a card"),
            ("3~7", "~", "'~' is not a card"),
            ("3,N/A", "N", "'N' is not a card"),
            ("hand", "n", "'n' is not a card"),
            ("3²", "²", "'²' is not a card"),
            ("3\u{1b}", "\u{1b}", "'\\u{1b}' is not a card"),
            ("3\u{fe0f}", "\u{fe0f}", "is not a card"),
            ("3♠♥", "♥", "the suit ♥ has no rank"),
            ("♠♥3", "♠", "the suit ♠ has no rank"),
            ("-3", "-", "between two cards"),
            ("3--4", "-", "between two cards"),
            ("33h", "33h", "give each rank its own"),
            ("345d 6h", "345d", "give each rank its own"),
            ("3 s", "s", "give each rank its own"),
            ("hats", "ts", "give each rank its own"),
        ],
    );
    assert_refused(
        ErrorKind::TooManyCards,
        &[
            ("3333333333333333", "3", "character 5: a fifth card of rank 3"),
            ("T T T T 10h", "10h", "a fifth card of rank 10"),
            ("B 小王", "小王", "a second black joker"),
            ("345DD", "D", "a second red joker"),
        ],
    );
}

#[test]
fn a_single_card_is_never_two() {
    let cases = [("3d", '3'), ("3D", '3'), ("D3", '3'), ("S3", '3'), ("SJ", 'J'), ("DJ", 'J')];
    let more = [("BJ", 'B'), ("RJ", 'R'), ("D", 'R'), ("w", 'B'), ("0", 'T'), (" 10♦ ", 'T')];
    for (text, symbol) in cases.into_iter().chain(more) {
        assert_eq!(text.parse().map(Rank::symbol), Ok(symbol), "{text}");
    }
    for text in ["", "33", "20", "17", "JB", "王炸", "3d4d"] {
        assert!(text.parse::<Rank>().is_err(), "{text}");
    }
}

#[test]
fn text_is_unfinished_only_partway_through_its_last_card() {
    for whole in ["9 10 J", "91010", "S3 H10 BJ", "3h4s10c", "♠ 3 黑桃10 小王", "10 - J", "王炸"]
    {
        for (end, _) in whole.char_indices() {
            let mistakes = typed_cards(&whole[..end]).filter_map(Result::err);
            assert!(mistakes.into_iter().all(|error| error.is_unfinished()), "{}", &whole[..end]);
        }
    }
    for text in ["1 ", "1 3", "11", "3Z", "-", "33333", "3-7"] {
        assert!(!text.parse::<Hand>().unwrap_err().is_unfinished(), "{text}");
    }
}

#[test]
fn cards_keep_their_suits_and_places_around_mistakes() {
    let typed = typed_cards("2 ♠A O♥ 10♦ Kh 2222♣ 小王").map(|card| match card {
        Ok(card) => (Some(card.rank.symbol()), card.suit.map(Suit::symbol), card.characters),
        Err(error) => (None, None, error.characters()),
    });
    let expected = [
        (Some('2'), None, 0..1),
        (Some('A'), Some('♠'), 2..4),
        (None, None, 5..6),
        (Some('T'), Some('♦'), 8..11),
        (Some('K'), Some('♥'), 12..14),
        (Some('2'), None, 15..16),
        (Some('2'), None, 16..17),
        (Some('2'), None, 17..18),
        (None, None, 18..19),
        (Some('B'), None, 21..23),
    ];
    assert_eq!(typed.collect::<Vec<_>>(), expected);
}

#[test]
fn the_quick_path_agrees_with_the_reader_on_all_short_text() {
    let (mut texts, mut taken) = (vec![String::new()], 0);
    for _ in 0..5 {
        let longer = |text| "32J0BrxXdDW ".chars().map(move |letter| format!("{text}{letter}"));
        texts = texts.iter().flat_map(longer).collect();
        for text in &texts {
            let quick = Hand::from_symbols(text.as_bytes());
            assert_eq!(
                quick,
                read_slowly(text)
                    .ok()
                    .filter(|_| !text.contains([' ', '0']))
                    .filter(|hand| hand.len() == text.len()),
                "{text}"
            );
            taken += usize::from(quick.is_some());
        }
    }
    assert!(taken > 1000, "{taken}");
}

/// The fifteen ranks as some program or person writes them, and what goes between cards.
fn any_spelling() -> impl Strategy<Value = (Vec<&'static str>, &'static str)> {
    let faces = select(vec!["3 4 5 6 7 8 9 T J Q K A 2", "3 4 5 6 7 8 9 10 j q k a 2"]);
    let jokers = select(vec!["B R", "X D", "BJ RJ", "w W", "小王 大王", "小鬼 大鬼"]);
    let ranks = (faces, jokers).prop_map(|(a, b)| a.split(' ').chain(b.split(' ')).collect());
    (ranks, select(vec![" ", ",", ", ", "\t", ";", "、", "', '", "]["]))
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_is_read_alike_by_every_path(
        text in "[0-9TJQKABRXDtjqkxdwWsh ,♠小大王３\\[-]{0,30}|[3-9JJ2BRxd]{0,12}|3{0,40}|\\PC{0,9}",
    ) {
        assert_eq!(text.parse(), read_slowly(&text));
        let mut start = 0;
        for card in typed_cards(&text) {
            let at = card.map_or_else(|error| error.characters(), |card| card.characters);
            assert!(start <= at.start && at.start < at.end && at.end <= text.chars().count());
            start = at.start;
        }
    }

    #[test]
    fn any_spelling_of_a_hand_is_that_hand(
        cards in any_hand(54).prop_map(|hand| hand.cards().collect::<Vec<_>>()).prop_shuffle(),
        (ranks, gap) in any_spelling(),
        suits in select(vec!["", "♠♥♦♣", "shdc", "SHDC"]),
        (turn, suit_first) in (0..4usize, any::<bool>()),
    ) {
        let spell = |(index, rank): (usize, &Rank)| {
            let suit = suits.chars().nth((index + turn) % 4).filter(|_| !rank.is_joker());
            let (suit, face) = (String::from_iter(suit), ranks[rank.index()]);
            if suit_first { suit + face } else { format!("{face}{suit}") }
        };
        let text = cards.iter().enumerate().map(spell).collect::<Vec<_>>().join(gap);
        // One diamond by itself gives no sign that its D is a suit.
        let is_lone_diamond = turn > 0 && cards.iter().filter(|rank| !rank.is_joker()).count() == 1;
        prop_assume!(!is_lone_diamond && !["BJ", "RJ"].contains(&text.as_str()));
        assert_eq!(text.parse(), Ok(Hand::from_ranks(cards).unwrap()), "{text}");
    }

    #[test]
    fn a_deal_is_read_in_the_order_dealt(
        deck in Just(Vec::from_iter(Hand::DECK.cards())).prop_shuffle(),
        (start, end) in select(vec![("", ""), ("BJ", ""), ("", "RJ"), ("BJRJ", ""), ("RJ", "BJ")]),
    ) {
        let others = deck.iter().map(|rank| rank.symbol()).filter(|symbol| !"BRJ".contains(*symbol));
        let text = format!("{start}{}{end}", String::from_iter(others.take(15)));
        let cards = Hand::from_list(text.chars(), |symbol| symbol.to_string().parse::<Rank>());
        assert_eq!(text.parse::<Hand>().ok(), cards.ok(), "{text}");
    }

    #[test]
    fn sorted_symbols_keep_their_meaning(cards in any_hand(54)) {
        let (rising, falling) = (cards.to_string(), String::from_iter(cards.to_string().chars().rev()));
        assert_eq!(rising.replace('B', "X").replace('R', "D").parse(), Ok(cards));
        assert_eq!(rising.replace('T', "10").parse(), Ok(cards));
        if !["BJ", "RJ"].contains(&falling.as_str()) {
            assert_eq!(falling.parse(), Ok(cards));
        }
    }
}
