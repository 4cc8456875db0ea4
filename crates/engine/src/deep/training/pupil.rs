//! A network while it learns: in floating point, by gradient descent with Adam.

use std::array;

use arrayvec::ArrayVec;
use mancala_rules::{MAX_PITS, Ruleset};
use multiversion::multiversion;
use rand::{RngExt, rngs::ChaCha8Rng};

use super::self_play::Lesson;
use crate::deep::network::{
    INPUT_ONE, LARGEST_SUM, LEAK, Line, MOVE_LINES, Network, OUTPUT_LINE, OUTPUT_SEEDS,
    PHASE_LINES, PHASE_ONE, SECOND, UNITS,
    inputs::{self, PHASES},
};

/// How much the best move and the doubt count beside the gain.
const MOVE_WEIGHT: f32 = 0.4;
const DOUBT_WEIGHT: f32 = 0.1;
/// An error of more than this many usual ones counts as that many. A tactic that a search would
/// see most likely caused it.
const LARGEST_ERROR: f32 = 1.5;
/// Adam's shares of the old mean and the old mean square that each batch keeps.
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.995;
const DECAY: f32 = 0.02;
/// Input weights must fit a byte, and no sum over a phase's may overflow.
const LARGEST_INPUT_WEIGHT: f32 = i8::MAX as f32 / INPUT_ONE as f32;
const LARGEST_PHASE_WEIGHT: f32 = 3.0;

const TOP: f32 = LARGEST_SUM as f32 / INPUT_ONE as f32;

const ZERO: Line<f32> = Line([0.0; UNITS]);
const PHASE_END: usize = PHASES * PHASE_LINES;

/// Each list has the phases' lines, and then two for each input. A threatened pit's lines are added to the
/// safe one's, so what is learnt of one serves both.
pub struct Pupil {
    weights: Vec<Line<f32>>,
    gradients: Vec<Line<f32>>,
    /// The mean of each gradient, and of its square.
    moments: Vec<[Line<f32>; 2]>,
    /// Whether the batch has used each line. The others are left as they are.
    is_used: Vec<bool>,
    batches: i32,
    /// The mean error of late, in seeds.
    pub error: f32,
}

impl Pupil {
    pub fn new(rules: &Ruleset, random: &mut ChaCha8Rng) -> Self {
        let lines = PHASE_END + 2 * inputs::count(rules);
        let mut line = |size: f32| Line(array::from_fn(|_| random.random_range(-size..size)));
        // The phases begin alike, so that they pull the first layer the same way.
        let mut phase: [_; PHASE_LINES] = array::from_fn(|_| line(0.1));
        phase[MOVE_LINES..].fill(ZERO);
        phase[OUTPUT_LINE].0[..SECOND].copy_from_slice(&line(0.3).0[..SECOND]);
        let mut weights = [phase; PHASES].concat();
        // Rare inputs would keep their noise, so they begin at zero.
        let input = |index| if inputs::is_common(rules, index / 2) { line(0.1) } else { ZERO };
        weights.extend((0..lines - PHASE_END).map(input));
        // A product of two sums near zero would learn nothing.
        weights[PHASE_END..][..2 * inputs::TURN_INPUTS as usize].fill(Line([0.2; UNITS]));
        let (gradients, moments) = (vec![ZERO; lines], vec![[ZERO; 2]; lines]);
        Self { weights, gradients, moments, is_used: vec![false; lines], batches: 0, error: 1.0 }
    }

    /// Takes one step of this size.
    pub fn learn(&mut self, batch: &[Lesson], rate: f32) {
        let error = add_gradients(self, batch) / batch.len() as f32;
        self.error += (error - self.error) / 100.0;
        self.batches += 1;
        // Adam's mean square starts at zero, which would make the first steps too long.
        step(self, rate * (1.0 - SQUARE_MOMENTUM.powi(self.batches)).sqrt());
    }

