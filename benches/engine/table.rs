use crate::harness::Timing;

/// Prints each row as soon as it is measured.
pub(crate) struct Table(());

impl Table {
    pub(crate) fn start() -> Self {
        println!("Median time for one puzzle, ± half the interquartile range. A ratio over 1 is in our favour.\n");
        line(["Work", "Ours", "Beside", "Theirs", "Ratio"]);
        println!("{}", "-".repeat(102));
        Self(())
    }

    pub(crate) fn alone(&self, work: &str, ours: Timing) {
        line([work, &show(ours), "", "", ""]);
    }

    pub(crate) fn beside(&self, work: &str, ours: Timing, peer: &str, theirs: Timing) {
        line([work, &show(ours), peer, &show(theirs), &format!("{:.2}x", theirs.median / ours.median)]);
    }
}

fn line([work, ours, peer, theirs, ratio]: [&str; 5]) {
    println!("{}", format!("{work:<38} {ours:>15}   {peer:<18} {theirs:>15} {ratio:>10}").trim_end());
}

fn show(timing: Timing) -> String {
    let units = [(1.0, "s "), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units.into_iter().find(|&(scale, _)| timing.median >= scale).unwrap_or((1e-9, "ns"));
    format!("{:.2} {unit} ±{:>2.0}%", timing.median / scale, timing.spread * 100.0)
}
