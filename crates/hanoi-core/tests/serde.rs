//! The `serde` feature stores each type in plain words, and lets no invalid value back in.

use hanoi_core::{Move, Peg, Position, Route, Tower};
use serde_json::{from_value, json, to_value};

#[test]
fn values_come_back_as_they_went() {
    let tower = Tower::classic(3).unwrap();
    let first = tower.descend_to(1).unwrap();
    let position = Position::tower(3, 3, Peg::A).unwrap().after(&tower, 1);
    let stored = json!([
        { "disks": 3, "route": { "from": 1, "to": 3, "spare": 2 } },
        { "disk": 1, "from": 1, "to": 3 },
        [[3, 2], [], [1]],
    ]);
    assert_eq!(to_value((tower, first, &position)).unwrap(), stored);
    assert_eq!(from_value::<(Tower, Move, Position)>(stored).unwrap(), (tower, first, position));
}

#[test]
fn invalid_values_are_refused() {
    let route = json!({ "from": 1, "to": 3, "spare": 2 });
    assert!(from_value::<Peg>(json!(0)).is_err());
    assert!(from_value::<Move>(json!({ "disk": 0, "from": 1, "to": 3 })).is_err());
    assert!(from_value::<Route>(json!({ "from": 1, "to": 1, "spare": 2 })).is_err());
    assert!(from_value::<Tower>(json!({ "disks": 65, "route": route })).is_err());
    assert!(from_value::<Position>(json!([[1, 2], [], []])).is_err());
}
