//! The PIN that keeps children out of the teacher's room, and its salted hash.

use std::fmt;
use std::ops::RangeInclusive;

use argon2::{Argon2, Params, PasswordHash, PasswordHasher, PasswordVerifier};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// A hash may come from another computer. These allow several times the cost of our own, and no more.
const MOST_KIB: u32 = 128 << 10;
const MOST_PASSES: u32 = 8;

/// The digits typed so far.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Pin(String);

/// Argon2's PHC string, which holds the salt and the costs too.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PinHash(pub(crate) String);

impl Pin {
    pub(crate) const DIGITS: RangeInclusive<usize> = 4..=12;

    /// Passes over what is no digit, or one too many.
    pub(crate) fn push(&mut self, digit: u8) {
        let has_room = self.count() < *Self::DIGITS.end();
        self.0.extend(char::from_digit(digit.into(), 10).filter(|_| has_room));
    }

    pub(crate) fn pop(&mut self) {
        self.0.pop();
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_long_enough(&self) -> bool {
        Self::DIGITS.contains(&self.count())
    }

    /// With a new salt each time. It is slow on purpose, as is [`Self::matches`].
    pub(crate) fn hash(&self) -> PinHash {
        let hash = Argon2::default().hash_password_with_salt(self.0.as_bytes(), Uuid::new_v4().as_bytes());
        PinHash(hash.expect("the costs are the library's own, and the salt has 16 bytes").to_string())
    }

    /// No PIN matches a hash that is damaged or too costly.
    pub(crate) fn matches(&self, hash: &PinHash) -> bool {
        let is_affordable = |hash: &PasswordHash| {
            Params::try_from(hash).is_ok_and(|costs| costs.m_cost() <= MOST_KIB && costs.t_cost() <= MOST_PASSES)
        };
        let hash = PasswordHash::new(&hash.0).ok().filter(is_affordable);
        hash.is_some_and(|hash| Argon2::default().verify_password(self.0.as_bytes(), &hash).is_ok())
    }
}

impl fmt::Debug for Pin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pin({} digits)", self.count())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pin(digits: &str) -> Pin {
        Pin(digits.to_owned())
    }

    #[test]
    fn a_hash_is_salted_and_matches_only_its_pin() {
        let [one, other] = [(); 2].map(|()| pin("004711").hash());
        assert!(one != other && one.0.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{one:?}");
        assert!(pin("004711").matches(&one) && pin("004711").matches(&other));
        assert!(!pin("4711").matches(&one) && !pin("").matches(&one));
    }

    #[test]
    fn a_damaged_or_costly_hash_matches_nothing() {
        let good = pin("1234").hash().0;
        let costly = [("m=19456", "m=4294967295"), ("t=2", "t=4294967295"), ("p=1", "p=4294967295"), ("p=1", "p=9999")];
        let costly = costly.map(|(usual, huge)| good.replace(usual, huge));
        let without_output = good.rsplit_once('$').unwrap().0;
        for text in costly.iter().map(String::as_str).chain(["", "1234", "$argon2id$", without_output]) {
            assert!(!pin("1234").matches(&PinHash(text.to_owned())), "{text}");
        }
    }

    #[test]
    fn a_pin_takes_twelve_digits_and_never_shows_them() {
        let mut typed = Pin::default();
        (0..=16).chain(0..5).for_each(|digit| typed.push(digit));
        assert_eq!((typed.0.as_str(), format!("{typed:?}").as_str()), ("012345678901", "Pin(12 digits)"));
    }
}
