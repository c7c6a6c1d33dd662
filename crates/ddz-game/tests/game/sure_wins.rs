use ddz::{Hand, Play, Rank, Solver, WildRanks};
use ddz_game::{Game, Position, Seat};
use proptest::prelude::*;

use crate::strategies::{any_hand, any_rules, seeded};
use crate::{hand, position, start};

fn sure_win(position: &Position) -> Option<String> {
    let plays = start(position).unwrap().sure_win().unwrap()?;
    Some(plays.iter().map(Play::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn worked_positions() {
    let cases = [
        ("ABR #9 #9", "AA", Some("BR A")),
        ("3BR #9 #9", "A", Some("BR 3")),
        ("3ABR #9 #9", "AA", None),
        ("34455 #1 #1", "", Some("44 55 3")),
        ("34455 #1 #2", "", None),
        ("3R #3 #3", "K", Some("R 3")),
        ("3R #3 #4", "K", None), // Four cards may be a bomb.
        ("3R 456 5678", "K", Some("R 3")),
        ("33 #9", "22", None),
        ("33334 #1", "", Some("3333 4")),
        ("333345 #9", "", Some("3333+45")),
    ];
    for (hands, against, plays) in cases {
        assert_eq!(sure_win(&position(hands, against)).as_deref(), plays, "{hands}");
    }
    // A partner is no danger, and neither are cards that are gone.
    let with_partner = Position { landlord: 1, ..position("34455 #1 #17", "") };
    assert_eq!(sure_win(&with_partner).as_deref(), Some("44 55 3"));
    let jokers_gone = Position { played: hand("BR"), ..position("32 #3", "A") };
    assert_eq!(sure_win(&jokers_gone).as_deref(), Some("2 3"));
}

#[test]
fn all_unseen_cards_are_weighed_with_wild_ranks() {
    let position = position("3456789TJQKA2222B #20 #17", "");
    let game = start(&Position { wild: "7,8".parse().unwrap(), ..position }).unwrap();
    assert_eq!(game.unseen().len(), 37);
    assert!(game.can_be_beaten(game.check(hand("2222")).unwrap().unwrap()));
}

/// Whether any hand that an opponent may hold has a reply.
fn has_reply(game: &Game, play: Play) -> bool {
    let opponents = (0..game.hands().len()).filter(|&other| !game.same_side(other, game.turn()));
    let hands = |player: usize| -> Vec<Hand> {
        match game.hands()[player] {
            Seat::Known(hand) => vec![hand],
            Seat::Hidden(count) => game.unseen().subsets(count).collect(),
        }
    };
    opponents.flat_map(hands).any(|hand| {
        game.solver().moves(hand.with_wilds(game.wild()).unwrap(), Some(play)).len() > 1
    })
}

/// The definition, tried on every group of cards in every order.
fn can_run_out(game: &Game, cards: Hand, against: Option<Play>) -> bool {
    (1..=cards.len()).flat_map(|size| cards.subsets(size)).any(|group| {
        let readings = game.solver().rules().readings(group.with_wilds(game.wild()).unwrap());
        let mut legal = readings.into_iter().filter(|play| against.is_none_or(|a| play.beats(&a)));
        match cards.without(group).unwrap() {
            Hand::EMPTY => legal.next().is_some(),
            rest => legal.any(|play| !has_reply(game, play)) && can_run_out(game, rest, None),
        }
    })
}

/// A small game in which the first player is to move.
fn small_game(solver: &Solver, cards: Hand, seed: u64) -> Option<Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut deck: Vec<Rank> = cards.cards().collect();
    random.shuffle(&mut deck);
    let (suited, wilds) = (Rank::ALL[..13].iter().filter(|r| deck.contains(r)), random.usize(..3));
    let wild = WildRanks::new(random.choose_multiple(suited.copied(), wilds)).unwrap();
    let (mine, others) = deck.split_at_checked(random.usize(1..=8))?;
    let (theirs, last) = others.split_at_checked(random.usize(1..=7))?;
    let hand = |cards: &[Rank]| Hand::from_ranks(cards.to_vec()).unwrap();
    let replies = solver.rules().legal_plays(hand(last).with_wilds(wild).unwrap(), None);
    let against = random.choice(replies).filter(|_| random.bool());
    let mut hands = vec![Seat::Known(hand(mine))];
    hands.push(if random.bool() { hand(theirs).into() } else { theirs.len().into() });
    hands.extend(random.bool().then(|| Seat::Hidden(random.usize(1..=3))));
    let (landlord, played) = (random.usize(..hands.len()), Hand::DECK.without(cards).unwrap());
    let position =
        Position { landlord, against: against.into(), played, wild, ..Position::new(hands) };
    Game::new(solver, &position).ok()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_sure_win_is_found_whenever_there_is_one(rules in any_rules(), cards in any_hand(17), seed: u64) {
        let Some(game) = small_game(&Solver::new(rules), cards, seed) else { return Ok(()) };
        let (held, found) = (game.hands()[0].known().unwrap(), game.sure_win().unwrap());
        assert_eq!(found.is_some(), can_run_out(&game, held, game.against()), "{game:?}");

        let mut replay = game.clone();
        for &play in found.iter().flatten() {
            replay.play(play).unwrap();
            assert!(replay.winner() == Some(0) || !has_reply(&game, play));
            while replay.winner().is_none() && replay.turn() != 0 {
                replay.play(None).unwrap();
            }
        }
        assert_eq!(replay.winner().is_some(), found.is_some());
    }

    #[test]
    fn cards_can_beat_a_play_just_if_they_list_a_reply(
        rules in any_rules(),
        (mine, theirs) in (any_hand(12), any_hand(15)),
        (count, seed) in (1..=15usize, any::<u64>()),
    ) {
        let mut random = fastrand::Rng::with_seed(seed);
        let held = Rank::ALL[..13].iter().copied().filter(|&rank| theirs.count(rank) > 0);
        let wild = WildRanks::new(random.choose_multiple(held, seed as usize % 3)).unwrap();
        let leads = rules.legal_plays(mine.with_wilds(wild).unwrap(), None);
        for play in random.choose_multiple(leads, 20) {
            let replies = rules.legal_plays(theirs.with_wilds(wild).unwrap(), Some(play));
            let has_one = replies.iter().any(|reply| reply.cards().len() <= count);
            assert_eq!(rules.can_beat(theirs, count, wild, &play), has_one, "{play:?} {wild:?}");
        }
    }
}
