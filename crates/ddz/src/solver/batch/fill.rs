//! Filling a batch.

use std::collections::{HashMap, TryReserveError};

use foldhash::fast::FixedState;
use multiversion::multiversion;

use super::stage::Stage;
use super::{MoveBatch, Turn};
use crate::cards::{Hand, Holding, Rank, RankSet};
use crate::rules::{Play, Series, SeriesSink};
use crate::solver::Solver;
use crate::words::Error;

/// From this size a search takes far longer than remembering its answer.
const SLOW_CARDS: usize = 28;

/// Plays with wild cards go into the batch once there are about so many.
const WILD_PLAYS: usize = 256;

/// What a batch keeps between calls, so that filling it does not allocate.
#[derive(Clone)]
pub(super) struct Scratch {
    stage: Stage,
    wild_plays: Vec<Play>,
    counts: Counts,
}

/// The counts of what one turn's moves leave. With wild cards the same cards are left once for each
/// reading, and what is left of a large hand is often the mirror image of another.
#[derive(Clone, Default)]
struct Counts {
    known: HashMap<Hand, u8, FixedState>,
    /// No move of the turn leaves fewer plays. A search that gets there can stop.
    floor: u8,
}

impl Counts {
    #[inline]
    fn get(&mut self, solver: &Solver, rest: Holding) -> u8 {
        let count = || solver.min_plays_within(rest, self.floor, u8::MAX);
        let key = match (rest.wild_cards(), rest.hand()) {
            (Hand::EMPTY, hand) if hand.len() < SLOW_CARDS => return count(),
            (Hand::EMPTY, hand) if rest.wild_ranks().is_empty() => hand.mirror_images()[0],
            (_, hand) => hand,
        };
        match self.known.try_reserve(1) {
            Ok(()) => *self.known.entry(key).or_insert_with(count),
            Err(_) => count(),
        }
    }
}

impl Solver {
    /// Fills `batch` with the legal moves of each turn, and the fewest plays left after each move.
    /// It runs on the calling thread.
    ///
    /// ```
    /// use ddz::{Hand, MoveBatch, Preset, Solver, Turn};
    ///
    /// let [hand, nines] = ["34567QQ", "99"].map(|text| text.parse::<Hand>().unwrap());
    /// let turns = [Turn::new(hand, nines), Turn::new(nines, Hand::EMPTY)];
    /// let mut batch = MoveBatch::new();
    /// Solver::preset(Preset::DouZero).moves_batch(turns, &mut batch)?;
    /// assert_eq!(batch.offsets(), [0, 2, 4]);
    /// assert_eq!(batch.plays_left(), [1, 2, 1, 0]); // QQ, the pass; 9, 99
    /// # Ok::<(), ddz::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If cards on the table are no play. The error has the turn as its row, and `batch` keeps the
    /// turns before it. Or if memory runs out, which leaves `batch` empty.
    pub fn moves_batch(
        &self,
        turns: impl IntoIterator<Item = Turn>,
        batch: &mut MoveBatch,
    ) -> Result<(), Error> {
        if !batch.solver.as_ref().is_some_and(|solver| solver.is_clone_of(self)) {
            batch.solver = Some(self.clone());
        }
        batch.clear();
        self.add_turns(turns, batch).map_err(|error| batch.failed(error))
    }

    /// Adds to the turns that `batch` has.
    #[inline]
    pub(crate) fn add_turns(
        &self,
        turns: impl IntoIterator<Item = Turn>,
        batch: &mut MoveBatch,
    ) -> Result<(), Error> {
        let mut scratch = batch.scratch.take().unwrap_or_else(Scratch::new);
        let (hand, memory) = (Hand::EMPTY, Ok(()));
        let mut filler = Filler { solver: self, batch, scratch: &mut scratch, hand, memory };
        let added = turns.into_iter().try_for_each(|Turn { holding, against }| {
            let against = self.rules().play_to_beat(against, holding.wild_ranks())?;
            Ok(filler.add_turn(holding, against.as_ref())?)
        });
        filler.flush();
        let memory = filler.memory;
        batch.scratch = Some(scratch);
        memory?;
        added
    }
}

impl Scratch {
    fn new() -> Box<Scratch> {
        Box::new(Scratch { stage: Stage::new(), wild_plays: Vec::new(), counts: Counts::default() })
    }
}

struct Filler<'a> {
    solver: &'a Solver,
    batch: &'a mut MoveBatch,
    scratch: &'a mut Scratch,
    /// The cards of the turn that is being added.
    hand: Hand,
    /// An error once moves have been dropped for lack of room.
    memory: Result<(), TryReserveError>,
}

