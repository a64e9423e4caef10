use crate::assert_refused;

#[test]
fn bad_input_gets_one_line_with_its_cause() {
    for (arguments, cause) in [
        ("solve -3", "negative"),
        ("solve 2.5", "not a whole number"),
        ("count -0.5", "negative"),
        ("solve 3 --skip -1", "negative"),
        ("solve 3 --to 4", "no peg 4"),
        ("solve 3 --from 0", "not a peg"),
        ("solve 3 --solver quick", "recursive"),
        ("solve 3 --format xml", "pairs"),
        ("solve 3 --format '{form}'", "no field {form}"),
        ("solve 3 --format '{from'", "brace"),
        ("solve 3 --format '\x1b[2J{to}'", "control character"),
        ("solve 3 --names a,b", "2 names"),
        ("solve 3 --names a,a,b", "two pegs"),
        ("solve 3 --names a,,b", "empty"),
        ("solve 3 --threads 0", "1 to 256"),
        ("solve 3 --threads 2 --format board", "one thread"),
        ("solve 3 --tkae 2", "--take"),
        ("sovle 3", "solve"),
        ("state 3", "<K>"),
        ("state 3 8", "the last step is 7"),
        ("state 3 1 --to 1", "different pegs"),
        ("state 3 1 --from C", "the start and the goal are both peg 3"),
        ("state 3 1 --names a,b,c", "--format board"),
        ("locate 3,1//", "disk 2 is missing"),
        ("locate '3 2 1//'", "commas"),
        ("locate 2,1/1/", "disk 1 appears twice"),
        ("locate 1,2//", "disk 2 lies on the smaller disk 1"),
        ("locate 1,0//", "no disk 0"),
        ("locate 1/", "not 2"),
        ("locate 1///", "4 pegs"),
        ("locate tower", "not a position"),
        ("compare 0", "from 1 to 32"),
    ] {
        assert_refused(arguments, cause);
    }
}

#[test]
fn a_limit_is_named_with_the_way_past_it() {
    for (arguments, cause) in [
        ("solve 65", "limit of 64"),
        ("solve 99999999999999999999999", "hanoi count"),
        ("state 1001 0", "limit of 1,000"),
        ("locate 1001//", "hanoi count"),
        ("count 1000001", "limit of 1,000,000"),
        ("compare 33", "limit of 32"),
    ] {
        assert_refused(arguments, cause);
    }
}
