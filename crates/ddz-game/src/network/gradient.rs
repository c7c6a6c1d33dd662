//! How a network's weights should change, and changing them.

use std::iter::zip;

use multiversion::multiversion;
use wide::f32x8;

use super::{Head, Judgement, Layer, Network, Row};

impl<const FIRST: usize, const SECOND: usize, const THIRD: usize> Network<FIRST, SECOND, THIRD> {
    /// A network to start learning from.
    pub fn random(facts: usize, roles: usize, random: &mut fastrand::Rng) -> Self {
        let mut network = Network::new(facts, roles);
        for row in network.rows_mut() {
            // The outputs start near zero, so that at first all moves are tried alike.
            let spread = if row.len() == 2 { 0.02 } else { 0.15 };
            row.fill_with(|| spread * (2.0 * random.f32() - 1.0));
        }
        network
    }

    /// The inverse of [`Network::from_bytes`], but for rounding.
    pub fn into_bytes(mut self) -> Vec<u8> {
        // Finer steps play no better, and compress worse.
        const STEPS: f32 = 31.0;
        let mut bytes = Vec::new();
        for row in self.rows_mut() {
            let unit = row.iter().fold(f32::MIN_POSITIVE, |most, w| most.max(w.abs() / STEPS));
            bytes.extend(unit.to_le_bytes());
            bytes.extend(row.iter().map(|weight| (weight / unit).round() as i8 as u8));
        }
        bytes
    }

    /// Adds to `gradient` what the later layers should learn from the `errors` in a judgement's merit
    /// and odds. It returns the errors in the first layer's sums.
    pub fn blame_head(
        &self,
        gradient: &mut Self,
        role: usize,
        judgement: &Judgement<FIRST, SECOND, THIRD>,
        errors: [f32; 2],
    ) -> Row<FIRST> {
        blame_head(&self.heads[role], &mut gradient.heads[role], judgement, errors)
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1", "x86_64+avx2+bmi1"))]
fn blame_head<const FIRST: usize, const SECOND: usize, const THIRD: usize>(
    head: &Head<FIRST, SECOND, THIRD>,
    gradient: &mut Head<FIRST, SECOND, THIRD>,
    sums: &Judgement<FIRST, SECOND, THIRD>,
    errors: [f32; 2],
) -> Row<FIRST> {
    let errors = head.last.blame(&mut gradient.last, &sums.third, &Row(errors));
    let errors = head.third.blame(&mut gradient.third, &sums.second, &errors);
    head.second.blame(&mut gradient.second, &sums.first, &errors)
}

/// Adds the errors in the first layer's sums to the gradient of each fact that made them.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1", "x86_64+avx2+bmi1"))]
pub fn blame_facts<const FIRST: usize, const SECOND: usize, const THIRD: usize>(
    gradient: &mut Network<FIRST, SECOND, THIRD>,
    facts: &[u16],
    errors: &Row<FIRST>,
) {
    let errors = *errors;
    for &fact in facts {
        gradient.facts[usize::from(fact)].add(&errors, 1.0);
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// Adds to `gradient`, and returns the errors in the input.
    #[inline(always)]
    fn blame(&self, gradient: &mut Self, input: &Row<IN>, errors: &Row<OUT>) -> Row<IN> {
        let mut input_errors = Row::ZERO;
        gradient.0[IN].add(errors, 1.0);
        input.for_each_active(
            #[inline(always)]
            |index, value| {
                gradient.0[index].add(errors, value);
                input_errors.0[index] = dot(&self.0[index], errors);
            },
        );
        input_errors
    }
}

/// The compiler may not reorder a sum, so the lanes are spelt out.
#[inline(always)]
fn dot<const N: usize>(a: &Row<N>, b: &Row<N>) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.0.as_chunks(), b.0.as_chunks());
    let lanes = zip(a, b).fold(f32x8::ZERO, |sum, (&a, &b)| sum + f32x8::new(a) * f32x8::new(b));
    zip(a_rest, b_rest).fold(lanes.reduce_add(), |sum, (a, b)| sum + a * b)
}

/// The Adam optimiser: each weight moves by its recent gradient over that gradient's usual size.
pub struct Adam<const FIRST: usize, const SECOND: usize, const THIRD: usize> {
    means: Network<FIRST, SECOND, THIRD>,
    squares: Network<FIRST, SECOND, THIRD>,
}

impl<const FIRST: usize, const SECOND: usize, const THIRD: usize> Adam<FIRST, SECOND, THIRD> {
    pub fn new(facts: usize, roles: usize) -> Self {
        Adam { means: Network::new(facts, roles), squares: Network::new(facts, roles) }
    }

    /// Takes a step against the sum of two gradients, and clears them.
    pub fn step(
        &mut self,
        network: &mut Network<FIRST, SECOND, THIRD>,
        [one, other]: [&mut Network<FIRST, SECOND, THIRD>; 2],
        rate: f32,
    ) {
        let history = zip(self.means.rows_mut(), self.squares.rows_mut());
        let gradients = zip(one.rows_mut(), other.rows_mut());
        for (weights, ((means, squares), (one, other))) in
            zip(network.rows_mut(), zip(history, gradients))
        {
            step_row(weights, means, squares, one, other, rate);
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1", "x86_64+avx2+bmi1"))]
fn step_row(
    weights: &mut [f32],
    means: &mut [f32],
    squares: &mut [f32],
    one: &mut [f32],
    other: &mut [f32],
    rate: f32,
) {
    /// Keeps unused weights' history from shrinking to denormal numbers, which are slow.
    const FLOOR: f32 = 1e-12;
    const DECAY: f32 = 0.02;
    for (weight, ((mean, square), (one, other))) in
        zip(weights, zip(zip(means, squares), zip(one, other)))
    {
        let gradient = std::mem::take(one) + std::mem::take(other) + FLOOR;
        *mean += 0.1 * (gradient - *mean);
        *square += 0.002 * (gradient * gradient - *square);
        *weight -= rate * (*mean / (square.sqrt() + 1e-4) + DECAY * *weight);
    }
}
