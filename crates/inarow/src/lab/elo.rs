//! Scores, ratings with their intervals, and the sequential test.

/// The Elo points in one unit of log-odds.
const SCALE: f64 = 400.0 / std::f64::consts::LN_10;
/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.96;

/// A rating with its 95% interval. An end that the games do not bound is infinite.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The estimate.
    pub rating: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

/// One player's results against another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// Games won.
    pub wins: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games lost.
    pub losses: u64,
    /// The pairs of games, one with each colour, that gave 0 to 4 half points.
    pairs: [u64; 5],
    /// The half points of a pair's first game, until its second is played.
    unpaired: Option<usize>,
}

impl Score {
    pub(super) fn add(&mut self, half_points: usize) {
        *[&mut self.losses, &mut self.draws, &mut self.wins][half_points] += 1;
        match self.unpaired.take() {
            Some(first) => self.pairs[first + half_points] += 1,
            None => self.unpaired = Some(half_points),
        }
    }

    /// Games played.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1, where a draw is half a win.
    pub fn share(&self) -> f64 {
        if self.games() == 0 {
            0.5
        } else {
            (self.wins as f64 + self.draws as f64 / 2.0) / self.games() as f64
        }
    }

    /// The variance of [`Self::share`]. It is taken over pairs, since colour and opening bias single
    /// games. Half a pair won and half a pair lost are added, so that it is never 0.
    fn variance(&self) -> f64 {
        let count = self.pairs.iter().sum::<u64>() as f64 + 1.0;
        let weight = |points: usize| {
            self.pairs[points] as f64 + if points.is_multiple_of(4) { 0.5 } else { 0.0 }
        };
        (0..5)
            .map(|points| weight(points) * (points as f64 / 4.0 - self.share()).powi(2))
            .sum::<f64>()
            / count
            / count
    }

    /// The ends of the 95% interval of [`Self::share`].
    pub fn interval(&self) -> [f64; 2] {
        [-Z, Z].map(|z| (self.share() + z * self.variance().sqrt()).clamp(0.0, 1.0))
    }

    /// How much stronger the player is.
    pub fn elo(&self) -> Elo {
        let elo = |share: f64| SCALE * (share / (1.0 - share)).ln();
        Elo {
            rating: elo(self.share()),
            low: elo(self.interval()[0]),
            high: elo(self.interval()[1]),
        }
    }

    /// The log of how much likelier the results are if the player is `high` Elo stronger than if it is `low`.
    pub fn likelihood_ratio(&self, [low, high]: [f64; 2]) -> f64 {
        let [low, high] = [low, high].map(|elo| expected(elo / SCALE));
        (high - low) * (2.0 * self.share() - low - high) / (2.0 * self.variance())
    }

    /// The sequential test, with errors of 5%: `true` once the results speak for `high`, and `false`
    /// once they speak for `low`.
    pub fn sequential_test(&self, bounds: [f64; 2]) -> Option<bool> {
        let ratio = self.likelihood_ratio(bounds);
        (self.unpaired.is_none() && ratio.abs() >= 19f64.ln()).then_some(ratio > 0.0)
    }
}

fn expected(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The ratings that fit a table of scores best (Bradley-Terry), with a mean of 0. Each pair gets one
/// more drawn game, which keeps the rating of a player who won everything finite.
pub(super) fn ratings(scores: &[Vec<Score>]) -> Vec<Elo> {
    let players = 0..scores.len();
    let others = |me: usize| players.clone().filter(move |&other| other != me);
    let games = |me: usize, other: usize| scores[me][other].games() as f64 + 1.0;
    let mut strengths = vec![0.0; scores.len()];
    let information = |strengths: &[f64], me: usize| -> f64 {
        let share = |other: usize| expected(strengths[me] - strengths[other]);
        others(me).map(|other| games(me, other) * share(other) * (1.0 - share(other))).sum()
    };
    for me in players.clone().cycle().take(500 * scores.len()) {
        let points = |other: usize| scores[me][other].share() * (games(me, other) - 1.0) + 0.5;
        let surplus = |other: usize| {
            points(other) - games(me, other) * expected(strengths[me] - strengths[other])
        };
        strengths[me] +=
            (others(me).map(surplus).sum::<f64>() / information(&strengths, me)).clamp(-1.0, 1.0);
    }
    let mean = strengths.iter().sum::<f64>() / scores.len() as f64;
    let elo = |me: usize| {
        let variance: f64 =
            others(me).map(|other| scores[me][other].variance() * games(me, other).powi(2)).sum();
        let (rating, margin) = (
            SCALE * (strengths[me] - mean),
            SCALE * Z * variance.sqrt() / information(&strengths, me),
        );
        Elo { rating, low: rating - margin, high: rating + margin }
    };
    players.clone().map(elo).collect()
}
