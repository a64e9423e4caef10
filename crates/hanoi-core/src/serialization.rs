//! The `serde` feature. Each type is read through its constructor, so no invalid value gets in.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Error, Move, Peg, Position, Route, Tower};

/// Stores a type in a plain form, given the conversions to that form and from it.
macro_rules! store_as {
    ($type:ty, $stored:ty, $store:expr, $restore:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let store: fn(&Self) -> $stored = $store;
                store(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let restore: fn($stored) -> Result<Self, Error> = $restore;
                restore(<$stored>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

#[derive(Serialize, Deserialize)]
struct StoredMove {
    disk: u8,
    from: Peg,
    to: Peg,
}

#[derive(Serialize, Deserialize)]
struct StoredRoute {
    from: Peg,
    to: Peg,
    spare: Peg,
}

#[derive(Serialize, Deserialize)]
struct StoredTower {
    disks: usize,
    route: Route,
}

store_as!(Peg, usize, |peg| peg.number(), Peg::new);
store_as!(Position, Vec<Vec<usize>>, Position::stacks, |stacks| Position::from_stacks(&stacks));
store_as!(
    Move,
    StoredMove,
    |made| StoredMove { disk: made.disk(), from: made.from(), to: made.to() },
    |stored| Move::checked(stored.disk, stored.from, stored.to)
);
store_as!(
    Route,
    StoredRoute,
    |route| StoredRoute { from: route.from(), to: route.to(), spare: route.spare() },
    |stored| Route::with_spare(stored.from, stored.to, stored.spare)
);
store_as!(
    Tower,
    StoredTower,
    |tower| StoredTower { disks: tower.disks().into(), route: tower.route() },
    |stored| Tower::along(stored.disks, stored.route)
);
