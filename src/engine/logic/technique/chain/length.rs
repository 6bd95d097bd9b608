//! How a chain's length bears on its rating.

use crate::engine::logic::Rating;
use crate::engine::logic::finds::{Finds, Rank};

/// A chain is rated a tenth higher for each of these that its length exceeds. The length is its claims less two.
const LENGTHS: [usize; 14] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384];

/// The chains of the frozen scale go no further, but the deep ones do.
const GREATER_LENGTHS: [usize; 9] = [512, 768, 1024, 1536, 2048, 3072, 4096, 6144, 8192];

pub(in crate::engine::logic) fn deep_rank(base: Rating, claims: usize) -> Rank {
    let Rank { rating, length } = rank(base, claims);
    Rank { rating: rating.plus(GREATER_LENGTHS.iter().filter(|&&limit| length > limit).count()), length }
}

pub(in crate::engine::logic) fn rank(base: Rating, claims: usize) -> Rank {
    let length = claims.saturating_sub(2);
    Rank { rating: base.plus(LENGTHS.iter().take_while(|&&limit| length > limit).count()), length }
}

/// No chain from this base with more claims than this is still wanted.
pub(super) fn most_claims(base: Rating, finds: &Finds) -> usize {
    let bar = finds.bar();
    // The lengths that would be rated just as the bar is lie above `lower`, up to `upper`.
    let Some(tier) = bar.rating.tenths().checked_sub(base.tenths()).map(usize::from) else { return 0 };
    let Some(&upper) = LENGTHS.get(tier) else { return usize::MAX };
    let lower = tier.checked_sub(1).map_or(0, |below| LENGTHS[below]);
    bar.length.saturating_sub(1).clamp(lower, upper) + 2
}
