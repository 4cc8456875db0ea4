//! Elo ratings that best explain all the results together, with their errors.

use std::f64::consts::LN_10;

const AVERAGE: f64 = 1500.0;
/// Elo points in one unit of log odds.
const SCALE: f64 = 400.0 / LN_10;
/// The spread of ratings that is expected before any game. It keeps a perfect score's finite.
const PRIOR_SPREAD: f64 = 600.0 / SCALE;
const MOST_STEPS: usize = 50;

pub struct Rating {
    pub elo: f64,
    /// Half of the 95% interval, for the distance from the rest of the field.
    pub error: f64,
}

/// Fits the Bradley-Terry model by Newton's method. `points[a][b]` is what `a` took from `b`.
pub fn ratings(points: &[Vec<f64>]) -> Vec<Rating> {
    let (players, prior) = (points.len(), PRIOR_SPREAD.powi(2));
    let (mut strengths, mut covariance) = (vec![0.0; players], Vec::new());
    let mut weights = Vec::new();
    for _ in 0..MOST_STEPS {
        let mut slopes = Vec::from_iter(strengths.iter().map(|strength| -strength / prior));
        let mut information = vec![vec![0.0; players]; players];
        for (a, row) in information.iter_mut().enumerate() {
            row[a] = 1.0 / prior;
            for b in (0..players).filter(|&b| b != a) {
                let games = points[a][b] + points[b][a];
                let expected = 1.0 / (1.0 + f64::exp(strengths[b] - strengths[a]));
                slopes[a] += points[a][b] - games * expected;
                row[b] = -games * expected * (1.0 - expected);
                row[a] -= row[b];
            }
        }
        weights = Vec::from_iter((0..players).map(|a| information[a][a]));
        covariance = inverse(information);
        let mut longest_step = 0.0;
        for (strength, row) in strengths.iter_mut().zip(&covariance) {
            let step = dot(row, &slopes);
            *strength += step;
            longest_step = step.abs().max(longest_step);
        }
        if longest_step * SCALE < 0.01 {
            break;
        }
    }
    // Only differences are measured. Those from the well-known players count most, or a bot that
    // loses every game would widen everyone's interval.
    let total: f64 = weights.iter().sum();
    let with_field = Vec::from_iter(covariance.iter().map(|row| dot(row, &weights) / total));
    let of_field = dot(&with_field, &weights) / total;
    let error =
        |a: usize| 1.96 * SCALE * (covariance[a][a] - 2.0 * with_field[a] + of_field).sqrt();
    (0..players).map(|a| Rating { elo: AVERAGE + SCALE * strengths[a], error: error(a) }).collect()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// By Gauss-Jordan elimination, which needs no pivoting where the diagonal dominates.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for index in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[index]);
        let pivot = std::mem::replace(&mut pivot_row[index], 1.0);
        pivot_row.iter_mut().for_each(|entry| *entry /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[index]);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, above)| *entry -= factor * above);
        }
        matrix[index] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(points: &[Vec<f64>]) -> Vec<(f64, f64)> {
        ratings(points).iter().map(|it| (it.elo.round(), it.error.round())).collect()
    }

    #[test]
    fn odds_of_ten_to_one_are_400_points() {
        let points = [vec![0.0, 1e6, 1e7], vec![1e5, 0.0, 1e6], vec![1e5, 1e5, 0.0]];
        assert_eq!(
            Vec::from_iter(rounded(&points).iter().map(|it| it.0)),
            [1900.0, 1500.0, 1100.0]
        );
    }

    /// The difference has a standard error of 400 / ln 10 / √(100 / 4), and each has half of it.
    #[test]
    fn the_error_is_the_binomial_one() {
        assert_eq!(rounded(&[vec![0.0, 50.0], vec![50.0, 0.0]]), [(1500.0, 34.0); 2]);
    }

    #[test]
    fn perfect_scores_get_finite_ratings_in_their_order() {
        let row = |a| Vec::from_iter((0..30).map(|b| if a < b { 1000.0 } else { 0.0 }));
        let ratings = rounded(&Vec::from_iter((0..30).map(row)));
        assert!(ratings.iter().all(|(elo, error)| elo.is_finite() && *error > 0.0), "{ratings:?}");
        assert!(ratings.is_sorted_by(|one, next| one.0 > next.0), "{ratings:?}");
    }
}
