#!/bin/sh
# Draws the figures of the course and the slides. Run it in this folder.
hanoi draw position 6 -o tower.svg
hanoi draw position 8 --step 216 -o step-216.svg
hanoi draw steps 3 -o steps-3.svg
hanoi draw steps 2 --to B -o wrong-peg.svg
hanoi draw steps --from 3//2,1 --to 2,1//3 -o twice.svg
hanoi draw calls 3 -o calls-3.svg
hanoi draw calls 4 -o calls-4.svg
hanoi draw ruler 3 -o ruler-3.svg
hanoi draw ruler 4 -o ruler-4.svg
hanoi draw graph 3 -o graph-3.svg
hanoi draw graph --from 3//2,1 --to 2,1//3 -o graph-twice.svg
hanoi draw graph 4 --rule adjacent -o graph-adjacent.svg
