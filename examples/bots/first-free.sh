#!/bin/sh
# A bot in any language reads lines such as "3x3:3 X../.../... O" and answers each with a cell.
#     inarow audit "exec:sh examples/bots/first-free.sh"
while read -r _ board _; do
    before=$(printf %s "${board%%.*}" | tr -d /)
    echo "${#before}"
done
