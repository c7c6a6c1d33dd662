//! Compiling tables, and reading them back.

use std::sync::LazyLock;

use ddz::{Preset, Solver, Table};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::*;

static FILE: LazyLock<Vec<u8>> = LazyLock::new(|| solver("openspiel").table().unwrap().to_bytes());

#[test]
fn the_embedded_tables_pass_the_checks_that_they_skip() {
    for preset in Preset::ALL {
        let path = format!("{}/tables/{preset}.ddzt", env!("CARGO_MANIFEST_DIR"));
        let (opened, embedded) = (Solver::open(path).unwrap(), Solver::preset(preset));
        assert_eq!(opened.table(), embedded.table());
        assert_eq!(*embedded.rules(), preset.rules());
        assert_eq!(embedded.table().unwrap().max_cards(), preset.table_cards());
    }
}

#[test]
fn a_newer_version_is_named() {
    let mut bytes = FILE.clone();
    bytes[8] = 2;
    assert!(Table::from_bytes(&bytes).unwrap_err().to_string().contains("has format version 2"));
}

#[test]
fn an_edge_out_of_the_table_is_refused_despite_a_right_checksum() {
    let mut bytes = FILE.clone();
    bytes[33] = 0xff;
    let (content, checksum) = bytes.split_last_chunk_mut().unwrap();
    *checksum = crc32fast::hash(content).to_le_bytes();
    assert!(Table::from_bytes(&bytes).unwrap_err().to_string().contains("do not fit together"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_cut_or_changed_file_is_refused(place: Index, in_header: bool, flip in 1..=255u8) {
        let place = place.index(if in_header { 32 } else { FILE.len() });
        assert!(Table::from_bytes(&FILE[..place]).is_err());
        let mut bytes = FILE.clone();
        bytes[place] ^= flip;
        assert!(Table::from_bytes(&bytes).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_table_of_any_rules_and_size_agrees_with_the_search(
        rules in any_rules(),
        max_cards in prop_oneof![0..14usize, Just(13)],
        hands in proptest::collection::vec(any_holding(14, 13), 2000),
    ) {
        let bytes = Table::compile(rules.clone(), max_cards, |_| ()).unwrap().to_bytes();
        let (table, search) = (Solver::from_table(Table::from_bytes(&bytes).unwrap()), Solver::without_table(rules));
        for hand in hands {
            assert_eq!(table.min_plays(hand), search.min_plays(hand), "{hand:?}");
        }
    }
}

#[test]
#[ignore = "takes 2 GB"]
fn a_table_with_too_many_states_for_two_byte_edges_agrees_with_the_search() {
    let house = solver("house");
    let bytes = Table::compile(house.rules().clone(), 23, |_| ()).unwrap().to_bytes();
    assert!(u32::from_le_bytes(bytes[20..24].try_into().unwrap()) > 1 << 16);
    let table = Solver::from_table(Table::from_bytes(&bytes).unwrap());
    let hands: Vec<_> = hand("3334445556677889999TTJJJQQKKKA22BR").subsets(23).step_by(7).collect();
    let mut plays = vec![0; hands.len()];
    table.min_plays_batch(&hands, &mut plays);
    for (hand, plays) in hands.into_iter().zip(plays) {
        assert_eq!([house.min_plays(hand), table.min_plays(hand)], [plays; 2], "{hand}");
    }
}
