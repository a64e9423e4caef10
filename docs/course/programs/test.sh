#!/usr/bin/env bash
# Builds and runs the course's programs. It needs hanoi, python3, javac, gcc and fpc.
set -euo pipefail
cd "$(dirname "$0")"

built=$(mktemp -d)
trap 'rm -rf "$built"' EXIT
javac -Xlint:all -Werror -d "$built" ./*.java
gcc -std=c11 -Wall -Wextra -pedantic -Werror -o "$built/gray" gray.c
fpc -l- -v0ewn -Sewn -FE"$built" recursion.pas

# expect WHAT WANTED GOT
expect() {
    [[ $2 == "$3" ]] && return
    printf '%s: wanted\n%s\nbut got\n%s\n' "$1" "$2" "$3" >&2
    exit 1
}

# solves RULE COMMAND...: there is one shortest solution, so the program must print the same moves.
solves() {
    for n in 0 1 2 3 4 7 12; do
        expect "${*:2} on $n disks" "$(hanoi solve "$n" --rule "$1")" "$("${@:2}" <<<"$n")"
    done
}
solves classic "$built/recursion"
solves classic "$built/gray"
solves classic java -cp "$built" Gray
solves classic python3 gray.py
solves classic python3 closed_form.py
solves classic python3 generator.py
solves classic python3 tiles.py
solves adjacent python3 adjacent.py
solves adjacent python3 ternary.py

# counts N LINES: those lines of what Counts prints, without repeats.
counts() { java -cp "$built" Counts <<<"$1" | sed -n "$2" | uniq; }
expect "every count of 0" 0 "$(counts 0 p)"
expect "every count of 31" "$(hanoi count 31)" "$(counts 31 p)"
expect "an int at 32" -1 "$(counts 32 3p)"
expect "a float at 53" "$(hanoi count 53)" "$(counts 53 4p)"
expect "a float at 54" 18014398509481984 "$(counts 54 4p)"
expect "a shift at 63" "$(hanoi count 63)" "$(counts 63 5p)"
expect "a shift at 64" 0 "$(counts 64 5p)"
expect "the right counts of 64" "$(hanoi count 64)" "$(counts 64 1,2p)"

# judges VERDICT MOVE...: for two disks, where a move is "DISK FROM TO".
judges() { expect "judging ${*:2}" "$1" "$(printf '%s\n' "${@:2}" | python3 judge.py 2)"; }
expect "judging 6 disks" right "$(hanoi solve 6 | python3 judge.py 6)"
judges illegal "2 1 3" "1 1 2" "1 2 3"
judges illegal "1 1 3" "2 1 3"
judges illegal "1 1 1"
judges illegal "1 1 4"
judges illegal "1 1 2" "2 1 3" "1 2 3" "2 3 1"
judges "not on the goal" "1 1 3" "2 1 2" "1 3 2"
judges "too long" "1 1 3" "1 3 2" "2 1 3" "1 2 3"

for pegs in 3 4 5; do
    layers=$(hanoi explore 5 --pegs "$pegs" --format json | sed 's/.*\[\(.*\)\].*/\1/; s/,/ /g')
    expect "searching $pegs pegs" "$layers" "$(python3 search.py <<<"5 $pegs")"
done
for n in 0 1 4 15 64; do
    expect "$n disks on four pegs" "$(hanoi count "$n" --pegs 4)" "$(python3 four_pegs.py <<<"$n")"
done
expect "the Josephus game" "1 1 3 1 3 5 7 1 3 5 7 9 11 13 15 1" "$(python3 circle.py <<<16)"
python3 -B -m unittest --quiet test_choosing

(cd "$built" && python3 -B "$OLDPWD/../figures/draw.py")
for figure in "$built"/*.svg; do
    cmp "$figure" "../figures/${figure##*/}"
done
echo "The course's programs are right, and its own figures are up to date."
