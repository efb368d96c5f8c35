/// Defines an enum that may grow, with each variant's number and name beside it, and a list of
/// them all. Other languages are checked against that list. Not part of the public interface.
#[doc(hidden)]
#[macro_export]
macro_rules! numbered_enum {
    (
        $(#[$about:meta])*
        pub enum $kind:ident { $($(#[$doc:meta])* $variant:ident = $number:literal $name:literal,)* }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $kind {
            $($(#[$doc])* $variant = $number,)*
        }

        impl $kind {
            /// Every one, by number.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in every language and in output.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The one with this name, in any letter case.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
            }

            /// The one with this number in the C interface.
            pub fn numbered(number: i32) -> Option<Self> {
                Self::ALL.iter().copied().find(|&it| it as i32 == number)
            }

            /// The name, with a NUL after it.
            #[doc(hidden)]
            pub const fn c_name(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!($name, "\0"),)*
                }
            }
        }

        impl core::fmt::Display for $kind {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}
