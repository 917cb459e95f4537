//! Sets of cells and of cards, each held in one integer.

/// Defines `$set`, a set of `$member`: a tuple struct whose `u8` is its bit in `$bits`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident of $member:ident in $bits:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) struct $set($bits);

        impl $set {
            pub(crate) const EMPTY: Self = Self(0);

            pub(crate) const fn with(self, member: $member) -> Self {
                Self(self.0 | 1 << member.0)
            }

            pub(crate) const fn without(self, member: $member) -> Self {
                Self(self.0 & !(1 << member.0))
            }

            pub(crate) const fn contains(self, member: $member) -> bool {
                self.0 >> member.0 & 1 == 1
            }

            pub(crate) const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub(crate) const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub(crate) fn first(self) -> Option<$member> {
                (!self.is_empty()).then(|| $member(self.0.trailing_zeros() as u8))
            }

            /// The members, lowest bit first.
            pub(crate) fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let member = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(member)
                })
            }

            /// The set of `members`, or the first one that is named twice.
            pub(crate) fn distinct(
                members: impl IntoIterator<Item = $member>,
            ) -> Result<Self, $member> {
                members.into_iter().try_fold(Self::EMPTY, |set, member| {
                    if set.contains(member) { Err(member) } else { Ok(set.with(member)) }
                })
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl std::ops::BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

pub(super) use bit_set;
