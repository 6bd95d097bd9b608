use std::time::{Duration, Instant};

pub(crate) type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const FEWEST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 101;
/// No round beyond the fewest begins after this long.
const PATIENCE: Duration = Duration::from_secs(1);

/// Seconds for one item of work.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    pub(crate) median: f64,
    /// Half the distance between the quartiles, as a share of the median.
    pub(crate) spread: f64,
}

impl Timing {
    pub(crate) fn of(mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let quartile = |n: usize| samples[samples.len() * n / 4];
        Self { median: quartile(2), spread: (quartile(3) - quartile(1)) / 2.0 / quartile(2) }
    }

    pub(crate) fn per(self, items: usize) -> Self {
        Self { median: self.median / items as f64, ..self }
    }
}

pub(crate) fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

/// Runs each once to warm up, then times them in turn, so that a busy moment falls on all alike.
pub(crate) fn race(runners: &[&dyn Fn()]) -> Vec<Timing> {
    runners.iter().for_each(|run| run());
    let mut samples = vec![Vec::new(); runners.len()];
    let start = Instant::now();
    for _ in (0..MOST_ROUNDS).take_while(|&round| round < FEWEST_ROUNDS || start.elapsed() < PATIENCE) {
        samples.iter_mut().zip(runners).for_each(|(samples, run)| samples.push(seconds(run)));
    }
    samples.into_iter().map(Timing::of).collect()
}

/// The mean item and the slowest, over three passes; taking medians leaves out the cold pass.
pub(crate) fn mean_and_slowest<T, R>(items: &[T], work: impl Fn(&T) -> R) -> (Timing, Timing) {
    let pass = |_| items.iter().map(|item| seconds(|| work(item))).collect();
    let passes: [Vec<f64>; 3] = std::array::from_fn(pass);
    let mean = Timing::of(passes.iter().map(|pass| pass.iter().sum()).collect()).per(items.len());
    let each = (0..items.len()).map(|index| Timing::of(passes.iter().map(|pass| pass[index]).collect()));
    (mean, each.max_by(|a, b| a.median.total_cmp(&b.median)).unwrap_or(mean))
}
