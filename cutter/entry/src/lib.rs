//! Marks the places at which `nimbook-cutter` may cut a program.
//!
//! An *entry* is one line of a list of games, kinds or widgets, and is known by its type's path.
//! What can be reached only through its [`entry!`] calls is left out of the core. Run natively,
//! the calls are recorded, which is how a site's build learns what each page needs.

use std::hint::black_box;

/// Evaluates an expression that belongs to an entry: `entry!(Kayles, Rc::new(Kayles) as Rc<dyn Rules>)`.
///
/// In WebAssembly it traps unless that entry's modules are loaded. A value must become a trait
/// object inside the expression, or its methods would be reached from outside.
#[macro_export]
macro_rules! entry {
    ($entry:ty, $expression:expr) => {
        $crate::gate::<$entry, _>(|| {
            // Without this, the compiler could merge two entries' identical gates.
            std::hint::black_box(stringify!($entry));
            $expression
        })
    };
}

/// The function that the cutter looks for. Its symbol names `Entry`.
#[doc(hidden)]
#[inline(never)]
pub fn gate<Entry, T>(code: impl FnOnce() -> T) -> T {
    #[cfg(not(target_arch = "wasm32"))]
    ENTERED.with_borrow_mut(|entered| entered.insert(std::any::type_name::<Entry>()));
    // Without this, the compiler could move a constant result into the caller.
    black_box(code())
}

/// Some entries, by their paths.
pub type Entries = std::collections::BTreeSet<&'static str>;

thread_local!(static ENTERED: std::cell::RefCell<Entries> = const { std::cell::RefCell::new(Entries::new()) });

/// The result of `work`, and the entries that it went through.
pub fn entered_by<T>(work: impl FnOnce() -> T) -> (T, Entries) {
    let earlier = ENTERED.take();
    let result = work();
    let entered = ENTERED.with_borrow(Entries::clone);
    ENTERED.with_borrow_mut(|all| all.extend(earlier));
    (result, entered)
}