    /// The same network in whole numbers.
    pub fn network(&self, rules: Ruleset) -> Network {
        let (phases, inputs) = self.weights.split_at(PHASE_END);
        // Adding a half is far quicker than `round` on processors with no instruction for that.
        let round = |weight: f32, one: i32| weight * one as f32 + 0.5_f32.copysign(weight);
        let line = |weights: [f32; UNITS]| Line(weights.map(|it| round(it, INPUT_ONE) as i8));
        let pit = |lines: &[Line<f32>; 4]| {
            let sum =
                |a: usize, b: usize| array::from_fn(|unit| lines[a].0[unit] + lines[b].0[unit]);
            [[lines[0].0, lines[1].0].map(line), [sum(0, 2), sum(1, 3)].map(line)]
        };
        let phase = |line: &Line<f32>| Line(line.0.map(|weight| round(weight, PHASE_ONE) as i16));
        let inputs = inputs.as_chunks().0.iter().flat_map(pit).collect();
        Network::new(rules, inputs, phases.iter().map(phase).collect())
    }
}

/// Returns the sum of the errors in the gain.
#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512vnni", "x86_64+avx2"))]
fn add_gradients(pupil: &mut Pupil, batch: &[Lesson]) -> f32 {
    let Pupil { weights, gradients, is_used, error: usual_error, .. } = pupil;
    let mut errors = 0.0;
    for lesson in batch {
        let mut inputs = ArrayVec::<usize, { 4 * MAX_PITS + 1 }>::new();
        for input in lesson.active.lines.iter().map(|&input| usize::from(input)) {
            inputs.push(PHASE_END + 2 * input);
            if input % 2 == 1 {
                inputs.push(PHASE_END + 2 * (input - 1));
            }
        }
        let (mut left, mut right, mut first) = (ZERO, ZERO, ZERO);
        for &input in &inputs {
            left.add(&weights[input], 1.0);
            right.add(&weights[input + 1], 1.0);
        }
        for unit in 0..UNITS {
            (left.0[unit], right.0[unit]) = (clip(left.0[unit]), clip(right.0[unit]));
            first.0[unit] = left.0[unit] * right.0[unit];
        }

        let start = usize::from(lesson.active.phase) * PHASE_LINES;
        let (phase, phase_gradients) = (&weights[start..], &mut gradients[start..]);
        is_used[start..][..PHASE_LINES].fill(true);
        let mut sums = [0.0; OUTPUT_LINE];
        let is_wanted = |line: usize| line < MOVE_LINES || lesson.is_legal(line - MOVE_LINES);
        for line in (0..OUTPUT_LINE).filter(|&line| is_wanted(line)) {
            sums[line] = first.dot(&phase[line]);
        }

        // How the loss falls as each sum rises.
        let mut pulls = [0.0; OUTPUT_LINE];
        let (output, output_gradient) = (&phase[OUTPUT_LINE], &mut phase_gradients[OUTPUT_LINE]);
        errors += pull_gain(lesson, *usual_error, &sums, output, output_gradient, &mut pulls);
        pull_moves(lesson, &sums[MOVE_LINES..], &mut pulls[MOVE_LINES..]);

        let mut back = ZERO;
        for line in (0..OUTPUT_LINE).filter(|&line| is_wanted(line)) {
            back.add(&phase[line], pulls[line]);
            phase_gradients[line].add(&first, pulls[line]);
        }
        // Each sum is pulled in proportion to the other, unless it is clipped.
        for unit in 0..UNITS {
            let (a, b, pull) = (left.0[unit], right.0[unit], back.0[unit]);
            left.0[unit] = if (a > 0.0) & (a < TOP) { pull * b } else { 0.0 };
            right.0[unit] = if (b > 0.0) & (b < TOP) { pull * a } else { 0.0 };
        }
        for &input in &inputs {
            gradients[input].add(&left, 1.0);
            gradients[input + 1].add(&right, 1.0);
            is_used[input..][..2].fill(true);
        }
    }
    errors
}

#[inline(always)]
fn clip(sum: f32) -> f32 {
    sum.clamp(0.0, TOP)
}