impl Filler<'_> {
    #[inline(always)]
    fn add_turn(
        &mut self,
        holding: Holding,
        against: Option<&Play>,
    ) -> Result<(), TryReserveError> {
        self.memory.clone()?;
        self.batch.reserve_turns(1)?;
        if holding.wild_ranks().is_empty() && self.solver.table_covers(holding.hand()) {
            self.stage_moves(holding.hand(), against);
        } else {
            self.add_searched_moves(holding, against);
        }
        self.batch.offsets.push(self.batch.cards.len() + self.scratch.stage.moves());
        self.batch.holdings.push(holding);
        Ok(())
    }

    #[inline(always)]
    fn stage_moves(&mut self, hand: Hand, against: Option<&Play>) {
        self.hand = hand;
        let Some(against) = against else { return self.stage_leads() };
        self.solver.rules().send_replies(hand, against, self);
        self.take(Series::PASS, RankSet::run(Rank::Three, 1));
    }

    #[inline(never)]
    fn stage_leads(&mut self) {
        send_leads(self);
    }

    #[inline(never)]
    fn add_searched_moves(&mut self, holding: Holding, against: Option<&Play>) {
        self.flush();
        let (solver, counts) = (self.solver, &mut self.scratch.counts);
        counts.floor = counts.get(solver, holding).saturating_sub(1);
        if holding.wild_ranks().is_empty() {
            self.stage_moves(holding.hand(), against);
            self.flush();
        } else {
            let mut plays = std::mem::take(&mut self.scratch.wild_plays);
            solver.rules().push_legal(holding, against, &mut plays, |plays| {
                if plays.len() >= WILD_PLAYS {
                    self.add_wild_plays(holding, plays);
                }
            });
            plays.extend(against.map(|_| Play::natural(Series::PASS.body, Hand::EMPTY)));
            self.add_wild_plays(holding, &mut plays);
            self.scratch.wild_plays = plays;
        }
        self.scratch.counts.floor = 0;
        self.scratch.counts.known.clear();
    }

    /// Moves `plays` into the batch.
    fn add_wild_plays(&mut self, holding: Holding, plays: &mut Vec<Play>) {
        let Filler { solver, batch, scratch, memory, .. } = self;
        match batch.reserve_moves(plays.len()).and_then(|()| batch.reserve_meanings(plays.len())) {
            Err(error) => *memory = Err(error),
            Ok(()) => {
                let top = |play: &Play| play.kickers().cards().next_back().unwrap_or(play.rank());
                let count = |play: &Play| scratch.counts.get(solver, holding.minus(play.cards));
                batch.cards.extend(plays.iter().map(Play::cards));
                batch.bodies.extend(plays.iter().map(|play| play.body));
                batch.ranks.extend(plays.iter().map(top));
                batch.plays_left.extend(plays.iter().map(count));
                batch.meanings.extend(plays.iter().map(|play| (play.stands_for, play.wild)));
            }
        }
        plays.clear();
    }

    /// Moves what is on the stage into the batch.
    #[inline]
    fn flush(&mut self) {
        if self.scratch.stage.moves() > 0
            && let Err(error) = self.try_flush()
        {
            self.memory = Err(error);
        }
    }

    #[inline(never)]
    fn try_flush(&mut self) -> Result<(), TryReserveError> {
        let Scratch { stage, counts, .. } = self.scratch;
        let (spelt, moves) = stage.take();
        self.batch.reserve_moves(moves)?;
        let MoveBatch { cards, bodies, ranks, plays_left, .. } = self.batch;
        let start = cards.len();
        cards.extend_from_slice(&spelt.cards[..moves]);
        bodies.extend_from_slice(&spelt.bodies[..moves]);
        ranks.extend_from_slice(&spelt.ranks[..moves]);
        plays_left.resize(start + moves, 0);
        let search = |rest: Hand| counts.get(self.solver, rest.into());
        self.solver.look_up_all(&spelt.rests[..moves], &mut plays_left[start..], search);
        Ok(())
    }
}

/// The generator is mostly shifts and bit counts, which newer processors do in one step.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn send_leads(filler: &mut Filler) {
    filler.solver.rules().send_leads(filler.hand, filler);
}

impl SeriesSink for Filler<'_> {
    #[inline(always)]
    fn take(&mut self, series: Series, ranks: RankSet) {
        if self.scratch.stage.is_full() {
            self.flush();
        }
        self.scratch.stage.note(series, ranks, self.hand);
    }
}
