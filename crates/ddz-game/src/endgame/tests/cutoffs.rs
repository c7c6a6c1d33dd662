//! Each cut-off by itself: what it claims holds in the minimax, and it is often used.

use std::cell::Cell;

use ddz::Play;
use proptest::test_runner::TestRunner;

use super::minimax::Minimax;
use super::{any_games, seeded};
use crate::Game;
use crate::endgame::cutoffs::dominates;
use crate::endgame::hands::Hands;
use crate::endgame::key::Key;
use crate::endgame::moves;
use crate::endgame::node::{LANDLORD, Node};
use crate::endgame::tree::Tree;

/// A position after a move, and whether that move wins.
struct Child {
    node: Node,
    wins: bool,
}

/// Plays random games at random. `check` gets each position and its children, and returns how many
/// claims it has checked.
fn check_claims(check: impl Fn(&Game, &mut Tree<'_>, &[Child], &mut Vec<(Key, bool)>) -> usize) {
    let claims = Cell::new(0);
    let outcome = TestRunner::new(seeded(100)).run(&any_games(), |games| {
        let (mut random, mut verdicts) = (fastrand::Rng::with_seed(1), Vec::new());
        for mut game in games {
            let (mut minimax, mut hands) =
                (Minimax::default(), Hands::new(game.solver(), game.wild()));
            while game.winner().is_none() {
                let (mut tree, moves) =
                    (Tree::new(&game, &mut hands).unwrap(), moves(&game).unwrap());
                let child = |&play: &Option<Play>| {
                    Some(Child {
                        node: tree.child_of_root(play)?,
                        wins: minimax.wins_by(&game, play),
                    })
                };
                let children: Vec<Child> = moves.iter().filter_map(child).collect();
                claims.set(claims.get() + check(&game, &mut tree, &children, &mut verdicts));
                game.play(random.choice(moves).unwrap()).unwrap();
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(claims.get() > 100, "only {} claims", claims.get());
}

#[test]
fn a_player_who_runs_out_wins() {
    check_claims(|game, tree, children, _| {
        let goes_out = children.len() < moves(game).unwrap().len();
        let runs_out = !goes_out && tree.runs_out(&tree.root);
        assert!(!runs_out || children.iter().any(|child| child.wins));
        runs_out.into()
    });
}

#[test]
fn a_dominated_move_wins_only_if_the_better_one_does() {
    check_claims(|_, tree, children, _| {
        let (mover, fixed) = (tree.root.mover(), tree.hands.fixed_ranks(tree.root.ranks()));
        let pairs =
            children.iter().flat_map(|better| children.iter().map(move |worse| (better, worse)));
        let claimed =
            pairs.filter(|(better, worse)| dominates(&better.node, &worse.node, mover, fixed));
        claimed.inspect(|(better, worse)| assert!(better.wins || !worse.wins)).count()
    });
}

#[test]
fn a_win_holds_at_every_better_standing_in_its_pattern() {
    check_claims(|_, tree, children, verdicts| {
        let mut claims = 0;
        for child in children {
            let key = Key::of(&child.node, tree.hands);
            let landlord_wins = child.wins == (tree.root.mover() == LANDLORD);
            for &(known, side) in verdicts.iter().filter(|(known, _)| known.pattern == key.pattern)
            {
                if key.standing.for_side(side).is_at_least(known.standing.for_side(side)) {
                    assert_eq!(landlord_wins, side);
                    claims += usize::from(key.standing != known.standing);
                }
            }
            verdicts.push((key, landlord_wins));
        }
        claims
    });
}