/// Passes the errors in the gain and the doubt back to the second layer, and returns the first.
#[inline(always)]
fn pull_gain(
    lesson: &Lesson,
    usual_error: f32,
    sums: &[f32],
    weights: &Line<f32>,
    gradients: &mut Line<f32>,
    pulls: &mut [f32],
) -> f32 {
    let slope = |unit: usize| if sums[unit] > 0.0 { 1.0 } else { 1.0 / LEAK as f32 };
    let slopes: [f32; SECOND] = array::from_fn(|unit| slope(unit) * OUTPUT_SEEDS as f32);
    let output = |first: usize| -> f32 {
        (0..SECOND).map(|unit| sums[unit] * slopes[unit] * weights.0[first + unit]).sum()
    };
    let (gain, doubt) = (output(0), output(SECOND));
    let pull =
        |error: f32| (error / usual_error).clamp(-LARGEST_ERROR, LARGEST_ERROR) / usual_error;
    let doubt_pull = DOUBT_WEIGHT * pull((lesson.searched - gain).abs() - doubt);
    for (first, pull) in [(0, pull(lesson.gain - gain)), (SECOND, doubt_pull)] {
        for unit in 0..SECOND {
            pulls[unit] += pull * slopes[unit] * weights.0[first + unit];
            gradients.0[first + unit] += pull * slopes[unit] * sums[unit];
        }
    }
    (lesson.gain - gain).abs()
}

/// Pulls the chances that the moves' scores stand for towards the best move.
#[inline(always)]
fn pull_moves(lesson: &Lesson, scores: &[f32], pulls: &mut [f32]) {
    let legal = || (0..MAX_PITS).filter(|&pit| lesson.is_legal(pit));
    let highest = legal().map(|pit| scores[pit]).fold(f32::MIN, f32::max);
    legal().for_each(|pit| pulls[pit] = (scores[pit] - highest).exp());
    let sum: f32 = pulls.iter().sum();
    for pit in legal() {
        pulls[pit] = MOVE_WEIGHT * (f32::from(pit == lesson.best.into()) - pulls[pit] / sum);
    }
}

#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512vnni", "x86_64+avx2"))]
fn step(pupil: &mut Pupil, rate: f32) {
    /// Keeps the moments clear of the tiny numbers on which processors are slow.
    const FLOOR: f32 = 1e-12;
    for line in 0..pupil.weights.len() {
        if !std::mem::take(&mut pupil.is_used[line]) {
            continue;
        }
        let largest = if line < PHASE_END { LARGEST_PHASE_WEIGHT } else { LARGEST_INPUT_WEIGHT };
        let (weights, gradients) = (&mut pupil.weights[line].0, &mut pupil.gradients[line].0);
        let [Line(means), Line(squares)] = &mut pupil.moments[line];
        for unit in 0..UNITS {
            let gradient = std::mem::take(&mut gradients[unit]) + FLOOR;
            means[unit] += (1.0 - MOMENTUM) * (gradient - means[unit]);
            squares[unit] += (1.0 - SQUARE_MOMENTUM) * (gradient * gradient - squares[unit]);
            let change = means[unit] / (squares[unit].sqrt() + 0.01) - DECAY * weights[unit];
            weights[unit] = (weights[unit] + rate * change).clamp(-largest, largest);
        }
    }
}

impl Lesson {
    #[inline(always)]
    fn is_legal(&self, pit: usize) -> bool {
        self.legal >> pit & 1 == 1
    }
}

impl Line<f32> {
    #[inline(always)]
    fn add(&mut self, other: &Self, times: f32) {
        for unit in 0..UNITS {
            self.0[unit] += other.0[unit] * times;
        }
    }

    /// Floats are added in the order written, so the order is one that vectorises.
    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        const LANES: usize = 32;
        let mut lanes = [0.0; LANES];
        for (ours, theirs) in
            self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0)
        {
            for lane in 0..LANES {
                lanes[lane] += ours[lane] * theirs[lane];
            }
        }
        let eight: [f32; 8] =
            array::from_fn(|at| (lanes[at] + lanes[at + 16]) + (lanes[at + 8] + lanes[at + 24]));
        eight.iter().sum()
    }
}
